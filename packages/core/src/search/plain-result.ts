import { checkArgument } from '../errors/arguments.js';
import type { SolveResult } from './result.js';

/** A copy that survives `postMessage` and `structuredClone`. Its path is an array of cells, with `start`, `end` and `jumps`. */
export function plainResult<Result extends SolveResult>(result: Result): Result {
  checkArgument('the result', result, [
    'what a search gave',
    (value) => {
      const { path } = Object(value) as Partial<SolveResult>;
      return path === null || Symbol.iterator in Object(path);
    },
  ]);
  if (!result.path) return { ...result };
  const { start, end, jumps = [] } = result.path;
  return { ...result, path: Object.assign([...result.path], { start, end, jumps }) };
}
