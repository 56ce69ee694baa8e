import { MazeError, type MazeErrorCode } from './maze-error.js';

/** What a value must be: in words for an error message, and as a test. */
export type Rule = readonly [expected: string, test: (value: unknown) => boolean];

/** A caller's value as an error message shows it. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 80));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) || ArrayBuffer.isView(value) ? 'an array' : 'an object';
}

export function invalidOption(
  name: string,
  expected: string,
  value: unknown,
  code: MazeErrorCode = 'invalid-option',
): MazeError {
  return new MazeError(code, `${name} must be ${expected}, not ${describeValue(value)}`);
}

export function checkArgument(
  name: string,
  value: unknown,
  rule: Rule,
  code?: MazeErrorCode,
): void {
  if (!rule[1](value)) throw invalidOption(name, rule[0], value, code);
}
