import { MazeError } from '../errors/maze-error.js';
import type { Grid } from '../grid/grid.js';
import { deadlineOf } from '../search/deadline.js';
import { plainResult } from '../search/plain-result.js';
import { nextTask } from '../search/run.js';
import { solvers } from '../solvers/table.js';
import { Order } from './job.js';
import { type Client, JobQueue } from './job-queue.js';
import { applyChanges, type Changes, mirrorOf } from './mirror.js';
import {
  checkPort,
  type Instruction,
  onMessages,
  type PlannerPort,
  post,
  type Reply,
} from './port.js';

/** Edits are read between slices, and an answer that misses one is wasted. */
const SLICE = { ms: 4 };

/** In a worker: does the searches of each `WorkerPlanner` that is given this worker. Pass `self`, or Node's `parentPort`. */
export function servePlanners(port: PlannerPort): void {
  checkPort(port);
  const servers = new Map<number, Server>();
  onMessages(port, (planner, message) => {
    const instruction = message as Instruction;
    const reply = (answer: Reply): void => {
      post(port, planner, answer);
    };
    if ('close' in instruction) servers.delete(planner);
    else if (servers.has(planner)) servers.get(planner)?.obey(instruction);
    else if ('changes' in instruction) servers.set(planner, new Server(instruction, reply));
  });
}

class Server {
  readonly #grid: Grid;
  readonly #queue: JobQueue;
  readonly #clients = new Map<number, Client>();
  readonly #reply: (reply: Reply) => void;
  /** That of the other thread's grid. */
  #revision: number;
  #isWorking = false;

  constructor(first: { changes: Changes; revision: number }, reply: (reply: Reply) => void) {
    this.#grid = mirrorOf(first.changes);
    this.#revision = first.revision;
    this.#queue = new JobQueue(this.#grid);
    this.#reply = reply;
  }

  obey(instruction: Exclude<Instruction, { close: true }>): void {
    if ('changes' in instruction) {
      applyChanges(this.#grid, instruction.changes);
      this.#revision = instruction.revision;
    } else if ('ask' in instruction) {
      const { ask, options, solver } = instruction;
      this.#clients.set(
        ask,
        this.#clientOf(ask, new Order(this.#grid, { ...options, solver: solvers[solver] })),
      );
      this.#enqueue(ask);
    } else if ('again' in instruction) {
      this.#enqueue(instruction.again);
    } else {
      this.#queue.delete(this.#clients.get(instruction.forget) as Client);
      this.#clients.delete(instruction.forget);
    }
  }

  #clientOf(id: number, order: Order): Client {
    return {
      order,
      isWaiting: () => true,
      settle: (result) => {
        this.#reply({ id, result: plainResult(result), revision: this.#revision });
      },
      fail: (error) => {
        const code = error instanceof MazeError ? error.code : 'thread-failed';
        this.#reply({ id, code, message: (error as Error).message });
      },
    };
  }

  #enqueue(id: number): void {
    this.#queue.add(this.#clients.get(id) as Client);
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    while (this.#queue.size > 0) {
      this.#queue.advance(deadlineOf('a worker', SLICE));
      await nextTask();
    }
    this.#isWorking = false;
  }
}
