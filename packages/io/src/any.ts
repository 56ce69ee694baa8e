// `@mazeworks/io/any`: reads every format, and loads a format's library when it first meets it.
import type { Load } from './formats/codec.js';
import type { InputFormatName } from './formats/names.js';
import { CODECS, type CodecTable } from './formats/table.js';
import type { StreamOptions } from './options.js';
import { formatOf, type ParsedMaze, readStream } from './parse.js';
import { DECODERS } from './pictures/decoders.js';
import type { Source } from './source.js';
import { toBytes } from './text/characters.js';

const pictures = Object.entries(DECODERS).map(([name, decoder]): [string, Load] => [
  name,
  async () => {
    const [decode, { readPicture }] = await Promise.all([decoder(), import('./pictures/read.js')]);
    return (source) => readPicture(source, decode(source));
  },
]);

/** In the order of detection. */
const LOADERS: Partial<Record<InputFormatName, Load>> = {
  ...Object.fromEntries(pictures),
  png: async () => (await import('./formats/png/read.js')).read,
  npz: async () => (await import('./formats/npy/archive.js')).read,
  svg: async (source) => (await import('./formats/svg/read.js')).load(source),
  tiled: async (source) => (await import('./formats/tiled/read.js')).load(source),
  ros: async (source) => (await import('./formats/ros/read.js')).load(source),
};

/** Reads a maze in any of `inputFormats`, from text, bytes or a stream of bytes. */
export async function parseAny(
  input: string | Uint8Array | AsyncIterable<Uint8Array>,
  options: StreamOptions = {},
): Promise<ParsedMaze> {
  const isStream = Symbol.asyncIterator in Object(input);
  const chunks = isStream ? input : inOneChunk(toBytes(input as string | Uint8Array));
  return readStream(chunks as AsyncIterable<Uint8Array>, options, codecsFor);
}

async function codecsFor(source: Source): Promise<CodecTable> {
  const format = formatOf(source, Object.keys(LOADERS) as InputFormatName[]);
  const read = format && (await LOADERS[format]?.(source));
  return read ? { ...CODECS, [format]: { ...CODECS[format], read } } : CODECS;
}

function inOneChunk(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  const chunks = [bytes].values();
  return { [Symbol.asyncIterator]: () => ({ next: () => Promise.resolve(chunks.next()) }) };
}
