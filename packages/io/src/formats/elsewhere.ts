import { MazeError } from '@mazeworks/core';

/** Stands for a function that needs a library, so that users of text alone bundle no decoder. */
export function importedFrom(entry: 'png' | 'any', what: string): () => never {
  return () => {
    throw new MazeError('unsupported', `for ${what}, import from @mazeworks/io/${entry}`);
  };
}
