import { type Cell, type Direction, type Grid, Run } from '@mazeworks/core';
import type { Ends } from './course.js';
import type { Knowledge } from './display.js';
import { type Commands, mouseCommands } from './mouse.js';
import type { Statistics } from './scoreboard.js';
import { Simulator } from './simulator.js';

/** One move or turn, and where it left the mouse. */
export interface MouseStep {
  readonly action: 'move' | 'turn';
  readonly cell: Cell;
  readonly heading: Direction;
}

export interface ExploreResult extends Statistics {
  /** It is `not-reached` only if there is no way. */
  readonly status: 'reached' | 'not-reached';
  /** Every cell that the mouse stood on, in order. */
  readonly walk: readonly Cell[];
  /** The cells of its best run. */
  readonly path: readonly Cell[] | null;
}

class Exploration extends Run<MouseStep, ExploreResult> {
  readonly #simulator: Simulator;
  readonly #commands: Commands;
  /** The next command that moves the mouse, and the last. */
  #pending: string | undefined;
  #last = '';

  constructor(grid: Grid, ends: Ends) {
    super();
    this.#simulator = new Simulator(grid, ends);
    this.#commands = mouseCommands(ends);
    this.#think(undefined);
  }

  get knowledge(): Knowledge {
    return this.#simulator.knowledge;
  }

  protected get finished(): boolean {
    return this.#pending === undefined;
  }

  protected work(): number {
    this.#last = this.#pending as string;
    this.#think(this.#simulator.execute(this.#last));
    return 1;
  }

  #think(response: string | undefined): void {
    let next = this.#commands.next(response);
    while (!next.done && !/^(move|turn)/.test(next.value))
      next = this.#commands.next(this.#simulator.execute(next.value));
    this.#pending = next.done ? undefined : next.value;
  }

  protected lastStep(): MouseStep {
    const { cell, heading } = this.#simulator;
    return { action: this.#last.startsWith('move') ? 'move' : 'turn', cell, heading };
  }

  protected conclude(): ExploreResult {
    const { walk, path, statistics } = this.#simulator;
    return { status: path ? 'reached' : 'not-reached', ...statistics, walk, path };
  }
}

/** Our own mouse in a maze that it does not know. It finds the goal, proves which run is best, and makes that run. */
export function explore(
  grid: Grid,
  ends: Ends = {},
): Run<MouseStep, ExploreResult> & { readonly knowledge: Knowledge } {
  return new Exploration(grid, ends);
}
