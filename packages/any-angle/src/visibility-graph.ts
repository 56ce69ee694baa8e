import { doubled } from '@mazeworks/core/internal/collections';
import { EXITS, HANDS, INWARD_X, INWARD_Y } from './corners.js';
import type { FloorPlan } from './floor-plan.js';
import type { Point } from './place.js';
import { Seen, type Sight } from './sight.js';

/** A node is a corner on one hand. Its number is twice the corner's, plus the hand. */
export const enum Node {
  X,
  Y,
  FirstEdge,
  EndEdge,
  /** Of the floor plan, when its edges were last known to be right. It is 0 while it has none. */
  Version,
  Size,
}

/**
 * A turn says how far a heading has come round a corner: it is the heading's part along the way into the obstacle.
 * A taut path leaves a corner with at least the turn with which it came.
 */
export const enum Edge {
  Target,
  Length,
  TurnOut,
  TurnIn,
  Size,
}

/** At 256 MB the edges are forgotten, and found again as they are needed. */
const MOST_EDGE_NUMBERS = 2 ** 25;

/**
 * The sparse visibility graph (Oh and Leong, 2017): the lines that graze a corner at both ends. A node's edges are found
 * when a search first asks for them, and again after an edit to what it sees.
 */
export class VisibilityGraph {
  nodes = new Int32Array(64 * Node.Size);
  nodeCount = 0;
  /** Those of one node lie together, with the greatest turn first. */
  edges = new Float64Array(64 * Edge.Size);
  /** The lines of the last `linesFrom`, as edges without a `TurnOut`. */
  lines = new Float64Array(64 * Edge.Size);
  readonly #plan: FloorPlan;
  readonly #sight: Sight;
  /** By lattice point: one more than its first node, or 0. */
  readonly #nodesAt: Int32Array;
  #boxes = new Int32Array(64 * 4);
  #edgesEnd = 0;
  #staleEdges = 0;

  constructor(plan: FloorPlan, sight: Sight) {
    this.#plan = plan;
    this.#sight = sight;
    this.#nodesAt = new Int32Array(plan.walls.length);
  }

  pointOf(node: number): Point {
    const at = node * Node.Size;
    return { x: this.nodes[at + Node.X], y: this.nodes[at + Node.Y] };
  }

  /** Finds the lines from a point that graze a corner, and returns where they end in `lines`. */
  linesFrom(x: number, y: number, sectors: number): number {
    const { walls, cols } = this.#plan;
    this.#sight.look(x, y, sectors);
    const { seen, size } = this.#sight;
    while (this.lines.length < 2 * size) this.lines = doubled(this.lines);
    const { lines } = this;
    let end = 0;
    for (let at = 0; at < size; at += Seen.Size) {
      const cornerX = seen[at + Seen.X];
      const cornerY = seen[at + Seen.Y];
      const point = cornerY * (cols + 1) + cornerX;
      const hand = HANDS[16 * seen[at + Seen.Sector] + walls[point]];
      if (hand < 0) continue;
      const across = cornerX - x;
      const down = cornerY - y;
      const length = Math.sqrt(across * across + down * down);
      lines[end + Edge.Target] = (this.#nodesAt[point] || this.#add(cornerX, cornerY)) - 1 + hand;
      lines[end + Edge.Length] = length;
      lines[end + Edge.TurnIn] = turnOf(walls[point], across, down, length);
      end += Edge.Size;
    }
    return end;
  }

  /** Makes a node's edges right. Any of the arrays may be replaced. */
  refresh(node: number): void {
    const at = node * Node.Size;
    const since = this.nodes[at + Node.Version];
    const [left, top, right, bottom] = since ? this.#boxes.subarray(4 * node, 4 * node + 4) : [];
    if (!since || this.#plan.hasChanged({ left, top, right, bottom }, since)) {
      if (since)
        this.#staleEdges += this.nodes[at + Node.EndEdge] - this.nodes[at + Node.FirstEdge];
      this.#findEdges(node);
    }
    this.nodes[at + Node.Version] = this.#plan.version;
  }

  #findEdges(node: number): void {
    const at = node * Node.Size;
    const x = this.nodes[at + Node.X];
    const y = this.nodes[at + Node.Y];
    const walls = this.#plan.walls[y * (this.#plan.cols + 1) + x];
    const size = this.linesFrom(x, y, EXITS[2 * walls + (node & 1)]);
    const first = this.#reserve(size);
    const { nodes, edges, lines } = this;
    const order: number[] = [];
    for (let line = 0; line < size; line += Edge.Size) {
      const target = lines[line + Edge.Target] * Node.Size;
      const [across, down] = [nodes[target + Node.X] - x, nodes[target + Node.Y] - y];
      lines[line + Edge.TurnOut] = turnOf(walls, across, down, lines[line + Edge.Length]);
      order.push(line);
    }
    order.sort((a, b) => lines[b + Edge.TurnOut] - lines[a + Edge.TurnOut]);
    let end = first;
    for (const line of order)
      for (let field = 0; field < Edge.Size; field++) edges[end++] = lines[line + field];
    nodes[at + Node.FirstEdge] = first;
    nodes[at + Node.EndEdge] = end;
    const { left, top, right, bottom } = this.#sight.box;
    this.#boxes.set([left, top, right, bottom], 4 * node);
  }

  #reserve(size: number): number {
    const isFull = this.#edgesEnd + size > this.edges.length;
    if (
      isFull &&
      (this.edges.length >= MOST_EDGE_NUMBERS || 2 * this.#staleEdges > this.#edgesEnd)
    ) {
      for (let node = 0; node < this.nodeCount; node++)
        this.nodes[node * Node.Size + Node.Version] = 0;
      this.#edgesEnd = this.#staleEdges = 0;
    }
    while (this.#edgesEnd + size > this.edges.length) this.edges = doubled(this.edges);
    return (this.#edgesEnd += size) - size;
  }

  #add(x: number, y: number): number {
    const first = this.nodeCount;
    if (first * Node.Size === this.nodes.length) {
      this.nodes = doubled(this.nodes);
      this.#boxes = doubled(this.#boxes);
    }
    for (; this.nodeCount < first + 2; this.nodeCount++) {
      this.nodes[this.nodeCount * Node.Size + Node.X] = x;
      this.nodes[this.nodeCount * Node.Size + Node.Y] = y;
    }
    return (this.#nodesAt[y * (this.#plan.cols + 1) + x] = first + 1);
  }
}

function turnOf(walls: number, across: number, down: number, length: number): number {
  return (across * INWARD_X[walls] + down * INWARD_Y[walls]) / length;
}
