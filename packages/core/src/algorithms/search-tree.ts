import type { PathBuilder, Trail } from '../paths/path-builder.js';
import { NO_HEADING, type Space } from '../space/space.js';

const enum Bits {
  /** States are given room in pages of 32. */
  Page = 5,
  /** A table finds the pages of 2^15 states. */
  Table = 15,
}

/** The byte that a tree keeps for each state. It is 0 until the state is reached. */
export const enum Node {
  /** The heading of the move that reached it. */
  Arrival = 15,
  /** In place of a heading. */
  Start = Arrival,
  Reached = 16,
  Visited = 32,
}

/** Once this share of all states has room, a search is likely to go on to most of them. */
const SHARE_IN_PAGES = 1 / 16;
const FIRST_ROOM = 512;

type Column = Uint8Array | Int32Array | Float64Array;

/** What a tree stores beside the nodes. */
export interface Columns {
  readonly costs?: boolean;
  readonly lengths?: boolean;
}

/**
 * The best way found so far to each state. A short search costs only what it reaches, since the tree is
 * paged like virtual memory: a state's place in the arrays, its slot, comes from a two-level table.
 * A tree that grows large drops the table, and each state is then its own slot.
 */
export class SearchTree implements Trail {
  nodes: Uint8Array;
  /** These three are empty where they are not needed. */
  costs: Float64Array;
  /** The number of moves, to break ties between costs. */
  lengths: Float64Array;
  parents: Int32Array;
  /** The first state of each page, while it is paged. Page 0 stays blank, and stands for every page that has no room yet. */
  pages: number[];
  readonly #space: Space;
  #tables: (Int32Array | undefined)[] | undefined;

  constructor(space: Space, { costs, lengths }: Columns) {
    const isSmall = space.stateCount <= 2 * FIRST_ROOM;
    const room = isSmall ? space.stateCount : FIRST_ROOM;
    this.#space = space;
    this.#tables = isSmall ? undefined : new Array(Math.ceil(space.stateCount / 2 ** Bits.Table));
    this.pages = isSmall ? [] : [-1];
    this.nodes = new Uint8Array(room);
    this.costs = new Float64Array(costs ? room : 0);
    this.lengths = new Float64Array(lengths ? room : 0);
    this.parents = new Int32Array(space.undo ? 0 : room);
  }

  /** For reading. A state that has no room gets a blank slot. */
  slotOf(state: number): number {
    if (!this.#tables) return state;
    const page = this.#tables[state >> Bits.Table]?.[(state >> Bits.Page) & 1023] ?? 0;
    return page + (state & 31);
  }

  /** Lets so many more states be claimed. It may replace the arrays and move every slot. */
  makeRoom(count: number): void {
    while (this.#tables && 32 * (this.pages.length + count) > this.nodes.length) this.#grow();
  }

  /** For writing: the slot of a state, which gets one if it has none. */
  claim(state: number): number {
    if (!this.#tables) return state;
    const table = (this.#tables[state >> Bits.Table] ??= new Int32Array(1024));
    const page = (table[(state >> Bits.Page) & 1023] ||= 32 * (this.pages.push(state & ~31) - 1));
    return page + (state & 31);
  }

  /** Notes the move that reached a slot. */
  link(slot: number, parent: number, heading: number): void {
    this.nodes[slot] = Node.Reached | heading;
    if (this.parents.length > 0) this.parents[slot] = parent;
  }

  /** 0 for a state that has not been reached. */
  nodeOf(state: number): number {
    return this.nodes[this.slotOf(state)];
  }

  /** Infinity for a state that has not been reached. */
  costOf(state: number): number {
    return this.nodeOf(state) ? this.costs[this.slotOf(state)] : Infinity;
  }

  /** -1 for a start, and for a state that has not been reached. */
  parentOf(state: number): number {
    const node = this.nodeOf(state);
    const arrival = node & Node.Arrival;
    if (node === 0 || arrival === Node.Start) return -1;
    return this.#space.undo?.(state, arrival) ?? this.parents[this.slotOf(state)];
  }

  stepBack(state: number, path: PathBuilder): number {
    const arrival = this.nodeOf(state) & Node.Arrival;
    if (arrival !== Node.Start) path.write(arrival ^ 2);
    if (arrival === NO_HEADING) path.landings.push(state);
    return this.parentOf(state);
  }

  #grow(): void {
    const { stateCount } = this.#space;
    const { pages } = this;
    const staysPaged = this.nodes.length < SHARE_IN_PAGES * stateCount;
    const grown = <Items extends Column>(items: Items): Items => {
      if (items.length === 0) return items;
      const Type = items.constructor as new (length: number) => Items;
      const larger = new Type(staysPaged ? 2 * items.length : stateCount + 31);
      if (staysPaged) larger.set(items);
      else
        for (let page = 1; page < pages.length; page++)
          larger.set(items.subarray(32 * page, 32 * page + 32), pages[page]);
      return larger;
    };
    this.nodes = grown(this.nodes);
    this.costs = grown(this.costs);
    this.lengths = grown(this.lengths);
    this.parents = grown(this.parents);
    if (!staysPaged) [this.#tables, this.pages] = [undefined, []];
  }
}

/** The states from a start to this one. */
export function statesTo(tree: SearchTree, state: number): number[] {
  const states = [];
  for (; state >= 0; state = tree.parentOf(state)) states.push(state);
  return states.reverse();
}

/** The states that a tree has reached, in rising order. */
export function* statesIn(tree: SearchTree): IterableIterator<number> {
  const { pages, nodes } = tree;
  const size = pages.length > 0 ? 32 : nodes.length;
  for (const first of pages.length > 0 ? Int32Array.from(pages.slice(1)).sort() : [0])
    for (let state = first; state < first + size; state++) if (tree.nodeOf(state)) yield state;
}
