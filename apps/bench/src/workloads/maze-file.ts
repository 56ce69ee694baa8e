import { createReadStream, statSync } from 'node:fs';
import { MazeError } from '@mazeworks/core';
import type { ParsedMaze } from '@mazeworks/io';
import { naming } from '../files.js';

export function readMaze(file: string): Promise<ParsedMaze> {
  return naming(file, async () => {
    const byteLength = statSync(file).size;
    // Loaded only now, since the codecs are slow to start.
    const { parseStream } = await import('@mazeworks/io/png');
    return parseStream(createReadStream(file), { byteLength }).catch((error: unknown) => {
      if (error instanceof MazeError && error.code === 'ambiguous-input')
        error.message += ' (do that with maze convert, and give maze-bench the result)';
      throw error;
    });
  });
}
