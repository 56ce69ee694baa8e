import type { Cell, Grid, SearchNode, Solver, SolveResult, StepAction } from '@mazeworks/core';
import type { ParseOptions } from '@mazeworks/io';
import { Shade } from '@mazeworks/render';
import type { CarveAction } from '@mazeworks/generators';
import type { CarvingTrack } from '../model/carving-track.js';
import { beside, indexOf, isAt, wrapped } from '../model/cells.js';
import type { Lane } from '../model/lane.js';

const DEEDS: Record<StepAction | CarveAction, string> = {
  visit: 'visited',
  backtrack: 'went back to',
  fill: 'filled the dead end at',
  mark: 'marked',
  carve: 'opened a way at',
  wall: 'built a wall at',
  walk: 'walked on to',
  skip: 'passed over',
};

export const READY = 'Ready. Play, or take one step at a time.';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export function number(value: number): string {
  return numbers.format(value);
}

export function count(amount: number, noun: string): string {
  return `${number(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function place({ row, col }: Cell): string {
  return `row ${row}, column ${col}`;
}

export function promiseOf({ summary, shortest, complete }: Solver): string {
  if (!complete) return `${summary} It may miss a path that exists.`;
  return `${summary} It promises ${shortest ? 'a shortest path' : 'a path, but not the shortest'}.`;
}

export function lengthOf({ status, moves, cost }: SolveResult): string {
  if (moves === null) return status === 'gave-up' ? 'gave up' : 'no path';
  return count(moves, 'move') + (cost === moves ? '' : `, cost ${number(cost)}`);
}

export function narrateSearch({
  refusal,
  result,
  obstacle,
  last,
  steps,
  maze,
  rules,
}: Lane): string {
  if (refusal) return `${refusal}.`;
  if (result?.path) return `Found a path of ${lengthOf(result)}, after ${count(steps, 'step')}.`;
  if (obstacle) return `There is no path, because ${obstacle}.`;
  if (result)
    return result.status === 'gave-up' ? 'Came full circle and gave up.' : 'There is no path.';
  if (!last) return READY;
  // A move across a wrapped edge is among both the moves and the jumps.
  const reached = rules.wrap
    ? last.moves.map((it) => wrapped(maze.grid, beside(last.cell, it)))
    : [];
  const jumps = last.jumps?.filter((cell) => !reached.some(isAt(cell))).length;
  const ways = either.format([...last.moves, ...(jumps ? [`to ${count(jumps, 'cell')}`] : [])]);
  return `Step ${number(steps)}: ${DEEDS[last.action]} ${place(last.cell)}, which leads ${ways || 'nowhere'}.`;
}

export function countsOf({ visited, result, refusal, lesson, scene }: Lane): string {
  if (refusal) return 'cannot run here';
  const waiting =
    lesson.frontier === 'neighbours' ? [`${number(scene.frontierSize)} in the frontier`] : [];
  const outcome = result ? [lengthOf(result), `engine ${result.engine}`] : waiting;
  return [`${number(visited)} visited`, ...outcome].join(' · ');
}

/** A node's cost, with its estimate and their sum where the solver goes by those. */
export function costsOf({ cost, estimate, fromGoal }: SearchNode, { lesson }: Lane): string {
  if (estimate === undefined) return `cost ${number(cost)}${fromGoal ? ' from the goal' : ''}`;
  const sum = lesson.key === 'f' ? `, f = ${number(cost + estimate)}` : '';
  return `g = ${number(cost)}, h = ${number(estimate)}${sum}`;
}

/** Without a lane, it tells only of the maze. */
export function describeCell(grid: Grid, cell: Cell, lane?: Lane): string {
  const name = place(cell).replace('r', 'R');
  if (!grid.isOpen(cell)) return `${name}: wall.`;
  const weight = grid.weighted ? ` It costs ${number(grid.weightAt(cell))} to enter.` : '';
  if (!lane) return `${name}.${weight}`;
  const node = lane.nodeAt(cell);
  const shade = lane.scene.shades[indexOf(grid, cell)];
  if (!node) return `${name}: ${shade === Shade.Filled ? 'filled' : 'not reached'}.${weight}`;
  const parent = node.parent ? `its parent is ${place(node.parent)}` : 'it has no parent';
  return `${name}: ${shade <= Shade.Frontier ? 'reached' : 'visited'}, ${costsOf(node, lane)}, and ${parent}.${weight}`;
}

export function narrateCarving({ last, steps }: CarvingTrack): string {
  if (!last) return 'Ready to carve.';
  const scan = last.scannedFrom ? `was stuck, scanned from ${place(last.scannedFrom)}, and ` : '';
  return `Step ${number(steps)}: ${scan}${DEEDS[last.action]} ${place(last.cell)}.`;
}

/** A reader's suggestion, as the label of a button that follows it. */
export function describeChoice(options: ParseOptions): string {
  const { wall, open, start, goal, index, tileSize, arrows } = options;
  const parts = Object.entries({ wall, floor: open, start, goal }).flatMap(([role, value]) => {
    if (value === undefined) return [];
    return `${typeof value === 'string' ? `“${value}”` : [value].flat().map(place).join(' or ')} as ${role}`;
  });
  if (arrows) parts.push('arrows as one-way cells');
  if (index !== undefined) parts.push(`number ${index}`);
  if (tileSize !== undefined) parts.push('each pixel as a tile');
  return `Take ${parts.join(', ')}`;
}
