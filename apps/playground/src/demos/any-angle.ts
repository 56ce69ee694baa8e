import { Plane, type PlaneQuery, type PlaneResult } from '@mazeworks/any-angle';
import { MazeError, solve } from '@mazeworks/core';
import { indicesOf } from '../model/cells.js';
import { distance, geometryOf } from '../model/geometry.js';
import type { State } from '../model/history.js';
import type { Scene } from '../view/scene.js';
import { count, number } from '../view/words.js';
import type { Demo } from './table.js';
import { Trip } from './trip.js';

/** A round body's shortest path in straight lines, beside the shortest on the grid. */
export class AnyAngleDemo extends Trip implements Demo {
  readonly counts: string;
  readonly story: string;
  readonly legend = { accent: 'Path at any angle', path: 'Path on the grid', current: 'The body' };
  readonly #scene: Scene;
  readonly #radius: number;

  constructor({ maze, settings: { radius, diagonal } }: State) {
    super();
    const { grid, starts, goals } = maze;
    if (grid.weighted) throw new MazeError('unsupported', 'it needs a maze without weights');
    const [start, goal] = [starts[0], goals[0]].map((cell) => geometryOf(maze).centre(cell));
    const plane = new Plane(grid, { radius });
    const { status, length, points, visited } = solveOn(plane, { start, goal, nearest: true });
    const onGrid = solve(grid, { start: starts[0], goal: goals[0], diagonal });
    const isMoved = [start, goal].some((end) => distance(end, plane.nearest(end)) > 0);
    this.line = points ?? [];
    this.#radius = radius;
    this.counts = `Any angle · ${count(visited, 'corner')} visited · engines Plane and ${onGrid.engine}`;
    this.story = [
      status === 'found'
        ? `At any angle the path is ${number(length)} long.`
        : `A body of radius ${radius} cannot reach the goal.`,
      onGrid.cost === null
        ? 'The grid has no path.'
        : `The grid's path is ${number(onGrid.cost)} long.`,
      ...(isMoved ? ['An end was moved to where the body fits.'] : []),
    ].join(' ');
    this.#scene = { maze, path: indicesOf(grid, onGrid.path ?? []) };
  }

  sceneAt(progress: number): Scene {
    const [line, radius, place] = [this.line, this.#radius, this.placeAt(progress)];
    return {
      ...this.#scene,
      paintUnder(pen) {
        pen.lines([line], `${pen.palette.accent}38`, 2 * radius);
      },
      paintOver(pen) {
        pen.lines([line], pen.palette.accent, 0.12, 2);
        if (place) pen.badge(place, pen.palette.current, Math.max(3, radius * pen.cellSize));
      },
    };
  }
}

/** With `nearest`, an end is refused only where the body fits nowhere. */
function solveOn(plane: Plane, query: PlaneQuery): PlaneResult {
  try {
    return plane.solve(query);
  } catch (error) {
    if (!(error instanceof MazeError) || error.code !== 'start-on-wall') throw error;
    throw new MazeError(error.code, 'a body of this radius fits nowhere in the maze');
  }
}
