import { MazeError } from '../errors/maze-error.js';
import { cannotHonour } from '../errors/options.js';
import type { Grid } from '../grid/grid.js';
import type { TimeLimit } from '../search/deadline.js';
import type { SolveOptions } from '../search/request.js';
import { type SolverName, solvers } from '../solvers/table.js';
import { changesSince } from './mirror.js';
import type { Ticket } from './path-request.js';
import { Planner } from './planner.js';
import {
  checkPort,
  type Instruction,
  listen,
  onMessages,
  type PlannerPort,
  post,
  type Reply,
} from './port.js';

/** After so many answers that an edit overtook on their way, this thread searches itself. */
const MOST_LATE_ANSWERS = 8;

let planners = 0;

/** A `Planner` whose searches run in a worker that has called `servePlanners`. Edits follow by themselves. */
export class WorkerPlanner extends Planner {
  readonly #id = ++planners;
  readonly #port: PlannerPort;
  readonly #stops: (() => void)[];
  readonly #ids = new Map<Ticket, number>();
  readonly #asked = new Map<number, { ticket: Ticket; lateAnswers: number }>();
  #requests = 0;
  /** As of the worker's copy. */
  #revision = -1;
  #failure: MazeError | undefined;

  constructor(grid: Grid, worker: PlannerPort, defaults: Partial<SolveOptions> = {}) {
    super(grid, defaults);
    checkPort(worker);
    this.#port = worker;
    const onEnd = (event: unknown): void => {
      const { message = 'it ended, or could not be loaded' } = Object(event) as Partial<Error>;
      this.#stop(new MazeError('thread-failed', `the planner's worker failed: ${message}`));
    };
    this.#stops = [
      onMessages(worker, (planner, reply) => {
        if (planner === this.#id) this.#receive(reply as Reply);
      }),
      ...['error', 'exit', 'close'].map((type) => listen(worker, type, onEnd)),
    ];
    this.#sendEdits();
  }

  override get pending(): number {
    return this.#ids.size;
  }

  /** It only passes on the edits, which saves the worker from answering for an old grid. */
  override advance(limit: TimeLimit = {}): void {
    super.advance(limit);
    for (const ticket of this.#ids.keys()) ticket.isWaiting();
    this.#sendEdits();
  }

  /** Cancels its requests, and frees the worker's copy of the grid. The worker itself goes on. */
  close(): void {
    for (const ticket of this.#ids.keys()) ticket.cancel();
    this.#send({ close: true });
    this.#stop(new MazeError('cancelled', 'the planner was closed'));
  }

  /** @internal */
  protected override accept(ticket: Ticket): void {
    if (this.#failure) throw this.#failure;
    const solver = ticket.order.solver.name as SolverName;
    if (solvers[solver] !== ticket.order.solver)
      throw cannotHonour('a worker', 'a solver of your own', 'no function can be sent to it');
    const ask = ++this.#requests;
    this.#sendEdits();
    this.#send({
      ask,
      solver,
      options: { ...ticket.options, solver: undefined, signal: undefined },
    });
    this.#ids.set(ticket, ask);
    this.#asked.set(ask, { ticket, lateAnswers: 0 });
  }

  /** @internal */
  protected override forget(ticket: Ticket): void {
    const id = this.#ids.get(ticket);
    if (id === undefined) return;
    this.#ids.delete(ticket);
    this.#asked.delete(id);
    this.#send({ forget: id });
  }

  #receive(reply: Reply): void {
    const asked = this.#asked.get(reply.id);
    this.#sendEdits();
    if (!asked?.ticket.isWaiting()) return;
    if ('code' in reply) asked.ticket.fail(new MazeError(reply.code, reply.message));
    else if (reply.revision === this.grid.revision) asked.ticket.settle(reply.result);
    else if (++asked.lateAnswers < MOST_LATE_ANSWERS) this.#send({ again: reply.id });
    else {
      this.queue.add(asked.ticket);
      super.advance();
    }
  }

  #sendEdits(): void {
    const { revision } = this.grid;
    if (revision === this.#revision || this.#failure) return;
    this.#send({ changes: changesSince(this.grid, this.#revision), revision });
    this.#revision = revision;
  }

  #send(instruction: Instruction): void {
    if (!this.#failure) post(this.#port, this.#id, instruction);
  }

  #stop(failure: MazeError): void {
    this.#failure ??= failure;
    for (const stop of this.#stops) stop();
    for (const ticket of this.#ids.keys()) ticket.fail(failure);
  }
}
