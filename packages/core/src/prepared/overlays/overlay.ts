import type { PathBuilder } from '../../paths/path-builder.js';

/**
 * A graph of a few of a grid's cells that keeps every distance. A cheapest path is either direct, or
 * enters the graph at a node near its start and leaves it at one near its goal.
 */
export interface Overlay {
  readonly nodeCount: number;
  /** A cost may be out by the rounding of a sum this large. It is 0 where nothing cancels. */
  readonly roundingScale: number;
  /** Gives every edge from at least one of its ends, with its cost each way. */
  forEachEdge(node: number, visit: (other: number, there: number, back: number) => void): void;
  /** Gives the nodes by which a path from or to a cell may pass, with the cost between the two. */
  forEachAccess(cell: number, isStart: boolean, visit: (node: number, cost: number) => void): void;
  /** The cost of a way that needs no edge, or Infinity. */
  direct(start: number, goal: number): number;
  /** Whether no way through the graph can beat a direct one that exists. */
  isDirectBest(start: number, goal: number): boolean;
  writeDirect(start: number, goal: number, writer: PathBuilder): void;
  /** From a start to the node, or from the node to a goal. */
  writeAccess(cell: number, isStart: boolean, node: number, writer: PathBuilder): void;
  writeEdge(from: number, to: number, writer: PathBuilder): void;
}
