import type { Grid } from '../grid/grid.js';
import { expectManyQueries } from '../search/forecast.js';
import type { SolveResult } from '../search/result.js';
import { Scratch } from '../search/scratch.js';
import { Job, type Order } from './job.js';

/** Whoever waits for an order. */
export interface Client {
  readonly order: Order;
  /** Asked before each piece of work. */
  isWaiting(): boolean;
  settle(result: SolveResult): void;
  fail(error: unknown): void;
}

/** First come, first served. Only the first has a search, so the rest take no more memory than their options. */
export class JobQueue {
  readonly #scratch: Scratch;
  readonly #clients = new Set<Client>();
  /** It is kept, since a new one would pass over all that were deleted. */
  #rest = this.#clients.values();
  #active: { readonly client: Client; readonly job: Job } | undefined;

  constructor(grid: Grid) {
    this.#scratch = new Scratch(grid);
    expectManyQueries(this.#scratch);
  }

  get size(): number {
    return this.#clients.size;
  }

  add(client: Client): void {
    if (this.size === 0) this.#rest = this.#clients.values();
    this.#clients.add(client);
  }

  delete(client: Client): void {
    this.#clients.delete(client);
    if (this.#active?.client === client) this.#active = undefined;
  }

  /** It always does a little, so that no limit is too short. */
  advance(isLate: () => boolean): void {
    for (let isFirst = true; this.size > 0 && (isFirst || !isLate()); isFirst = false) {
      const { client, job } = (this.#active ??= this.#begin());
      try {
        const result = client.isWaiting() && job.work(isFirst);
        if (result === undefined) continue;
        this.delete(client);
        if (result) client.settle(result);
      } catch (error) {
        this.delete(client);
        client.fail(error);
      }
    }
  }

  #begin(): { client: Client; job: Job } {
    const client = this.#rest.next().value as Client;
    return { client, job: new Job(client.order, this.#scratch) };
  }
}
