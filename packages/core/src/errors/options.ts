import { checkArgument, type Rule } from './arguments.js';
import { MazeError } from './maze-error.js';
import * as is from './rules.js';

/** Each option's name, with the rule for its value. */
export type OptionRules = Readonly<Record<string, Rule>>;

/** What other libraries call an option. The patterns see keys in lower case, without `_` or `-`. */
export type OtherNames = Readonly<Record<string, RegExp>>;

/**
 * Checks the value of each option that is set, and refuses a key that was plainly meant as one.
 * Other unknown keys pass, since callers spread whole mazes and their own records into options.
 * An option that is null or false is not set, so `{ path: result.path }` needs no test around it.
 */
export function checkOptions(
  options: unknown,
  rules: OptionRules,
  otherNames: OtherNames = {},
): void {
  checkArgument('options', options, is.object);
  const values = options as Readonly<Record<string, unknown>>;
  for (const name in rules) {
    if ((values[name] ?? false) !== false) checkArgument(name, values[name], rules[name]);
  }
  for (const key in values) {
    if (key in rules || values[key] === undefined || isFieldOfMaze(key, values)) continue;
    const spelling = key.toLowerCase().replace(/[_-]/g, '');
    const meant =
      Object.keys(rules).find((name) => isMisspelling(spelling, name.toLowerCase())) ??
      Object.keys(otherNames).find(
        // A list under such a name, like a level's `corners`, is the caller's own data.
        (name) => otherNames[name].test(spelling) && !Array.isArray(values[key]),
      );
    if (meant !== undefined && values[meant] === undefined) {
      throw new MazeError('invalid-option', `there is no option ${key}: use ${meant}`);
    }
  }
}

function isFieldOfMaze(key: string, options: object): boolean {
  const isMaze = 'grid' in options || 'openings' in options || 'seed' in options;
  return isMaze && ['starts', 'goals', 'algorithm'].includes(key);
}

/** A short name is one letter from many real words (seed, speed), so there a new letter is no typo. */
function isMisspelling(key: string, name: string): boolean {
  if (key[0] !== name[0]) return false;
  if (name.length < 7 && Array.from(key).some((letter) => !`${name}s`.includes(letter)))
    return false;
  return isWithinEdits(key, name, name.length < 8 ? 1 : 2);
}

/** Damerau-Levenshtein distance, by recursion since `edits` is at most 2. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  const [restOfA, restOfB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return isWithinEdits(restOfA, restOfB, edits);
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return (
    edits > 0 &&
    [
      [restOfA, b],
      [a, restOfB],
      [restOfA, restOfB],
      [swapped, b],
    ].some(([left, right]) => isWithinEdits(left, right, edits - 1))
  );
}
