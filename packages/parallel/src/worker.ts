// The stages of a search, as Piscina runs them. All of their state is in the shared memory.
import {
  type Band,
  Board,
  FrontOutcome,
  concatenate,
  type Journey,
  type Memory,
  sharedKernel,
  type Side,
  type Work,
} from '@mazeworks/core/internal';
import { move } from 'piscina';
import { complete } from './complete.js';

const BLOCKS_IN_A_TURN = 256;

/** What every task of one search is given. */
export interface Job {
  readonly memory: Memory;
  readonly journey: Journey;
  readonly lanes: number;
  /** One shared counter: the cells dealt with so far. */
  readonly visited: Uint32Array;
  /** One shared flag: the fronts must stop. */
  readonly halt: Int32Array;
}

/** Tasks that run at the same time have different lanes, each with a bench of its own. */
export type Task<Input> = Job & { readonly lane: number; readonly input: Input };

/** Bands that several lanes work through, each taking the next as it comes free. */
export interface Pile {
  readonly bands: readonly Band[];
  /** One shared counter: the bands taken so far. */
  readonly taken: Int32Array;
}

function stage<Input, Result>(
  work: (board: Board, input: Input, job: Job) => Work<Result>,
): (task: Task<Input>) => Result {
  return (task) => {
    const board = new Board(sharedKernel(task.memory), task.journey, task.lane, task.lanes);
    return complete(work(board, task.input, task), (cells) => Atomics.add(task.visited, 0, cells));
  };
}

function bandStage<Result>(
  work: (board: Board, band: Band) => Work<Result>,
): (task: Task<Pile>) => Result[] {
  return stage(function* (board, { bands, taken }: Pile) {
    const results = [];
    for (let next; (next = Atomics.add(taken, 0, 1)) < bands.length;)
      results.push(yield* work(board, bands[next]));
    return results;
  });
}

export const fill = bandStage((board, band) => board.fill(band));
export const chaseWithin = bandStage((board, band) => board.chaseWithin(band));
export const chaseAcross = bandStage((board, band) => board.chaseAcross(band));
export const walkCorridor = stage(function* (board) {
  const pieces = yield* board.walkCorridor();
  return pieces && handOver(pieces);
});

export const clearMarks = bandStage((board, band) => board.clearMarks(band, false));
export const clearMarksAfterChase = bandStage((board, band) => board.clearMarks(band, true));
export const beginFronts = stage((board) => board.beginFronts());

/** Neither front ever waits for the other, so one that dies cannot hold the other up. */
export const runFront = stage(function* (board, side: Side, { halt }): Work<FrontOutcome> {
  let outcome = FrontOutcome.Running;
  while (outcome === FrontOutcome.Running && Atomics.load(halt, 0) === 0) {
    outcome = yield* board.advanceFront(side, BLOCKS_IN_A_TURN);
  }
  Atomics.store(halt, 0, 1);
  return outcome;
});

export const traceContact = stage(function* (board, side: Side) {
  return handOver(yield* board.traceContact(side));
});

function handOver(pieces: Uint8Array[]): Uint8Array {
  return move(concatenate(pieces)) as unknown as Uint8Array;
}
