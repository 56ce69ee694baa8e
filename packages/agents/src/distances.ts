import { Bit } from '@mazeworks/core/internal';
import type { Graph, Guide } from './graph.js';

/** By the difference of two codes, plus 3. */
const SLOPES = Int8Array.of(0, 1, -1, 0, 1, -1, 0);
const CELLS_A_PAUSE = 4096;
const CELLS_A_STEP = 16;

/**
 * Each agent's distance from every cell to its goal. Neighbours differ by at most 1, so the distance
 * modulo 3 tells which is nearer, and that takes two bits a cell.
 */
export class Distances implements Guide {
  /** From each agent's start, or -1 if it cannot get there. */
  readonly shortest: Int32Array;
  readonly #graph: Graph;
  readonly #goals: Int32Array;
  readonly #tables: Uint8Array;
  readonly #stride: number;

  static bytesFor(cells: number, agents: number): number {
    return Math.ceil(cells / 4) * agents;
  }

  constructor(graph: Graph, goals: Int32Array) {
    this.#graph = graph;
    this.#goals = goals;
    this.#stride = Distances.bytesFor(graph.size, 1);
    this.#tables = new Uint8Array(this.#stride * goals.length);
    this.shortest = new Int32Array(goals.length).fill(-1);
  }

  slope(agent: number, from: number, to: number): number {
    const tables = this.#tables;
    const table = agent * this.#stride;
    const before = (tables[table + (from >> 2)] >> (2 * (from & 3))) & 3;
    const after = (tables[table + (to >> 2)] >> (2 * (to & 3))) & 3;
    return SLOPES[after - before + 3];
  }

  isGoal(agent: number, cell: number): boolean {
    return this.#goals[agent] === cell;
  }

  /** A breadth-first search from each goal. It yields how many steps of work it has done. */
  *measure(starts: Int32Array): Generator<number, void> {
    const words = new Uint32Array(this.#stride);
    const codes = new Uint8Array(words.buffer);
    const queue = new Int32Array(this.#graph.size);
    for (const [agent, goal] of this.#goals.entries()) {
      codes[(queue[0] = goal)] = 1;
      let paid = 0;
      for (let head = 0, tail = 1, distance = 0; head < tail; distance++) {
        if (codes[starts[agent]] && this.shortest[agent] < 0) this.shortest[agent] = distance;
        const end = tail;
        tail = (this.#graph.squaresAcross ? spreadOnSquares : spread)(
          this.#graph,
          codes,
          queue,
          head,
          end,
          1 + ((distance + 1) % 3),
        );
        head = end;
        if (head - paid < CELLS_A_PAUSE) continue;
        yield (head - paid) / CELLS_A_STEP;
        paid = head;
      }
      pack(words, this.#tables.subarray(agent * this.#stride));
      yield 1 + words.length / CELLS_A_STEP;
    }
  }
}

/** Gives the code to the new neighbours of one level, and returns the queue's new end. */
function spread(
  graph: Graph,
  codes: Uint8Array,
  queue: Int32Array,
  head: number,
  end: number,
  code: number,
): number {
  let tail = end;
  for (; head < end; head++) {
    for (let cell = queue[head], exits = graph.exitsOf(cell); exits !== 0; exits &= exits - 1) {
      const next = graph.next(cell, exits);
      if (codes[next] === 0) codes[(queue[tail++] = next)] = code;
    }
  }
  return tail;
}

/** The same, unrolled. Most of a first plan's time is spent here. */
const spreadOnSquares: typeof spread = (graph, codes, queue, head, end, code) => {
  const { exits: all, squaresAcross: cols } = graph;
  let tail = end;
  for (; head < end; head++) {
    const cell = queue[head];
    const exits = all[cell];
    if (exits & Bit.North && codes[cell - cols] === 0) codes[(queue[tail++] = cell - cols)] = code;
    if (exits & Bit.East && codes[cell + 1] === 0) codes[(queue[tail++] = cell + 1)] = code;
    if (exits & Bit.West && codes[cell - 1] === 0) codes[(queue[tail++] = cell - 1)] = code;
    if (exits & Bit.South && codes[cell + cols] === 0) codes[(queue[tail++] = cell + cols)] = code;
  }
  return tail;
};

/** Four codes to a byte. It leaves the words cleared. */
function pack(words: Uint32Array, table: Uint8Array): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    table[at] = word | (word >> 6) | (word >> 12) | (word >> 18);
  }
  words.fill(0);
}
