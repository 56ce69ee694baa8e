// Rules for `checkArgument` and `checkOptions`. Import them as `is`, which reads as `is.flag`.
import type { Rule } from './arguments.js';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** For an option that has a check of its own. */
export const anything: Rule = ['anything', () => true];

export const object: Rule = ['an object', (value) => isObject(value) && !Array.isArray(value)];

export const array: Rule = ['an array', Array.isArray];

export const arrayLike: Rule = ['an array', (value) => isObject(value) && 'length' in value];

export const iterable: Rule = [
  'an array or another iterable',
  (value) => isObject(value) && Symbol.iterator in value,
];

export const callable: Rule = ['a function', (value) => typeof value === 'function'];

export const string: Rule = ['a string', (value) => typeof value === 'string'];

/** Maps are often kept as 0 and 1, so those pass too. */
export const flag: Rule = [
  'true or false',
  (value) => typeof value === 'boolean' || value === 0 || value === 1,
];

export const amount: Rule = [
  'a number of 0 or more',
  (value) => typeof value === 'number' && value >= 0,
];

export const cost: Rule = [
  'a finite number of 0 or more',
  (value) => amount[1](value) && value !== Infinity,
];

export const signal: Rule = ['an AbortSignal', (value) => 'aborted' in Object(value)];

export function whole(least: number, most = Infinity): Rule {
  return [
    most === Infinity
      ? `a whole number of ${least} or more`
      : `a whole number from ${least} to ${most}`,
    (value) =>
      typeof value === 'number' && Math.floor(value) === value && value >= least && value <= most,
  ];
}

export function oneOf(choices: readonly unknown[]): Rule {
  return [`one of ${choices.join(', ')}`, (value) => choices.includes(value)];
}
