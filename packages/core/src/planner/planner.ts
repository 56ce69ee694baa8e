import type { Grid } from '../grid/grid.js';
import { deadlineOf, type TimeLimit } from '../search/deadline.js';
import { copyOptions, Defaults } from '../search/defaults.js';
import { checkQueryOptions, SOLVE, type SolveOptions } from '../search/request.js';
import { Order } from './job.js';
import { JobQueue } from './job-queue.js';
import { type Desk, type PathRequest, Ticket } from './path-request.js';

const WHO = 'a Planner';

/** Answers any number of requests a little at a time, on a grid that may be edited at any moment in between. */
export class Planner {
  readonly grid: Grid;
  /** @internal */
  protected readonly queue: JobQueue;
  readonly #defaults: Defaults;
  readonly #desk: Desk = {
    request: (options) => this.request(options),
    forget: (ticket) => {
      this.forget(ticket);
    },
  };

  /** `defaults` hold for each request that does not set them itself. They are copied now. */
  constructor(grid: Grid, defaults: Partial<SolveOptions> = {}) {
    this.#defaults = new Defaults(WHO, grid, defaults);
    this.grid = grid;
    this.queue = new JobQueue(grid);
  }

  /** How many requests have no result yet. */
  get pending(): number {
    return this.queue.size;
  }

  /** It takes the options of `solve`, and refuses now what that would refuse. */
  request(options: Partial<SolveOptions>): PathRequest {
    const given = this.#defaults.under(options);
    checkQueryOptions(WHO, this.grid, given, SOLVE);
    const copy = copyOptions(given);
    const ticket = new Ticket(this.#desk, new Order(this.grid, copy), copy);
    if (ticket.isWaiting()) this.accept(ticket);
    return ticket;
  }

  /** Works on the requests in the order in which they came. */
  advance(limit: TimeLimit = {}): void {
    this.queue.advance(deadlineOf('advance', limit));
  }

  /** @internal */
  protected accept(ticket: Ticket): void {
    this.queue.add(ticket);
  }

  /** @internal */
  protected forget(ticket: Ticket): void {
    this.queue.delete(ticket);
  }
}
