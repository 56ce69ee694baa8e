// M. S. McClendon, "The Complexity and Difficulty of a Maze", Bridges 2001, pages 213 to 222.
import { BreadthFirst } from '../algorithms/breadth-first.js';
import { Node, type SearchTree } from '../algorithms/search-tree.js';
import type { Grid } from '../grid/grid.js';
import { runToEnd } from '../search/answer.js';
import type { Path } from '../paths/path.js';
import { type GridSpace, spaceOf } from '../space/grid-space.js';
import { type Cell, indexOf } from '../topology/cell.js';
import { countMoves, firstHeading } from '../topology/square.js';

export interface Difficulty {
  /** McClendon's measure. It is a logarithm, and grows with the twists of the solution and of the ways that lead off it. */
  readonly difficulty: number;
  /** How often the solution changes direction. */
  readonly turns: number;
  /** The cells of the solution, but for the last, that offer more than one way on. */
  readonly decisionPoints: number;
}

/** A way without a fork. Its complexity is its length times the sum of 1 / 2d over its straight runs of d moves. */
class Hallway {
  runs = 0;
  #length = 0;
  #sum = 0;
  #run = 0;
  #heading = -1;

  get complexity(): number {
    return this.#length * (this.#sum + 0.5 / (this.#run || 1));
  }

  add(heading: number): void {
    if (heading !== this.#heading) {
      if (this.runs++ > 0) this.#sum += 0.5 / this.#run;
      this.#run = 0;
      this.#heading = heading;
    }
    this.#run++;
    this.#length++;
  }
}

/** A breadth-first forest that grows from every cell of the solution. In a perfect maze its trees are the branches. */
class Branches {
  readonly #space: GridSpace;
  readonly #tree: SearchTree;

  constructor(space: GridSpace, solution: Path) {
    function* starts(): Iterable<[number, number]> {
      for (const cell of solution) yield [indexOf(space.grid, cell), 0];
    }
    this.#space = space;
    this.#tree = runToEnd(new BreadthFirst({ space, starts: starts() })).tree;
  }

  /** The sum of the complexities of the hallways in the branch that leaves a cell on a heading. */
  complexityFrom(root: number, heading: number): number {
    let sum = 0;
    for (const pending = [root, heading]; pending.length > 0;) {
      const hallway = new Hallway();
      let onward = 1 << (pending.pop() as number);
      let cell = pending.pop() as number;
      while (countMoves(onward) === 1) {
        hallway.add(firstHeading(onward));
        cell = this.#space.topology.next(cell, firstHeading(onward));
        onward = this.childrenOf(cell);
      }
      for (; onward !== 0; onward &= onward - 1) pending.push(cell, firstHeading(onward));
      sum += hallway.complexity;
    }
    return sum;
  }

  childrenOf(cell: number): number {
    let children = 0;
    for (let open = this.#space.exitsOf(cell); open !== 0; open &= open - 1) {
      const heading = firstHeading(open);
      const node = this.#tree.nodeOf(this.#space.topology.next(cell, heading));
      if ((node & Node.Arrival) === heading) children |= 1 << heading;
    }
    return children;
  }
}

/** The difficulty is log10 of the solution's complexity times, for each branch, one more than its own. Linear time. */
export function measureDifficulty(grid: Grid, solution: Path): Difficulty {
  const space = spaceOf(grid);
  const branches = new Branches(space, solution);
  const trunk = new Hallway();
  let [difficulty, decisionPoints] = [0, 0];
  let last: Cell | undefined;
  for (const cell of solution) {
    const index = indexOf(grid, cell);
    for (let open = branches.childrenOf(index); open !== 0; open &= open - 1)
      difficulty += Math.log10(1 + branches.complexityFrom(index, firstHeading(open)));
    if (last) {
      if (countMoves(space.exitsOf(indexOf(grid, last))) > (trunk.runs === 0 ? 1 : 2))
        decisionPoints++;
      trunk.add(space.topology.headingBetween(last, cell));
    }
    last = cell;
  }
  if (trunk.runs === 0) return { difficulty: 0, turns: 0, decisionPoints };
  // Rounded, since logarithms may differ in their last digit from one platform to the next.
  difficulty = Math.round(1000 * (difficulty + Math.log10(trunk.complexity))) / 1000;
  return { difficulty, turns: trunk.runs - 1, decisionPoints };
}
