import { checkArgument } from '../errors/arguments.js';
import { MazeError } from '../errors/maze-error.js';
import type { OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { type Grid, storageOf } from '../grid/grid.js';
import { MOVEMENT, type MovementRules, readRules, type Rules, spaceUnder } from '../rules/table.js';
import type { Path } from '../paths/path.js';
import { checkQueryOptions, ENDS, METHOD } from '../search/request.js';
import type { GridSpace } from '../space/grid-space.js';
import { MoveList, NO_HEADING } from '../space/space.js';
import { type Cell, cellAt, checkedIndexOf, describeCell } from '../topology/cell.js';
import { Heading } from '../topology/square.js';

/**
 * Whether the straight line between two cells' centres touches no wall, not even at a corner.
 * With a `unitSize`, the unit's whole square must slide along the line without entering one.
 */
export function lineOfSight(grid: Grid, a: Cell, b: Cell, options: MovementRules = {}): boolean {
  const sight = sightOf(grid, rulesOf('lineOfSight', grid, options, MOVEMENT), options);
  return heaviestOnLine(sight, checkedIndexOf(grid, a), checkedIndexOf(grid, b)) < Infinity;
}

/**
 * String pulling: some of a path's cells, each with a line of sight to the next. A shortcut is never dearer
 * than the part that it replaces. Both ends of a jump stay, and so do the `via` cells.
 */
export function smooth(grid: Grid, path: Iterable<Cell>, options: MovementRules = {}): Cell[] {
  // The options of the search that found the path pass too. No shortcut is dearer, so it keeps within their limit.
  const taken = { ...ENDS, ...MOVEMENT, ...METHOD, nearest: is.flag, maxCost: is.amount };
  const rules = rulesOf('smooth', grid, options, taken);
  const sight = sightOf(grid, rules, options);
  checkArgument('path', path, is.iterable, 'invalid-path');
  const cells = Array.from(path, (cell) => checkedIndexOf(grid, cell));
  if (cells.length === 0) throw new MazeError('invalid-path', 'the path has no cells');
  const { costs, fixed } = measure(sight, rules, cells, (path as Partial<Path>).jumps);
  const isShortcut = (from: number, to: number): boolean =>
    heaviestOnLine(sight, cells[from], cells[to]) * distance(grid, cells[from], cells[to]) <=
    (costs[to] - costs[from]) * (1 + 1e-9);
  const kept = [0];
  for (const end of fixed) {
    const first = kept.length;
    for (let from = kept[first - 1]; from < end;) {
      // Galloping: a line of n cells is tested log n times, not n times.
      let to = from + 1;
      let stride = 1;
      for (; to + stride <= end && isShortcut(from, to + stride); stride *= 2) to += stride;
      while ((stride >>= 1) > 0)
        if (to + stride <= end && isShortcut(from, to + stride)) to += stride;
      while (kept.length > first && isShortcut(kept[kept.length - 2], to)) kept.pop();
      kept.push((from = to));
    }
  }
  return kept.map((position) => cellAt(grid, cells[position]));
}

/** A line has no facing, and any one-way direction is allowed. */
function rulesOf(who: string, grid: Grid, options: MovementRules, taken: OptionRules): Rules {
  storageOf(grid, who);
  checkQueryOptions(who, grid, options, taken);
  const given = Object.keys(MOVEMENT).map((name) => [name, options[name as keyof MovementRules]]);
  return readRules(grid, {
    ...Object.fromEntries(given),
    turnCost: 0,
    diagonal: true,
  } as MovementRules);
}

interface Sight {
  /** A line is walked by straight moves. */
  readonly space: GridSpace;
  readonly hasBody: boolean;
}

function sightOf(grid: Grid, rules: Rules, { unitSize }: MovementRules): Sight {
  const space = spaceUnder(grid, { ...rules, diagonal: undefined });
  return { space, hasBody: unitSize !== undefined };
}

/** The cost of the path up to each position, and the positions that must stay, in order. */
function measure(
  sight: Sight,
  rules: Rules,
  cells: readonly number[],
  jumps: Path['jumps'] = [],
): { costs: Float64Array; fixed: number[] } {
  const { space } = sight;
  const { grid } = space;
  // With every diagonal, so that a path found under any rule for them is accepted.
  const walkable = spaceUnder(grid, { ...rules, diagonal: 'squeeze' });
  const moves = new MoveList();
  const landings = new Set(jumps.map(({ index }) => index));
  const via = new Set(rules.via?.cells);
  const costs = new Float64Array(cells.length);
  const fixed: number[] = [];
  const name = (position: number): string => describeCell(cellAt(grid, cells[position]));
  cells.forEach((cell, at) => {
    if (!space.fits(cell))
      throw new MazeError('invalid-path', `the path meets a wall at ${name(at)}`);
    if (at === 0) return;
    const from = cells[at - 1];
    const isSeen = !landings.has(at) && heaviestOnLine(sight, from, cell) < Infinity;
    if (!isSeen) walkable.movesFrom(from, moves, NO_HEADING);
    if (!isSeen && !landings.has(at) && !moves.states.subarray(0, moves.count).includes(cell))
      throw new MazeError('invalid-path', `no move leads from ${name(at - 1)} to ${name(at)}`);
    costs[at] = costs[at - 1] + distance(grid, from, cell) * space.costs.into(cell, Heading.North);
    if (!isSeen) fixed.push(at - 1);
    if (!isSeen || via.has(cell)) fixed.push(at);
  });
  return { costs, fixed: [...fixed, cells.length - 1] };
}

function distance(grid: Grid, from: number, to: number): number {
  const [a, b] = [cellAt(grid, from), cellAt(grid, to)];
  return Math.hypot(a.row - b.row, a.col - b.col);
}

/**
 * The greatest weight that a line enters, or Infinity if something stops it. It walks the line's
 * supercover by straight moves, and where the line meets a corner it goes both ways round.
 */
function heaviestOnLine({ space, hasBody }: Sight, from: number, to: number): number {
  const { grid, topology, exitsOf } = space;
  if (!space.fits(from)) return Infinity;
  const [a, b] = [cellAt(grid, from), cellAt(grid, to)];
  const [rows, cols] = [Math.abs(b.row - a.row), Math.abs(b.col - a.col)];
  const vertical = b.row < a.row ? Heading.North : Heading.South;
  const horizontal = b.col < a.col ? Heading.West : Heading.East;
  /** The cell after a move, or -1 if it cannot be made. */
  const step = (cell: number, heading: number): number =>
    cell >= 0 && exitsOf(cell) & (1 << heading) ? topology.next(cell, heading) : -1;
  // Between four of its places, a body covers what it would on all four. So each such square on the line must be open all round.
  for (let cell = from, down = 0, across = 0; hasBody && down < rows && across < cols;) {
    const [beside, beyond] = [step(cell, horizontal), step(cell, vertical)];
    const opposite = step(beside, vertical);
    if (opposite < 0 || step(beyond, horizontal) < 0) return Infinity;
    const side = (across + 1) * rows - (down + 1) * cols;
    cell = side > 0 ? beyond : side < 0 ? beside : opposite;
    [down, across] = [down + Number(side >= 0), across + Number(side <= 0)];
  }
  let heaviest = 0;
  for (let cell = from, down = 0, across = 0; cell !== to;) {
    const side = (2 * across + 1) * rows - (2 * down + 1) * cols;
    if (side === 0 && step(step(cell, horizontal), vertical) < 0) return Infinity;
    if (side >= 0) [cell, down] = [step(cell, vertical), down + 1];
    if (side <= 0) [cell, across] = [step(cell, horizontal), across + 1];
    if (cell < 0) return Infinity;
    heaviest = Math.max(heaviest, space.costs.into(cell, Heading.North));
  }
  return heaviest;
}
