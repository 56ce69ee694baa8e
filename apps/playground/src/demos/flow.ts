import { type Cell, flowField, type FlowField, type Grid, type Maze } from '@mazeworks/core';
import { arrowsOf } from '../jobs/fields.js';
import { allCells, indicesOf, isAt } from '../model/cells.js';
import { geometryOf } from '../model/geometry.js';
import type { State } from '../model/history.js';
import type { Scene } from '../view/scene.js';
import { count, number } from '../view/words.js';
import type { Demo } from './table.js';
import { Trip } from './trip.js';

/** A field follows the edits of one grid, while each state of the page has a grid of its own. So it gets a copy to keep. */
interface LiveField {
  readonly question: string;
  readonly grid: Grid;
  readonly field: FlowField;
  /** The grid that a stroke draws on, and each cell's cost before that stroke. */
  stroke?: { readonly grid: Grid; readonly costs: readonly number[] };
  /** The cells whose cost the repairs of the latest stroke have changed. */
  repaired?: readonly Cell[];
}

/** A flow field that is repaired after each edit, and a unit that follows it from the start. */
export class FlowDemo extends Trip implements Demo {
  readonly counts: string;
  readonly story: string;
  readonly legend = {
    flow: 'Arrows lead to the goal',
    heavy: 'Costly to enter',
    frontier: 'Changed by the last repair',
    current: 'A unit',
    path: 'Its way',
  };
  readonly #live: LiveField;
  readonly #scene: Scene;

  constructor({ maze, isGenerated, settings: { diagonal } }: State, earlier?: Demo) {
    super();
    const { grid, starts, goals } = maze;
    const question = JSON.stringify([grid.rows, grid.cols, grid.kind, goals, diagonal]);
    // A generated maze is a new one, and no edit of the last.
    const kept = !isGenerated && earlier instanceof FlowDemo && earlier.#live.question === question;
    if (kept) this.#live = repair(earlier.#live, maze);
    else {
      const copy = grid.clone();
      this.#live = { question, grid: copy, field: flowField(copy, { goal: goals, diagonal }) };
    }
    const { field, repaired } = this.#live;
    const cost = field.costAt(starts[0]);
    const way = cost < Infinity ? [starts[0]] : [];
    for (let cell = field.next(starts[0]); cell; cell = field.next(cell)) way.push(cell);
    this.line = way.map((cell) => geometryOf(maze).centre(cell));
    this.counts = `Flow field · ${cost < Infinity ? `cost ${number(cost)} from S` : 'no way from S'} · engine ${field.engine}`;
    this.story = repaired
      ? `The repair changed the cost of ${number(repaired.length)} of ${count(grid.rows * grid.cols, 'cell')}.`
      : 'Draw a wall across the way, and watch the arrows turn.';
    this.#scene = {
      maze,
      flow: arrowsOf(grid, field),
      highlighted: repaired?.filter((cell) => grid.isOpen(cell)),
      path: indicesOf(grid, way),
    };
  }

  sceneAt(progress: number): Scene {
    const place = this.placeAt(progress);
    return {
      ...this.#scene,
      paintOver(pen) {
        if (place) pen.badge(place, pen.palette.current, Math.max(4, 0.32 * pen.cellSize));
      },
    };
  }
}

/** Makes on the field's grid the edits that turn it into the maze. */
function repair(live: LiveField, { grid: wanted }: Maze): LiveField {
  const { grid, field } = live;
  const cells = allCells(grid);
  const costs =
    live.stroke?.grid === wanted ? live.stroke.costs : cells.map((cell) => field.costAt(cell));
  const { revision } = grid;
  for (const cell of cells) {
    grid.setOpen(cell, wanted.isOpen(cell));
    if (grid.isOpen(cell) && grid.weightAt(cell) !== wanted.weightAt(cell))
      grid.setWeight(cell, wanted.weightAt(cell));
  }
  const [exits, wantedExits] = [grid.toExits(), wanted.toExits()];
  for (const cell of cells.filter((_, index) => exits[index] !== wantedExits[index]))
    for (const other of grid.adjacent(cell))
      grid[wanted.neighbors(cell).some(isAt(other)) ? 'link' : 'unlink'](cell, other);
  if (grid.revision === revision) return live;
  field.update();
  live.stroke = { grid: wanted, costs };
  // Two sums of the same costs may differ in their last bits.
  live.repaired = cells.filter((cell, index) => Math.abs(field.costAt(cell) - costs[index]) > 1e-9);
  return live;
}
