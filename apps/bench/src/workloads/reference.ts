import type { Cell } from '@mazeworks/core';
import FlatQueue from 'flatqueue';
import { COL_STEP, entryCosts, legalMoves, ROW_STEP } from './moves.js';
import type { Ends, Workload } from './workload.js';

/** Plain searches that share no code with the solvers. */
export class Reference {
  readonly #cols: number;
  readonly #moves: Uint8Array;
  readonly #steps: number[];
  readonly #weights: Float64Array | undefined;
  /** Absent where every move costs 1. */
  readonly #costs: Float64Array | undefined;
  /** A cell is seen if it has this search's stamp, so a short search clears nothing. */
  readonly #stamps: Uint8Array;
  #stamp = 0;

  constructor(terrain: Pick<Workload, 'grid' | 'diagonal'>) {
    const { cols, weighted } = terrain.grid;
    this.#cols = cols;
    this.#moves = legalMoves(terrain);
    this.#steps = ROW_STEP.map((rowStep, heading) => rowStep * cols + COL_STEP[heading]);
    this.#stamps = new Uint8Array(this.#moves.length);
    if (weighted) this.#weights = entryCosts(terrain);
    if (weighted || terrain.diagonal) this.#costs = new Float64Array(this.#moves.length);
  }

  /** The cost of a cheapest path, or Infinity. */
  cheapest({ starts, goals }: Ends): number {
    const sources = starts.map(this.#indexOf);
    const targets = new Set(goals.map(this.#indexOf));
    if (this.#costs) return this.#dijkstra(sources, targets, this.#costs);
    let moves = 0;
    for (const layer of this.#layers(sources)) {
      if (layer.some((cell) => targets.has(cell))) return moves;
      moves++;
    }
    return Infinity;
  }

  /** The cells that take exactly so many moves to reach. */
  cellsAt(start: Cell, moves: number): Cell[] {
    const cols = this.#cols;
    for (const layer of this.#layers([this.#indexOf(start)])) {
      if (moves-- > 0) continue;
      return layer.map((cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
    }
    return [];
  }

  readonly #indexOf = ({ row, col }: Cell): number => row * this.#cols + col;

  #newStamp(): number {
    if (this.#stamp === 255) this.#stamps.fill(0);
    return (this.#stamp = (this.#stamp % 255) + 1);
  }

  /** Breadth-first search, a layer at a time. */
  *#layers(sources: number[]): Generator<number[]> {
    const [stamps, stamp] = [this.#stamps, this.#newStamp()];
    for (const source of sources) stamps[source] = stamp;
    for (let layer = sources; layer.length > 0;) {
      yield layer;
      const following: number[] = [];
      for (const cell of layer) {
        for (let open = this.#moves[cell], heading = 0; open > 0; open >>= 1, heading++) {
          const next = cell + this.#steps[heading];
          if (!(open & 1) || stamps[next] === stamp) continue;
          stamps[next] = stamp;
          following.push(next);
        }
      }
      layer = following;
    }
  }

  #dijkstra(sources: number[], targets: Set<number>, costs: Float64Array): number {
    const [stamps, stamp] = [this.#stamps, this.#newStamp()];
    const queue = new FlatQueue();
    const offer = (cell: number, cost: number): void => {
      if (stamps[cell] === stamp && cost >= costs[cell]) return;
      stamps[cell] = stamp;
      costs[cell] = cost;
      queue.push(cell, cost);
    };
    for (const source of sources) offer(source, 0);
    for (let cost; (cost = queue.peekValue()) !== undefined;) {
      const cell = queue.pop() as number;
      if (cost > costs[cell]) continue;
      if (targets.has(cell)) return cost;
      for (let open = this.#moves[cell], heading = 0; open > 0; open >>= 1, heading++) {
        if (!(open & 1)) continue;
        const next = cell + this.#steps[heading];
        offer(next, cost + (heading < 4 ? 1 : Math.SQRT2) * (this.#weights?.[next] ?? 1));
      }
    }
    return Infinity;
  }
}
