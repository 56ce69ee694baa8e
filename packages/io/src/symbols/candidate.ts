import { type Cell, Grid, solve } from '@mazeworks/core';
import { cellAt } from '@mazeworks/core/internal';
import { type End, settleEnds } from '../ends/settle.js';
import { possibleEnds } from '../ends/stated.js';
import type { Source } from '../source.js';
import { type Legend, legendWith, type Symbols } from './legend.js';
import { Role } from './roles.js';
import { countOpen, doorsOf, frameOf, type Mask, reach } from './structure.js';
import { maskOf } from './table.js';
import { cornerEnds, markedCells } from './to-maze.js';

/** One way to read a table: these symbols are its wall. Each fact about it is worked out when a clue first asks. */
export class Candidate {
  readonly symbols: Symbols;
  readonly walls: readonly string[];
  readonly legend: Legend;
  /** The names of the clues that hold, and the sum of their weights. */
  readonly clues: string[] = [];
  score = 0;
  /** Notes what this reading assumes, apart from the file's own notes. */
  readonly source: Source;

  constructor(source: Source, symbols: Symbols, walls: readonly string[]) {
    this.source = source.trial();
    this.symbols = symbols;
    this.walls = walls;
    this.legend = legendWith(this.source, symbols, walls);
  }

  readonly mask = once((): Mask =>
    maskOf(this.symbols.table, (symbol) => this.legend.roles.get(symbol) !== Role.Wall),
  );
  readonly grid = once(() => Grid.fromTiles(this.mask()));
  readonly marks = once(() => markedCells(this.symbols.table, this.legend));
  readonly doors = once(() => doorsOf(this.mask()));

  readonly frame = once(() => {
    const doors = this.doors();
    return doors && frameOf(this.mask(), doors);
  });

  /** Every open tile can be reached from every other. */
  readonly isJoined = once(() => {
    const mask = this.mask();
    return reach(mask, [cellAt(mask, mask.open.indexOf(1))]) === countOpen(mask);
  });

  /** Undefined if an end that the caller or the file gives is on a wall. */
  readonly ends = once((): { start: End; goal: End } | undefined => {
    const [grid, marks] = [this.grid(), this.marks()];
    const areOpen = (cells: readonly Cell[] = []): boolean => cells.every((it) => grid.isOpen(it));
    const stated = possibleEnds(this.source, grid, marks).choices.at(0);
    if (!stated || !areOpen(this.source.givenCells('start'))) return undefined;
    if (!areOpen(this.source.givenCells('goal'))) return undefined;
    const custom = this.legend.hasCornerEnds && cornerEnds(grid);
    return settleEnds({ grid, ...stated, ...custom }, this.source.trial());
  });

  /** Undefined where it is not known between which cells. */
  readonly hasPath = once((): boolean | undefined => {
    const { start, goal } = this.ends() ?? {};
    if (!start?.cells.length || !goal?.cells.length) return undefined;
    return solve(this.grid(), { start: start.cells, goal: goal.cells }).status === 'found';
  });
}

function once<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => (made ??= [make()])[0];
}
