import type { Cell, Grid, Maze } from '@mazeworks/core';
import { isAt } from './cells.js';
import type { State } from './history.js';
import { markedCells } from './rules.js';
import { type Marks, SIDES } from './settings.js';

export interface EndHandle {
  readonly list: 'starts' | 'goals';
  readonly index: number;
}

/** The end that an opened file did not have, which the next tap places. */
export function missingEnd(maze: Maze): EndHandle | undefined {
  const list = (['starts', 'goals'] as const).find((it) => maze[it].length === 0);
  return list && { list, index: 0 };
}

export function missingEndNote(maze: Maze): string | undefined {
  const end = missingEnd(maze)?.list.slice(0, -1);
  return (
    end &&
    `The maze has no ${end} yet. Tap a cell to place one, or press ${end[0].toUpperCase()} on it`
  );
}

/** One edit in progress, such as a stroke. It copies the grid when it first writes, so undo finds the old one whole. */
export class Draft {
  state: State;
  readonly #original: Grid;

  constructor(state: State) {
    this.state = state;
    this.#original = state.maze.grid;
  }

  /** Whether a wall parts a cell from one beside it. With tiles, that other cell is the wall. */
  hasWall(cell: Cell, beside: Cell): boolean {
    const { grid } = this.state.maze;
    return grid.kind === 'tiles' ? !grid.isOpen(beside) : !grid.neighbors(cell).some(isAt(beside));
  }

  setWall(cell: Cell, beside: Cell, isWall: boolean): void {
    const { grid } = this.state.maze;
    const isEditable =
      grid.kind === 'tiles'
        ? !this.#mustStayOpen(beside)
        : grid.isOpen(cell) && grid.isOpen(beside);
    if (!isEditable || this.hasWall(cell, beside) === isWall) return;
    if (grid.kind === 'tiles') this.#writableGrid().setOpen(beside, !isWall);
    else this.#writableGrid()[isWall ? 'unlink' : 'link'](cell, beside);
  }

  /** Goes through a cell's choices of stairs in turn, as a binary counter: up, down, both, none. */
  turnStairs(cell: Cell): void {
    const { grid } = this.state.maze;
    const floorRows = grid.rows / grid.levels;
    for (const row of [cell.row + floorRows, cell.row - floorRows]) {
      const other = { row, col: cell.col };
      if (!grid.isOpen(other)) continue;
      const hasStairs = !this.hasWall(cell, other);
      this.setWall(cell, other, hasStairs);
      if (!hasStairs) return;
    }
  }

  setWeight(cell: Cell, weight: number): void {
    const { grid } = this.state.maze;
    if (grid.isOpen(cell) && grid.weightAt(cell) !== weight)
      this.#writableGrid().setWeight(cell, weight);
  }

  clearWeights(): void {
    if (this.state.maze.grid.weighted) this.#writableGrid().setWeights(null);
  }

  moveEnd({ list, index }: EndHandle, cell: Cell): void {
    const { maze } = this.state;
    if (maze.grid.isOpen(cell) && !maze[list].some(isAt(cell)))
      this.#setMaze({ [list]: maze[list].toSpliced(index, 1, cell) });
  }

  toggleMark(list: 'via' | 'blocked', cell: Cell): void {
    const cells = this.state.settings[list];
    const at = cells.findIndex(isAt(cell));
    this.#setMarks(cell, { [list]: at < 0 ? [...cells, cell] : cells.toSpliced(at, 1) });
  }

  /** Turns the cell's arrow clockwise, and after the last side removes it. */
  turnOneWay(cell: Cell): void {
    const { oneWay } = this.state.settings;
    const old = oneWay.find((it) => isAt(cell)(it.cell));
    const direction = SIDES.at(SIDES.findIndex((side) => side === old?.direction) + 1);
    const others = oneWay.filter((it) => it !== old);
    this.#setMarks(cell, { oneWay: direction ? [...others, { cell, direction }] : others });
  }

  addPortal(from: Cell, to: Cell): void {
    this.#setMarks(to, { portals: [...this.state.settings.portals, { from, to }] });
  }

  /** Returns whether the cell had one. */
  removePortals(cell: Cell): boolean {
    const { portals } = this.state.settings;
    const others = portals.filter(({ from, to }) => ![from, to].some(isAt(cell)));
    if (others.length < portals.length) this.#setMarks(cell, { portals: others });
    return others.length < portals.length;
  }

  #mustStayOpen(cell: Cell): boolean {
    const { maze, settings } = this.state;
    return [...maze.starts, ...maze.goals, ...markedCells(settings)].some(isAt(cell));
  }

  #writableGrid(): Grid {
    const { grid } = this.state.maze;
    this.#setMaze({ grid: grid === this.#original ? grid.clone() : grid });
    return this.state.maze.grid;
  }

  #setMaze(changes: Partial<Maze>): void {
    this.state = { ...this.state, maze: { ...this.state.maze, ...changes }, isGenerated: false };
  }

  #setMarks(cell: Cell, changes: Partial<Marks>): void {
    if (this.state.maze.grid.isOpen(cell))
      this.state = { ...this.state, settings: { ...this.state.settings, ...changes } };
  }
}
