import ExifReader from 'exifreader';
import jpeg from 'jpeg-js';
import { decoding } from '../../parse-error.js';
import type { Decode } from '../../pictures/decoders.js';
import { type Image, imageOf, mostMegapixels } from '../../pictures/image.js';

export const decode: Decode = ({ bytes, options }, toImage = imageOf) =>
  decoding('JPEG', () => {
    const { width, height, data } = jpeg.decode(bytes, {
      useTArray: true,
      formatAsRGBA: false,
      tolerantDecoding: false,
      maxResolutionInMP: mostMegapixels(options.maxMemory),
      maxMemoryUsageInMB: Math.min(2048, (options.maxMemory || Infinity) / 2e6),
    });
    const tags = ExifReader.load(bytes.slice().buffer, { includeTags: { exif: ['Orientation'] } });
    return upright(
      toImage({ rows: height, cols: width }, data, 3),
      Number(tags.Orientation?.value),
    );
  });

/** A camera stores its pixels as its sensor has them. Exif numbers the eight ways to flip and turn them. */
function upright(image: Image, orientation: number): Image {
  if (!(orientation >= 2 && orientation <= 8)) return image;
  const { rows, cols, pixels } = image;
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  const flipsCols = [2, 3, 7, 8].includes(orientation);
  const size = orientation > 4 ? { rows: cols, cols: rows } : { rows, cols };
  const turned = pixels.map((_, pixel) => {
    const [down, across] = [Math.floor(pixel / size.cols), pixel % size.cols];
    const [row, col] = orientation > 4 ? [across, down] : [down, across];
    return pixels[(flipsRows ? rows - 1 - row : row) * cols + (flipsCols ? cols - 1 - col : col)];
  });
  return { ...image, ...size, pixels: turned };
}
