import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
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
    if (!stats) return targetOf(path);
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    // The read or the write will say what is wrong with the path.
    return undefined;
  }
}

/** The file that a write to this path makes or replaces, even at the end of a link to nothing yet. */
export function targetOf(path: string): string {
  let target = path;
  // The system itself gives up on a longer chain of links.
  for (let links = 0; links < 40; links++) {
    target = join(realpathSync.native(dirname(target)), basename(target));
    if (!lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    target = resolve(dirname(target), readlinkSync(target));
  }
  return target;
}
