import { anyStorageOf, type Grid } from '../grid/grid.js';
import { editsSince } from '../grid/journal.js';
import type { Path } from '../paths/path.js';
import { type Rules, spaceUnder } from '../rules/table.js';
import { touchedBy } from '../rules/touched.js';
import type { LastingQuestion } from '../search/lasting-question.js';
import type { GridSpace } from '../space/grid-space.js';
import { MoveList, NO_HEADING } from '../space/space.js';
import { type Cell, cellAt, checkedIndexOf, indexOf } from '../topology/cell.js';
import type { Topology } from '../topology/topology.js';

/** Tells how much of a path the edits have spared. It walks the path again only after an edit beside it. */
export class PathWatch {
  readonly #question: LastingQuestion;
  readonly #grid: Grid;
  readonly #rules: Rules;
  readonly #topology: Topology;
  readonly #cells: Int32Array;
  /** What each cell weighed for this unit when the path was given. */
  readonly #weights: Float64Array;
  /** Where the path first enters each cell. */
  #positions: Map<number, number> | undefined;
  /** A quick test that rules out most edits. */
  readonly #isNear: (cell: number) => boolean;
  #revision: number;
  #goodFrom = 0;

  constructor(question: LastingQuestion, path: Path) {
    const { grid, rules } = question.question;
    this.#question = question;
    this.#grid = grid;
    this.#rules = rules;
    this.#revision = grid.revision;
    const { topology, costs } = this.#space();
    const cells = (this.#cells = new Int32Array(path.length));
    const weights = (this.#weights = new Float64Array(path.length));
    this.#topology = topology;
    let [at, top, left, bottom, right] = [0, grid.rows, grid.cols, 0, 0];
    for (const cell of path) {
      weights[at] = costs.into((cells[at++] = indexOf(grid, cell)), 0);
      top = Math.min(top, cell.row - 1);
      left = Math.min(left, cell.col - 1);
      bottom = Math.max(bottom, cell.row + (rules.unitSize?.rows ?? 1));
      right = Math.max(right, cell.col + (rules.unitSize?.cols ?? 1));
    }
    this.#isNear = (cell) => {
      const { row, col } = cellAt(grid, cell);
      const isInBox = row >= top && row <= bottom && col >= left && col <= right;
      return isInBox || topology.wraps || !!topology.graph;
    };
  }

  isGoodFrom(cell: Cell): boolean {
    const grid = this.#grid;
    const positions = (this.#positions ??= this.#cells.reduceRight(
      (all, index, at) => all.set(index, at),
      new Map<number, number>(),
    ));
    if (this.#revision !== grid.revision) {
      const edited = editsSince(anyStorageOf(grid), this.#revision);
      const near = edited?.filter(this.#isNear);
      const touched = near && touchedBy(near, this.#topology, this.#rules);
      if (touched?.some((index) => positions.has(index)) ?? true) this.#walk();
      this.#revision = grid.revision;
    }
    return (positions.get(checkedIndexOf(grid, cell)) ?? -1) >= this.#goodFrom;
  }

  /** From the end back to the last move that is gone or dearer. */
  #walk(): void {
    const [space, cells, moves] = [this.#space(), this.#cells, new MoveList()];
    const isGood = (at: number): boolean => {
      if (!space.fits(cells[at])) return false;
      if (at === cells.length - 1) return true;
      space.movesFrom(cells[at], moves, NO_HEADING);
      const isLegal = moves.states.subarray(0, moves.count).includes(cells[at + 1]);
      return isLegal && space.costs.into(cells[at + 1], 0) <= this.#weights[at + 1];
    };
    this.#goodFrom = cells.length;
    while (this.#goodFrom > 0 && isGood(this.#goodFrom - 1)) this.#goodFrom--;
  }

  /** No edit changes what a turn costs. */
  #space(): GridSpace {
    const { rules } = this.#question.problemOn(this.#grid);
    return spaceUnder(this.#grid, { ...rules, turnCost: undefined });
  }
}
