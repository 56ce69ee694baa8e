import { anyStorageOf, type Grid } from '../grid/grid.js';
import { type Cell, cellAt } from '../topology/cell.js';
import { Bit, firstHeading } from '../topology/square.js';
import { Topology } from '../topology/topology.js';
import { CostModel } from './cost-model.js';
import { type Distance, distanceTo, type Heuristic } from './heuristics.js';
import { type MoveList, NO_HEADING, type Space } from './space.js';

/**
 * A grid as a space: a topology, a cost model, and what the rules allow. Each rule makes a copy in
 * which it replaces the members that it changes. A state is a cell's number, above any `facingBits`.
 */
export interface GridSpace extends Space {
  readonly grid: Grid;
  readonly topology: Topology;
  readonly costs: Pick<CostModel, 'least' | 'into'>;
  /** How many low bits of a state say where the unit faces. */
  readonly facingBits: number;
  /** Every exit has one that leads back. */
  readonly isSymmetric: boolean;
  /** A bit for each heading that may be taken from a cell where the unit fits. */
  readonly exitsOf: (cell: number) => number;
  /** Whether the unit can stand on a cell. */
  readonly fits: (cell: number) => boolean;
  /** Whether it can also be put down there, clear of anything that it must not enter. */
  readonly isVacant: (cell: number) => boolean;
  /** Whether it may leave a cell by a move that has no heading. Without this it always may. */
  readonly mayJump?: (cell: number) => boolean;
  /** Adds the moves without a heading that lead into a cell, each turned about. */
  readonly addJumpsInto?: (cell: number, moves: MoveList) => void;
  /** The states in which the unit may begin on a cell. */
  readonly startsAt: (cell: number) => number[];
  readonly distanceTo: (targets: readonly Cell[], heuristic: Heuristic) => Distance;
  /** A consistent estimate of the cost from a cell to the nearest goal. */
  estimateTo(goals: readonly number[], heuristic: Heuristic): (cell: number) => number;
}

export function topologyOf(grid: Grid): Topology {
  return new Topology(grid, anyStorageOf(grid).shaped?.graph);
}

/** A grid under no rule. */
export function spaceOf(grid: Grid): GridSpace {
  const { cells, shaped, weights } = anyStorageOf(grid);
  const topology = topologyOf(grid);
  const exits = shaped?.exits ?? cells;
  const mask = shaped ? 255 : Bit.Exits;
  const isOpen = (cell: number): boolean => !(cells[cell] & Bit.Solid);
  return {
    grid,
    topology,
    costs: new CostModel(topology, weights),
    stateCount: cells.length,
    facingBits: 0,
    isSymmetric: true,
    exitsOf: (cell) => exits[cell] & mask,
    fits: isOpen,
    isVacant: isOpen,
    movesFrom,
    undo: (cell, heading) => topology.next(cell, heading ^ 2),
    startsAt: (cell) => [cell],
    distanceTo: (targets, heuristic) => distanceTo(topology, targets, heuristic),
    estimateTo,
  };
}

/** North, east, south and west, then the diagonals clockwise from northeast. */
function movesFrom(this: GridSpace, cell: number, moves: MoveList, arrival: number): void {
  const { topology, costs: costModel } = this;
  // A list always has room for the eight headings.
  const { states, costs, headings } = moves;
  let count = 0;
  // Leaving out the way back makes a corridor one turn of this loop, which predicts well.
  for (let open = this.exitsOf(cell) & ~(1 << (arrival ^ 2)); open !== 0; open &= open - 1) {
    const heading = firstHeading(open);
    const next = topology.next(cell, heading);
    states[count] = next;
    costs[count] = costModel.into(next, heading);
    headings[count++] = heading;
  }
  moves.count = count;
}

function estimateTo(
  this: GridSpace,
  goals: readonly number[],
  heuristic: Heuristic,
): (cell: number) => number {
  const {
    topology,
    costs: { least },
  } = this;
  const { cols } = topology;
  const distance = this.distanceTo(
    goals.map((goal) => cellAt(topology, goal)),
    heuristic,
  );
  return (cell) => {
    const row = (cell / cols) | 0;
    return least * distance(row, cell - row * cols);
  };
}

/** The same moves, taken backwards. A cost from a start is then the cost of reaching it. There must be no `facingBits`. */
export function reversed(space: GridSpace): GridSpace {
  const { topology, costs, isSymmetric, exitsOf, fits, addJumpsInto } = space;
  /** A bit for each heading toward a cell from which this one can be entered. */
  const entrancesOf = (cell: number): number => {
    let entrances = 0;
    for (let heading = 0; heading < NO_HEADING; heading++) {
      const from = topology.neighbor(cell, heading);
      if (from >= 0 && fits(from) && exitsOf(from) & (1 << (heading ^ 2)))
        entrances |= 1 << heading;
    }
    return entrances;
  };
  return {
    ...space,
    movesFrom(cell, moves, arrival) {
      const entrances = isSymmetric ? exitsOf(cell) : entrancesOf(cell);
      moves.count = 0;
      for (let open = entrances & ~(1 << (arrival ^ 2)); open !== 0; open &= open - 1) {
        const heading = firstHeading(open);
        moves.add(topology.next(cell, heading), costs.into(cell, heading), heading);
      }
      addJumpsInto?.(cell, moves);
    },
  };
}

/** The states of a unit on a cell: one for each way that it may face. */
export function statesAt({ facingBits }: GridSpace, cell: number): number[] {
  return Array.from({ length: 1 << facingBits }, (_, facing) => (cell << facingBits) + facing);
}
