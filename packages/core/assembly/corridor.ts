// Walks in from both ends for as long as neither has a choice. If they meet, that is the only path.
// The two walks share a loop, so that one goes on while the other waits for memory.
import { byteOf, isDeadEnd, Move, writeMoves } from './bytes';

const enum Outcome {
  Walking,
  /** Both took their last step, or the goal's did not. */
  MetInStep,
  MetOutOfStep,
  /** The corridor forks or ends. */
  Stuck,
}

let moves: usize = 0;
let fromStart: usize = 0;
let fromGoal: usize = 0;
/** The exits that do not lead back. */
let startOnward: u32 = 0;
let goalOnward: u32 = 0;
let outcome = Outcome.Walking;

export function walkOutcome(): Outcome {
  return outcome;
}

export function beginWalk(
  startRow: i32,
  startCol: i32,
  goalRow: i32,
  goalCol: i32,
  table: usize,
): void {
  writeMoves((moves = table));
  fromStart = byteOf(startRow, startCol);
  fromGoal = byteOf(goalRow, goalCol);
  startOnward = goalOnward = 15;
  outcome = Outcome.Walking;
}

/**
 * Writes up to `room` headings from the start at `out`. As many of the goal's, as they are taken
 * from the start, end at `out + 2 * room`. Returns how many.
 */
export function walk(out: usize, room: usize): usize {
  const table = moves;
  let first = fromStart;
  let second = fromGoal;
  let firstOnward = startOnward;
  let secondOnward = goalOnward;
  let length: usize = 0;
  while (length < room) {
    if (first == second) {
      outcome = Outcome.MetInStep;
      break;
    }
    const firstExit = load<u8>(first) & firstOnward & 15;
    const secondExit = load<u8>(second) & secondOnward & 15;
    if (!(isDeadEnd(firstExit) & isDeadEnd(secondExit))) {
      outcome = Outcome.Stuck;
      break;
    }
    const forth = Move.of(table, first, firstExit);
    const back = Move.of(table, second, secondExit);
    store<u8>(out + length++, forth.heading);
    store<u8>(out + 2 * room - length, back.heading ^ 2);
    first += forth.step;
    if (first == second) {
      outcome = Outcome.MetOutOfStep;
      break;
    }
    second += back.step;
    firstOnward = forth.onward;
    secondOnward = back.onward;
  }
  fromStart = first;
  fromGoal = second;
  startOnward = firstOnward;
  goalOnward = secondOnward;
  return length;
}
