import { MazeError } from '@mazeworks/core';
import { decode as decodeBmp } from 'bmp-ts';
import { viewOf } from '../../bytes.js';
import { decoding, malformed } from '../../parse-error.js';
import type { Decode } from '../../pictures/decoders.js';
import { imageOf, mostMegapixels } from '../../pictures/image.js';

export const decode: Decode = ({ bytes, options }, toImage = imageOf) => {
  if (typeof Buffer === 'undefined')
    throw new MazeError('unsupported', 'BMP is not read in a browser: save the picture as PNG');
  const { width, height, data } = decoding('BMP', () => {
    // The library would leave the missing rows black.
    if (bytes.length < statedLength(viewOf(bytes))) throw malformed('the BMP is cut short');
    const maxResolutionInMP = mostMegapixels(options.maxMemory);
    return decodeBmp(Buffer.from(bytes), { toRGBA: true, maxResolutionInMP });
  });
  // A file without alpha comes back with 0 there.
  if (data.every((sample, at) => at % 4 < 3 || sample === 0))
    for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return toImage({ rows: height, cols: width }, data, 4);
};

/** Where the pixels end: after the rows, each padded to four bytes, or after the runs of a compressed picture. */
function statedLength(view: DataView): number {
  const [offset, header, width, height, compression, runBytes] = [10, 14, 18, 22, 30, 34].map(
    (at) => view.getInt32(at, true),
  );
  if (header < 40) return view.getUint32(2, true);
  const rowBytes = 4 * Math.ceil((width * view.getUint16(28, true)) / 32);
  return offset + (compression === 1 || compression === 2 ? runBytes : rowBytes * Math.abs(height));
}
