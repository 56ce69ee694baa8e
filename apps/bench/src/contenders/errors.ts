import { inspect } from 'node:util';

export class WrongAnswer extends Error {}

/** A program ended before it had answered. */
export class Crash extends Error {}

/** The case is skipped, rather than failed. Core refuses with the same code. */
export function unsupported(reason: string): Error {
  return Object.assign(new Error(reason), { code: 'unsupported' });
}

/** A plug-in may throw anything, even null. */
export function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  return new Error(
    `it threw ${inspect(thrown, { depth: 1, breakLength: Infinity }).slice(0, 200)}`,
  );
}
