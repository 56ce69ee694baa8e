// Decides which symbols mark the ends, in tiles and in drawings of thin walls alike.
import type { ParseOptions } from '../options.js';
import { ParseError } from '../parse-error.js';
import type { EndName, Source } from '../source.js';
import { ARROWS } from './arrows.js';
import type { Occurrence } from './census.js';
import { BOTH_ENDS, LONE_MARKS, MARKS } from './conventions.js';
import { quoted, Role, type Roles } from './roles.js';
import { graphemes } from '../text/graphemes.js';

const ENDS = ['start', 'goal'] as const;
const ROLE_OF = { start: Role.Start, goal: Role.Goal };

export function isMarkSymbol(symbol: string): boolean {
  return symbol === BOTH_ENDS || [MARKS.start, MARKS.goal].flat(2).includes(symbol);
}

/** Gives the usual letters their roles. One that a declared mark replaces is plain floor. */
export function assignUsualMarks(source: Source, roles: Roles): void {
  if (roles.assign([BOTH_ENDS], Role.BothEnds).length > 0)
    source.assumptions.push('& marks a cell that is both a start and a goal');
  for (const end of ENDS) {
    const role = roles.declared.has(end) ? Role.Floor : ROLE_OF[end];
    for (const rank of MARKS[end]) if (roles.assign(rank, role).length > 0) break;
  }
}

/**
 * Takes symbols that occur once, or one that occurs twice, for the ends that have no mark yet. Being
 * rare is not enough, as a key is too: a symbol must be known as that end, be a number, or stand
 * where ends do. `trails` may be an earlier path, so they count last. Returns a symbol that marks both.
 */
export function assignLoneMarks(
  source: Source,
  roles: Roles,
  trails: readonly string[],
  isAtEdge: (symbol: Occurrence) => boolean,
): string | undefined {
  const missing = ENDS.filter((end) => !roles.has(end));
  const strays = roles.undecided.filter(({ symbol }) => !trails.includes(symbol));
  const lone = roles.undecided.filter((it) => !strays.includes(it) && it.count === 1);
  const places = (list: Occurrence[]): number => list.reduce((sum, { count }) => sum + count, 0);
  const rare = (places(strays) >= missing.length ? strays : [...strays, ...lone]).sort(startFirst);
  if (rare.length === 0 || places(rare) > missing.length || !rare.every(mayBeMark))
    return undefined;

  const unplaced = missing.filter((end) => !source.givenCells(end) && !source.stated.ends?.[end]);
  const hinted = ENDS.filter((end) => end === hintOf(rare[0].symbol));
  const ends = [missing, unplaced, hinted].find((it) => it.length === places(rare)) ?? [];
  const fits = (mark: Occurrence, at: number): boolean =>
    !Object.hasOwn(ARROWS, mark.symbol) &&
    !isObstacle(mark, roles) &&
    (/^\d/.test(mark.symbol) || hintOf(mark.symbol) === ends[at] || isAtEdge(mark));
  if (ends.length === 0 || !rare.every(fits)) return undefined;

  if (rare[0].count === 2) {
    const [both] = roles.assign([rare[0].symbol], Role.Floor);
    source.assumptions.push(`the first ${quoted([both])} is the start and the second the goal`);
    return both;
  }
  rare.forEach(({ symbol }, at) => {
    roles.assign([symbol], ROLE_OF[ends[at]]);
    source.assumptions.push(`${quoted([symbol])} is the ${ends[at]}, since it occurs once`);
  });
  return undefined;
}

/** A -1 often blocks, and so may two of a kind where nothing else does. */
function isObstacle({ symbol, count }: Occurrence, roles: Roles): boolean {
  return symbol === '-1' || (count === 2 && roles.with(Role.Wall).length === 0);
}

/** A spoilt value, such as a spreadsheet's `#N/A`, is no mark. */
export function mayBeMark({ symbol, count }: Occurrence): boolean {
  return (
    count <= 2 &&
    symbol !== ' ' &&
    (graphemes(symbol).length === 1 || /^-?\d+$/.test(symbol) || !!hintOf(symbol))
  );
}

function hintOf(symbol: string): EndName | undefined {
  return ENDS.find((end) => LONE_MARKS[end].test(symbol));
}

/** By their hints, then the lower number, then reading order. */
function startFirst(a: Occurrence, b: Occurrence): number {
  const rank = ({ symbol }: Occurrence): number =>
    ['start', undefined, 'goal'].indexOf(hintOf(symbol));
  return rank(a) - rank(b) || Number(a.symbol) - Number(b.symbol) || a.first() - b.first();
}

/** The refusal of symbols that nothing explains. `others` are the ways to read them but as ends. */
export function unexplained(
  roles: Roles,
  others: (symbols: string[]) => ParseOptions[],
): ParseError {
  const strays = roles.undecided.toSorted((a, b) => a.first() - b.first());
  const symbols = strays.map(({ symbol }) => symbol);
  const missing = ENDS.filter((end) => !roles.has(end));
  const rare = strays.filter((it) => mayBeMark({ ...it, count: 1 }) && it.count <= 8);
  const likeliest = rare.toSorted(
    (a, b) => a.count - b.count || Number(!hintOf(a.symbol)) - Number(!hintOf(b.symbol)),
  );
  const marks = likeliest
    .slice(0, missing.length)
    .sort(startFirst)
    .map(({ symbol }) => symbol);
  const rest = symbols.filter((symbol) => !marks.includes(symbol));
  const asEnds = (ends: readonly EndName[]): ParseOptions => ({
    ...(rest.length > 0 && others(rest)[0]),
    ...Object.fromEntries(ends.map((end, at) => [end, marks[at]])),
  });
  const choices = marks.length === missing.length ? [missing] : missing.map((end) => [end]);
  const found = symbols[0] === ' ' ? 'that a value is missing' : quoted(symbols);
  const cause = `found ${found}, and nothing says whether that is wall, floor or an end`;
  const suggestions = [
    ...(symbols.some((symbol) => Object.hasOwn(ARROWS, symbol)) ? [{ arrows: true }] : []),
    ...(marks.length > 0 ? choices.map(asEnds) : []),
    ...others(symbols),
  ];
  // Dozens of symbols are some other kind of text, for which no option helps.
  if (symbols.length > 30)
    return new ParseError(
      'malformed-input',
      `this is not a maze in any known format: it has ${roles.census.length} different symbols`,
      strays[0].position(),
    );
  return new ParseError('malformed-input', cause, strays[0].position(), suggestions);
}
