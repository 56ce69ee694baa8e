import { checkArgument, type Rule } from './arguments.js';
import { isInForce, KNOWN_OPTIONS, type KnownOption } from './known-options.js';
import { MazeError } from './maze-error.js';
import * as is from './rules.js';

/** Each option's name, with the rule for its value. */
export type OptionRules = Readonly<Record<string, Rule>>;

/** What other libraries call an option. The patterns see keys in lower case, without `_` or `-`. */
export type OtherNames = Readonly<Record<string, RegExp>>;

type Values = Readonly<Record<string, unknown>>;

/** One letter from an option, but common in a game's own records. */
const OWN_WORDS = /^(level|healing|cost)$/;

const ADVICE: Readonly<Partial<Record<string, string>>> = {
  weights: 'use grid.setWeights',
  rules: 'spread them into the options',
};

/**
 * Checks the value of each option that is set. It refuses one that only another function takes, in the
 * name of `who`, and a key that was plainly meant as an option. Other keys pass, since callers spread
 * whole mazes and their own records into options.
 * An option that is null or false is not set, so `{ path: result.path }` needs no test around it.
 */
export function checkOptions(
  who: string,
  options: unknown,
  rules: OptionRules,
  otherNames: OtherNames = {},
): void {
  checkArgument('options', options, is.object);
  const values = options as Values;
  // An instance of a class may have its options as getters, which no loop over its keys would meet.
  const isPlain = Object.getPrototypeOf(values) === Object.prototype;
  for (const key of isPlain
    ? Object.keys(values)
    : [...Object.keys({ ...rules, ...values }), ...KNOWN_OPTIONS]) {
    const value = values[key];
    if (value === undefined) continue;
    if (Object.hasOwn(rules, key)) {
      if ((value ?? false) !== false) checkArgument(key, value, rules[key]);
      continue;
    }
    const isKnown = KNOWN_OPTIONS.includes(key as KnownOption);
    if (isKnown && !isInForce(key, value)) continue;
    if (describesMaze(key, values, rules) || OWN_WORDS.test(key)) continue;
    checkSpelling(key, values, rules, otherNames);
    if (isKnown) throw cannotHonour(who, key, ADVICE[key]);
  }
}

export function cannotHonour(who: string, what: string, advice?: string): MazeError {
  return new MazeError('unsupported', `${who} cannot honour ${what}${advice ? `: ${advice}` : ''}`);
}

/** A maze or its recipe may be spread into options. Its rules pass where nothing moves, or if they are spread too. */
function describesMaze(key: string, options: Values, rules: OptionRules): boolean {
  if (key === 'oneWay' || key === 'rules') {
    const isSpread =
      key === 'rules' && Object.keys(Object(options[key]) as object).every((it) => it in options);
    return isSpread || ('grid' in options && !('start' in rules || 'diagonal' in rules));
  }
  if (/^(shape|levels|mask|maxWeight)$/.test(key)) return 'rows' in options && !('rows' in rules);
  const isMaze = 'grid' in options || 'openings' in options || 'seed' in options;
  return isMaze && /^(starts|goals|algorithm)$/.test(key);
}

function checkSpelling(
  key: string,
  values: Values,
  rules: OptionRules,
  otherNames: OtherNames,
): void {
  const spelling = key.toLowerCase().replace(/[_-]/g, '');
  const meant =
    Object.keys(rules).find((name) => isMisspelling(spelling, name.toLowerCase())) ??
    Object.keys(otherNames).find(
      // A list under such a name, like a level's `corners`, is the caller's own data.
      (name) =>
        name.split(' ')[0] in rules &&
        otherNames[name].test(spelling) &&
        !Array.isArray(values[key]),
    );
  if (meant !== undefined && values[meant] === undefined)
    throw new MazeError('invalid-option', `there is no option ${key}: use ${meant}`);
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
