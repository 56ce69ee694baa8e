import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { ParsedMaze, ParseError, StreamOptions } from '@mazeworks/io';
import { isSpecial, naming } from '../files.js';

export function readMaze(file: string, onSize?: StreamOptions['onSize']): Promise<ParsedMaze> {
  return naming(file, async () => {
    checkRereadable(file);
    const byteLength = statSync(file).size;
    // Loaded only now, since the codecs are slow to start.
    const { parseAny } = await import('@mazeworks/io/any');
    const readNamed = (name: string): Promise<Uint8Array> => {
      checkRereadable(resolve(dirname(file), name));
      return readFile(resolve(dirname(file), name));
    };
    const options = { byteLength, readFile: readNamed, onSize };
    return parseAny(createReadStream(file), options).catch((error: unknown) => {
      const { reason, suggestions = [] } = error as Partial<ParseError>;
      if (suggestions.length === 0) throw error;
      throw new Error(
        `${String(reason)} (maze convert can settle that; give maze-bench its result)`,
      );
    });
  });
}

export function checkRereadable(file: string): void {
  if (isSpecial(file) && !statSync(file).isDirectory())
    throw new Error('each case reads this file again, so it cannot be a pipe: save it first');
}
