import { createReadStream, statSync } from 'node:fs';
import type { ParsedMaze, ParseError } from '@mazeworks/io';
import { isSpecial, naming } from '../files.js';

export function readMaze(file: string): Promise<ParsedMaze> {
  return naming(file, async () => {
    checkRereadable(file);
    const byteLength = statSync(file).size;
    // Loaded only now, since the codecs are slow to start.
    const { parseAny } = await import('@mazeworks/io/any');
    return parseAny(createReadStream(file), { byteLength }).catch((error: unknown) => {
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
