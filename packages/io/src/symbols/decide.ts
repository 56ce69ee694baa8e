// Decides what the symbols of a table mean: lists the possible readings, weighs the clues for
// each, and takes one only if it is clearly ahead.
import { checkedIndexOf } from '@mazeworks/core/internal/checks';
import { ambiguous, checkMemory } from '../parse-error.js';
import type { Source } from '../source.js';
import { Candidate } from './candidate.js';
import { CLEAR_LEAD, CLUES, FINAL_LEAD, SAFE_LEAD } from './clues.js';
import { COSTS, PLAIN_WALLS, SURE_WALLS, USUAL_WALLS } from './conventions.js';
import { type Legend, refusalOf, type Symbols } from './legend.js';
import { isMarkSymbol, mayBeMark } from './marks.js';
import { quoted, Role, Roles } from './roles.js';
import { cornersOf } from './structure.js';

const MOST_CANDIDATES = 3;
/** A candidate's mask, its grid and a search of it. */
const BYTES_A_TILE = 3;

export function decideLegend(source: Source, symbols: Symbols): Legend {
  const { table } = symbols;
  const candidates = possibleWalls(source, symbols).map((it) => new Candidate(source, symbols, it));
  if (candidates.length > 1) {
    for (const end of ['start', 'goal'] as const)
      for (const cell of source.givenCells(end) ?? []) checkedIndexOf(table, cell, end);
    const bytes = table.codes.length * (1 + BYTES_A_TILE * candidates.length);
    checkMemory(source.bytes.length + bytes, source.options.maxMemory);
  }
  const [best, ...others] = weigh(candidates);
  const within = (lead: number): Candidate[] => others.filter((it) => best.score - it.score < lead);
  const solvable = within(SAFE_LEAD).filter(isSolvable);
  const hasNoPath = solvable.length > 0 && best.hasPath() === false;
  const withEnds = within(SAFE_LEAD).filter((it) => !best.ends() && it.ends());
  const rivals = [...new Set([...within(CLEAR_LEAD), ...withEnds, ...(hasNoPath ? solvable : [])])];

  // A spoilt value is worth naming before any doubt about the rest.
  const strays = best.legend.roles.undecided;
  if (strays.some((it) => rivals.length === 0 || (it.count <= 2 && !mayBeMark(it))))
    throw refusalOf(source, best.legend);
  if (rivals.length > 0) {
    const readings = [best, ...rivals].sort(
      (a, b) => candidates.indexOf(a) - candidates.indexOf(b),
    );
    const cause = `either ${readings.map(nameOf).join(' or ')} could be the wall`;
    const doubts = readings.flatMap((it) => {
      const fault = !it.ends()
        ? 'an end is on a wall'
        : it.hasPath() === false && 'there is no path';
      return fault ? `, and with ${nameOf(it)} ${fault}` : [];
    });
    throw ambiguous(
      cause + doubts.join(''),
      table.positionOf?.(table.codes[0]),
      readings.map(({ walls, legend: { roles } }) =>
        walls.length > 0
          ? { wall: roles.spell(walls) }
          : {
              open: roles.spell([
                ...roles.with(Role.Floor),
                ...roles.undecided.map((it) => it.symbol),
              ]),
            },
      ),
    );
  }
  source.assumptions.push(...explain(best, others.at(0)), ...best.source.assumptions);
  source.omitted.push(...best.source.omitted);
  // A closed border proves nothing if it may be a way round.
  return { ...best.legend, mayHideEnds: best.legend.mayHideEnds || solvable.length > 0 };
}

/** Each is the symbols that would be wall, beside any that the caller or the file names. */
function possibleWalls(source: Source, { census, isBinary, hasCosts }: Symbols): string[][] {
  const roles = new Roles(census, source);
  if (roles.declared.has('wall') || source.options.open !== undefined) return [[]];
  if (source.options.format === 'stars') return [['*']];
  const symbols = roles.undecided.map(({ symbol }) => symbol);
  if (isBinary) {
    const leavesFloor = (digit: string): boolean => census.some(({ symbol }) => symbol !== digit);
    const digits = ['0', '1'].filter((it) => roles.get(it) === undefined && leavesFloor(it));
    return digits.length > 0 ? digits.map((digit) => [digit]) : [[]];
  }
  if (symbols.some((it) => SURE_WALLS.includes(it))) return [[...SURE_WALLS, '■', '⬛']];

  const common = symbols.filter((it) => roles.count(it) > 2);
  const walls = symbols.filter(
    (it) =>
      (common.includes(it) || USUAL_WALLS.includes(it) || (it === '1' && roles.count(it) > 1)) &&
      !' .'.includes(it) &&
      (!isMarkSymbol(it) || roles.isCommon(it)) &&
      !(hasCosts && COSTS.includes(it) && common.length > 2),
  );
  const hasUsualWall = walls.some((it) => USUAL_WALLS.includes(it) && roles.count(it) > 1);
  return [...walls.slice(0, MOST_CANDIDATES).map((it) => [it]), ...(hasUsualWall ? [] : [[]])];
}

/** The best first. */
function weigh(candidates: readonly Candidate[]): Candidate[] {
  const ranked = [...candidates];
  for (const [name, { weight, holds }] of Object.entries(CLUES)) {
    if (ranked.length < 2 || ranked[0].score - ranked[1].score >= FINAL_LEAD) break;
    for (const candidate of ranked.filter(holds)) {
      candidate.clues.push(name);
      candidate.score += weight;
    }
    ranked.sort((a, b) => b.score - a.score);
  }
  return ranked;
}

/** Gaps in a border are ends only if the rest of it could be an outer wall. */
function isSolvable({ hasPath, ends, mask }: Candidate): boolean {
  return !!hasPath() && (ends()?.goal.origin !== 'opening' || !cornersOf(mask()).includes(1));
}

function nameOf({ walls }: Candidate): string {
  return walls.length === 0 ? 'nothing' : /^[\w*@-]+$/.test(walls[0]) ? walls[0] : quoted(walls);
}

function explain(best: Candidate, rival?: Candidate): string[] {
  if (best.walls.length !== 1 || (!rival && PLAIN_WALLS.includes(best.walls[0]))) return [];
  const clue = Object.entries(CLUES).find(([name, { weight, reason }]) => {
    const lead = Number(best.clues.includes(name)) - Number(!!rival?.clues.includes(name));
    return reason && weight * lead > 0;
  })?.[1];
  return [`${nameOf(best)} is the wall${clue ? `, since ${clue.reason}` : ''}`];
}
