// Which engines `auto` tries for a question, and for how long. docs/auto.md has the same as a table.
import { BulkSearch, takesDial, isFar, leastDistance } from '../engines/bitboard/bulk-search.js';
import { CompiledJumps } from '../engines/jump-points/compiled-jumps.js';
import { JumpPointSearch } from '../engines/jump-points/jump-point-search.js';
import { BidirectionalAStar } from '../engines/pooled/bidirectional-astar.js';
import { BucketAStar } from '../engines/pooled/bucket-astar.js';
import { BestFirst } from '../engines/weighted/best-first.js';
import { storageOf } from '../grid/grid.js';
import { hasUnitCosts, isPair } from '../search/query.js';
import type { Query, SolverState } from '../search/solver.js';
import { lightAuto } from './light-auto.js';
import { isSealedIn, type Survey } from './survey.js';

type Engine = (query: Query) => SolverState & { giveUp?(): void };

/** An engine, and how many cells it may visit before the next has its turn. The last has no limit. */
export interface Attempt {
  readonly begin: Engine;
  readonly budget: number;
}

const FEWEST_CELLS_TO_PLAN = 1024;
/** Enough to find that an end is sealed in a small room. */
const GLANCE = 32;
/** Each pair of ends is flooded apart, which pays only once a plain search outgrows the caches. */
const FEWEST_CELLS_FOR_SEVERAL_ENDS = 2 ** 19;
/** Each goal adds to the time that A* takes over a cell. */
const MOVES_A_GOAL = 10;
/** In the time of one visit by A*, bulk work reads about so many cells, and so do the planes of jump point search. */
const CELLS_A_VISIT = { bulk: 64, planes: 128 };
/** What the planes cost on the smallest grid, in visits. */
const LEAST_PLANE_VISITS = 150;
/** A narrower grid's planes would be mostly padding. */
const NARROWEST_FOR_PLANES = 16;
/** With fewer exits a cell, the straight way is no guide. With more, straight jumps are long. */
const MEAN_EXITS = { maze: 2.5, rooms: 3.3 };
/** An estimate from the least weight guides A* well while the mean is within the first factor, and hardly past the second. */
const WEIGHT_SPREAD = { even: 2, wide: 8 };

const attempt = (begin: Engine, budget = Infinity): Attempt => ({ begin, budget });
const plain: Engine = (query) => lightAuto.begin(query);
const bulk: Engine = (query) => new BulkSearch(query);
const bulkInWindow: Engine = (query) => new BulkSearch(query, true);
const bidirectional: Engine = (query) => new BidirectionalAStar(query);
const jumps: Engine = (query) => new JumpPointSearch(query);
const compiledJumps: Engine = (query) => new CompiledJumps(query);

export function planForSteps(): Attempt[] {
  return [attempt(plain)];
}

/** On a small grid any engine takes microseconds, and it is worth more that steps and result agree. */
export function needsPlan({ grid, goals }: Query): boolean {
  return grid.rows * grid.cols >= FEWEST_CELLS_TO_PLAN && goals.length > 0;
}

/** Bulk work reads packed cells as they are, in less time than unpacking them for a survey would take. */
export function planForPacked(query: Query): Attempt[] | undefined {
  const isPlain = !!storageOf(query.grid).packed && hasUnitCosts(query) && isPair(query);
  return isPlain && BulkSearch.takes(query) && isFar(query) ? [attempt(bulk)] : undefined;
}

export function planFor(query: Query, survey: Survey): Attempt[] {
  if (hasUnitCosts(query)) return planForUnitCosts(query, survey);
  const rest = suitsJumps(query) ? planForJumps(query, survey) : [attempt(aStar(query, survey))];
  if (!BulkSearch.takes(query) || !isFar(query)) return rest;
  const isMaze = survey.meanExits < MEAN_EXITS.maze;
  const pays = takesDial(query)
    ? isMaze || survey.weightSpread > WEIGHT_SPREAD.even
    : isMaze && !survey.hasLoops;
  return pays && !isSealedIn(query, GLANCE) ? [attempt(bulk), ...rest] : rest;
}

function planForUnitCosts(query: Query, survey: Survey): Attempt[] {
  const cells = query.grid.rows * query.grid.cols;
  const distance = leastDistance(query);
  const visitsFor = (read: number): number => GLANCE + distance + read / CELLS_A_VISIT.bulk;
  const isMaze = survey.meanExits < MEAN_EXITS.maze;
  const hasBulk =
    BulkSearch.takes(query) && (isPair(query) || cells >= FEWEST_CELLS_FOR_SEVERAL_ENDS);
  const thorough = attempt(hasBulk ? (isMaze ? bulk : bulkInWindow) : plain);
  const isRoomy = survey.meanExits > MEAN_EXITS.rooms && query.goals.length <= distance;
  if (isRoomy && survey.visits > visitsFor(cells) && suitsJumps(query))
    return [attempt(jumps, visitsFor(cells)), thorough];

  const quick: Attempt[] = [];
  if (isPair(query)) {
    if (!hasBulk) return [attempt(isMaze ? plain : bidirectional)];
    // On open ground bulk work reads a window about as wide as the ends are apart.
    const affordable = visitsFor(
      isMaze ? cells : Math.min(cells, 2 * (distance + 2 * GLANCE) ** 2),
    );
    if (expectedVisits(distance, survey) < affordable)
      quick.push(attempt(bidirectional, affordable + distance));
  } else {
    // With several goals, A* beats breadth-first search only by going straight to one.
    if (survey.meanExits === 4 && distance > MOVES_A_GOAL * query.goals.length)
      quick.push(attempt(aStar(query, survey), 2 * distance));
    if (hasBulk && !isFar(query)) quick.push(attempt(plain, cells / 3));
  }
  const isSealed = quick.length === 0 && hasBulk && isSealedIn(query, GLANCE);
  return isSealed ? [attempt(bidirectional)] : [...quick, thorough];
}

function suitsJumps(query: Query): boolean {
  return (
    JumpPointSearch.takes(query) &&
    Math.min(query.grid.rows, query.grid.cols) >= NARROWEST_FOR_PLANES
  );
}

/** The planes read the whole grid, so A* serves until it has taken about as long as they would. */
function planForJumps(query: Query, survey: Survey): Attempt[] {
  const { rows, cols } = query.grid;
  const affordable = LEAST_PLANE_VISITS + (rows * cols) / CELLS_A_VISIT.planes - survey.visits;
  if (!survey.hasPlanes && expectedVisits(leastDistance(query), survey) < affordable)
    return [attempt(aStar(query, survey), affordable), attempt(jumps)];
  // A kernel of its own pays only a Searcher, which shows itself by asking again.
  const isCompiled = survey.visits > 0 && CompiledJumps.takes(query);
  // Among scattered obstacles nearly every tile is a jump point, and only that kernel beats A*.
  const isScattered = survey.meanExits >= MEAN_EXITS.maze && survey.meanExits < MEAN_EXITS.rooms;
  if (isScattered && !isCompiled) return [attempt(aStar(query, survey))];
  survey.hasPlanes = true;
  return isCompiled ? [attempt(compiledJumps), attempt(jumps)] : [attempt(jumps)];
}

/** The quickest engine that goes cell by cell. */
function aStar(query: Query, { meanExits, weightSpread }: Survey): Engine {
  const isGuided = meanExits >= MEAN_EXITS.maze && weightSpread < WEIGHT_SPREAD.even;
  if (BidirectionalAStar.takes(query) && (isPair(query) || !isGuided)) return bidirectional;
  // An estimate takes longer with each goal.
  const estimate = isGuided || (isPair(query) && weightSpread < WEIGHT_SPREAD.wide);
  if (BucketAStar.takes(query) && !(estimate && query.starts.length > 1))
    return () => new BucketAStar(query, estimate);
  return () => new BestFirst(query, { cost: true, estimate });
}

/** A* visits a line of cells on clear ground, and otherwise a patch that grows with the share of walls. */
function expectedVisits(distance: number, { meanExits }: Survey): number {
  return meanExits === 4 ? distance : (distance * Math.max(1, 4 - meanExits)) ** 2 / 12;
}
