import { NONE } from './graph.js';

/** One agent's time on a cell, from its first step there to its last. */
export const enum Stay {
  From,
  To,
  Agent,
  Size,
}

/** The end of a last stay. It is still a small integer to V8. */
export const FOREVER = 2 ** 30 - 2;
const NO_STAYS: readonly number[] = [0].slice(1);

/** Who is on each cell when. */
export class Timetable {
  readonly #stays: (number[] | undefined)[];

  constructor(cells: number) {
    this.#stays = new Array<number[] | undefined>(cells).fill(undefined);
  }

  /** In order of time. */
  staysOn(cell: number): readonly number[] {
    return this.#stays[cell] ?? NO_STAYS;
  }

  holderOf(cell: number, time: number): number {
    const stays = this.staysOn(cell);
    const at = firstAfter(stays, time) - Stay.Size;
    return at >= 0 && stays[at + Stay.To] >= time ? stays[at + Stay.Agent] : NONE;
  }

  add(agent: number, path: Int32Array): void {
    for (let from = 0, to = 0; from < path.length; from = ++to) {
      while (to + 1 < path.length && path[to + 1] === path[from]) to++;
      const stays = (this.#stays[path[from]] ??= []);
      let at = stays.push(0, 0, 0) - Stay.Size;
      for (; at > 0 && stays[at - Stay.Size + Stay.From] > from; at -= Stay.Size)
        for (let field = 0; field < (Stay.Size as number); field++)
          stays[at + field] = stays[at + field - Stay.Size];
      stays[at + Stay.From] = from;
      stays[at + Stay.To] = to + 1 === path.length ? FOREVER : to;
      stays[at + Stay.Agent] = agent;
    }
  }

  remove(path: Int32Array): void {
    for (let time = 0; time < path.length; time++) {
      if (time > 0 && path[time] === path[time - 1]) continue;
      const stays = this.#stays[path[time]] as number[];
      for (let at = firstAfter(stays, time); at < stays.length; at++)
        stays[at - Stay.Size] = stays[at];
      stays.pop();
      stays.pop();
      stays.pop();
    }
  }
}

/** Binary search for the first stay that begins after a time. */
export function firstAfter(stays: readonly number[], time: number): number {
  let low = 0;
  for (let high = (stays.length / Stay.Size) | 0; low < high;) {
    const middle = (low + high) >> 1;
    if (stays[middle * Stay.Size + Stay.From] > time) high = middle;
    else low = middle + 1;
  }
  return low * Stay.Size;
}
