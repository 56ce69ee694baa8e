import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import { checkEnds } from '../grid/checks.js';
import type { Grid } from '../grid/grid.js';
import { readRules, type Rules, spaceUnder } from '../rules/table.js';
import { describeUnit } from '../rules/unit-size.js';
import { assertNotAborted, checkTotal, type Limits, maxCostOf } from '../search/limits.js';
import { checkQueryOptions, METHOD, ROUTE, type RouteOptions } from '../search/request.js';
import { statesAt } from '../space/grid-space.js';
import { MoveList, NO_HEADING } from '../space/space.js';
import {
  type Cell,
  cellAt,
  contains,
  describeCell,
  indexOf,
  isCell,
  sameCell,
  type Size,
} from '../topology/cell.js';

export type PathCheck =
  | { readonly valid: true; readonly moves: number; readonly cost: number }
  | {
      readonly valid: false;
      /** The position in the path of the first cell at fault, from 0. */
      readonly index: number;
      readonly reason: string;
    };

/** Walks a path from anywhere and says whether it is legal. Its ends count only if they are given. */
export function checkPath(
  grid: Grid,
  path: Iterable<Cell>,
  options: Partial<RouteOptions> & Limits = {},
): PathCheck {
  checkQueryOptions('checkPath', grid, options, { ...ROUTE, ...METHOD });
  assertNotAborted(options.signal);
  const moves = movesUnder(grid, readRules(grid, options));
  const [starts, goals] = (['start', 'goal'] as const).map((role) => {
    const ends = options[role] ?? undefined;
    return ends === undefined ? undefined : checkEnds(grid, ends, role);
  });
  return walkPath(path, grid, { starts, goals, maxCost: maxCostOf(options) }, moves);
}

/** Cells alone do not say where a unit faces after a jump, so this keeps the least cost of each way that it might. */
function movesUnder(grid: Grid, rules: Rules): Moves {
  const space = spaceUnder(grid, rules);
  const moves = new MoveList();
  /** By facing, above the least. */
  let costs: number[] | undefined;
  let via = rules.via?.cells ?? [];
  let passed = 0;
  return {
    isOpen: (cell) => grid.isOpen(cell),
    enter(cell) {
      const index = indexOf(grid, cell);
      if (rules.via?.inBestOrder) via = via.filter((stop) => stop !== index);
      while (via[passed] === index) passed++;
      return space.fits(index)
        ? undefined
        : `${describeUnit(rules.unitSize)} does not fit at ${describeCell(cell)}`;
    },
    costOf(from, to) {
      const [first, next] = [indexOf(grid, from), indexOf(grid, to)].map(
        (it) => it << space.facingBits,
      );
      costs ??= statesAt(space, indexOf(grid, from)).map((state) =>
        space.startsAt(indexOf(grid, from)).includes(state) ? 0 : Infinity,
      );
      const after = costs.map(() => Infinity);
      costs.forEach((cost, facing) => {
        space.movesFrom(first + facing, moves, NO_HEADING);
        for (let move = 0; move < moves.count; move++) {
          const arrival = moves.states[move] - next;
          if (arrival >= 0 && arrival < after.length)
            after[arrival] = Math.min(after[arrival], cost + moves.costs[move]);
        }
      });
      const least = Math.min(...after);
      costs = after.map((cost) => cost - least);
      return least < Infinity ? least : undefined;
    },
    finish: () =>
      passed < via.length
        ? `the via cell ${describeCell(cellAt(grid, via[passed]))} is not passed in its turn`
        : undefined,
  };
}

/** What a walk needs to know of a maze, wherever that is kept. */
interface Moves {
  isOpen(cell: Cell): boolean;
  /** Undefined where no move joins the two. */
  costOf(from: Cell, to: Cell): number | undefined;
  /** These hear of each cell and of the end, and may find a fault. */
  enter?(cell: Cell): string | undefined;
  finish?(): string | undefined;
}

export function walkPath(
  path: Iterable<Cell>,
  size: Size,
  { starts, goals, maxCost = Infinity }: { starts?: Cell[]; goals?: Cell[]; maxCost?: number },
  moves: Moves,
): PathCheck {
  checkArgument('path', path, is.iterable, 'invalid-path');
  const lacks = (ends: Cell[] | undefined, cell: Cell): boolean =>
    !!ends && !ends.some((end) => sameCell(end, cell));
  let last: Cell | undefined;
  let index = -1;
  let cost = 0;
  const fault = (reason: string): PathCheck => ({ valid: false, index, reason });

  for (const cell of path) {
    index++;
    if (!isCell(cell)) return fault('this is not a { row, col } of whole numbers');
    if (!contains(size, cell)) return fault(`${describeCell(cell)} is off the grid`);
    if (!moves.isOpen(cell)) return fault(`${describeCell(cell)} is a wall`);
    const reason = moves.enter?.(cell);
    if (reason) return fault(reason);
    if (last) {
      const step = moves.costOf(last, cell);
      if (step === undefined)
        return fault(`no move leads from ${describeCell(last)} to ${describeCell(cell)}`);
      cost += step;
      if (cost > maxCost) return fault(`at ${describeCell(cell)} the cost is past maxCost`);
    } else if (lacks(starts, cell)) {
      return fault(`${describeCell(cell)} is not a start`);
    }
    last = cell;
  }
  if (!last) return { valid: false, index: 0, reason: 'the path has no cells' };
  const reason = lacks(goals, last) ? `${describeCell(last)} is not a goal` : moves.finish?.();
  return reason ? fault(reason) : { valid: true, moves: index, cost: checkTotal(cost) };
}
