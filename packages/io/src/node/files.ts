// `@mazeworks/io/node`: what a program needs in order to handle maze files safely. It runs only in Node.
/// <reference types="node" />
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkArgument, is } from '@mazeworks/core/internal/checks';

/**
 * Whether two paths name one regular file, or would once it is made, however they are spelled or
 * linked. Writing to one of them would then destroy what the other holds.
 */
export function isSameFile(first: string, second: string): boolean {
  checkArgument('the first path', first, is.string);
  checkArgument('the second path', second, is.string);
  const identity = identityOf(first);
  return identity !== undefined && identity === identityOf(second);
}

function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    if (!stats) return join(realpathSync(dirname(path)), basename(path));
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    // The read or the write will say what is wrong with the path.
    return undefined;
  }
}
