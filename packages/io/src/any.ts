// `@mazeworks/io/any`: reads every format, and loads a format's library when it first meets it.
import type { Read } from './formats/codec.js';
import type { InputFormatName } from './formats/names.js';
import type { StreamOptions } from './options.js';
import { type ParsedMaze, readerOf, readStream } from './parse.js';
import { toBytes } from './text/characters.js';

const LOADERS: Partial<Record<InputFormatName, () => Promise<{ read: Read }>>> = {
  png: () => import('./formats/png/read.js'),
  jpeg: () => import('./formats/jpeg/read.js'),
  gif: () => import('./formats/gif/read.js'),
  bmp: () => import('./formats/bmp/read.js'),
  pnm: () => import('./formats/pnm/read.js'),
  svg: () => import('./formats/svg/read.js'),
  npy: () => import('./formats/npy/read.js'),
  tiled: () => import('./formats/tiled/read.js'),
};

/** Reads a maze in any of `inputFormats`, from text, bytes or a stream of bytes. */
export async function parseAny(
  input: string | Uint8Array | AsyncIterable<Uint8Array>,
  options: StreamOptions = {},
): Promise<ParsedMaze> {
  const isStream = Symbol.asyncIterator in Object(input);
  const chunks = isStream ? input : inOneChunk(toBytes(input as string | Uint8Array));
  return readStream(
    chunks as AsyncIterable<Uint8Array>,
    options,
    async (format) => (await LOADERS[format]?.())?.read ?? readerOf(format),
  );
}

function inOneChunk(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  const chunks = [bytes].values();
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.resolve(chunks.next()) }) };
}
