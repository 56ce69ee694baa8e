import { type Cell, type Direction, Grid } from '@mazeworks/core';
import { cellAt, contains, indexOf } from '@mazeworks/core/internal';
import { Ground, Lattice, SIDE_LETTERS } from './lattice.js';

/** What a mouse has found out and drawn. Pictures and terminal frames take it as `knowledge`. */
export interface Knowledge {
  /** It has the walls that the mouse has sensed or drawn, rightly or not, and no others. */
  readonly grid: Grid;
  readonly notes: readonly {
    readonly cell: Cell;
    readonly color?: string;
    readonly text?: string;
  }[];
  readonly robot: { readonly cell: Cell; readonly heading: Direction };
}

/** By the protocol's letter. */
const COLORS: Partial<Record<string, string>> = {
  k: '#000000',
  b: '#0000b3',
  a: '#b3b3b3',
  c: '#00b3b3',
  g: '#00b300',
  o: '#e67300',
  r: '#cc0000',
  w: '#ffffff',
  y: '#cccc00',
  B: '#000055',
  C: '#006666',
  A: '#333333',
  G: '#005500',
  R: '#660000',
  Y: '#666600',
};
const LONGEST_TEXT = 10;
const ON_A_CELL = /^(set|clear)(Wall|Color|Text) +([-+]?\d+) +([-+]?\d+)(?: (.*))?$/s;

/** The commands that only draw. */
export class Display {
  readonly #walls: Lattice;
  readonly #colors = new Map<number, string>();
  readonly #texts = new Map<number, string>();

  constructor(maze: Lattice) {
    this.#walls = new Lattice(maze, Ground.Open);
  }

  showWall(point: number): void {
    this.#walls.ground[point] = Ground.Wall;
  }

  /** Returns whether the line was such a command. */
  draw(line: string): boolean {
    const all = /^clearAll(Color|Text) *$/.exec(line)?.[1];
    if (all) (all === 'Color' ? this.#colors : this.#texts).clear();
    const match = ON_A_CELL.exec(line);
    if (!match) return !!all;
    const [, verb, what, x, y, rest = ''] = match;
    const [walls, word] = [this.#walls, rest.trim()];
    const cell = { row: walls.rows - 1 - Number(y), col: Number(x) };
    if (!contains(walls, cell)) return true;
    if (what === 'Wall') {
      if (!/^[nesw]$/.test(word)) return false;
      walls.ground[walls.sideOf(cell, SIDE_LETTERS.indexOf(word))] =
        verb === 'set' ? Ground.Wall : Ground.Open;
      return true;
    }
    const notes = what === 'Color' ? this.#colors : this.#texts;
    if (verb === 'clear') {
      if (word === '') notes.delete(indexOf(walls, cell));
      return word === '';
    }
    const note =
      what === 'Text'
        ? rest.slice(0, LONGEST_TEXT).replace(/[^ -~]/g, '?')
        : word.length === 1 && COLORS[word];
    if (typeof note === 'string') notes.set(indexOf(walls, cell), note);
    return typeof note === 'string';
  }

  knowledgeAt(robot: Knowledge['robot']): Knowledge {
    const walls = this.#walls;
    const notes = Array.from(new Set([...this.#colors.keys(), ...this.#texts.keys()]), (index) => ({
      cell: cellAt(walls, index),
      color: this.#colors.get(index),
      text: this.#texts.get(index),
    }));
    return { grid: gridOf(walls), notes, robot };
  }
}

/** With a passage wherever the lattice has no wall. */
export function gridOf(lattice: Lattice): Grid {
  const { rows, cols, ground } = lattice;
  const grid = Grid.walled({ rows, cols });
  for (let index = 0; index < rows * cols; index++) {
    const cell = cellAt(lattice, index);
    for (const next of grid.adjacent(cell))
      if (ground[(lattice.centreOf(cell) + lattice.centreOf(next)) / 2] !== (Ground.Wall as number))
        grid.link(cell, next);
  }
  return grid;
}
