import type { SolverName, StepAction } from '@mazeworks/core';

/** What a run has just done. `add` is a visit that put a cell into the frontier, and `round` a visit to a start. */
export type Moment = StepAction | 'begin' | 'round' | 'add' | 'found' | 'failed';

/** How a solver is taught. Its steps, costs and frontier all come from the library. */
export interface Lesson {
  /** Pseudocode. Each line names the moments at which it is the current one. */
  readonly lines: readonly (readonly [text: string, ...moments: Moment[]])[];
  /** What the solver's list of cells is called, if it keeps one. */
  readonly list?: string;
  /** Why the visited cell was the one. Absent for a solver that gives a reason for each move. */
  readonly reason?: string;
  /** Which cells wait: all beside a visited one, or only those in the list. Absent for a solver that walks. */
  readonly frontier?: 'neighbours' | 'listed';
  /** What the list is ordered by, where that is a number. */
  readonly key?: 'g' | 'h' | 'f';
}

const bestFirst = (key: 'g' | 'h' | 'f', name: string, onward = 'neighbour'): Lesson => ({
  lines: [
    ['put the start in the priority queue', 'begin'],
    ['while the queue is not empty:'],
    [`  take the cell of least ${name}`, 'visit'],
    ['  if it is a goal, follow parents back', 'found'],
    [`  for each ${onward}:`],
    ['    if this way is its cheapest yet:'],
    ['      set its g and parent, and queue it', 'add'],
    ['there is no path', 'failed'],
  ],
  list: 'Priority queue',
  reason: `no waiting cell had a lower ${key}`,
  frontier: 'neighbours',
  key,
});

const hand = (side: string): Lesson => ({
  lines: [
    [`put your ${side} hand on a wall`, 'begin'],
    ['until you are back where you began:'],
    [`  turn as far ${side} as the walls allow`],
    ['  step into a new cell,', 'visit'],
    ['    or into one you have seen', 'backtrack'],
    ['  if it is a goal, stop', 'found'],
    ['give up', 'failed'],
  ],
});

export const LESSONS: Record<Exclude<SolverName, 'auto'>, Lesson> = {
  bfs: {
    lines: [
      ['put the start in the queue', 'begin'],
      ['while the queue is not empty:'],
      ['  take the oldest cell', 'visit'],
      ['  if it is a goal, follow parents back', 'found'],
      ['  for each neighbour not yet reached:'],
      ['    set its parent, and queue it', 'add'],
      ['there is no path', 'failed'],
    ],
    list: 'Queue',
    reason: 'it had waited longest',
    frontier: 'neighbours',
  },
  bidirectional: {
    lines: [
      ['give the start and the goal a queue each', 'begin'],
      ['while neither queue is empty:'],
      ['  for one whole level of the shorter:'],
      ['    take the oldest cell', 'visit'],
      ['    if it meets the other side, stop', 'found'],
      ['    queue each new neighbour', 'add'],
      ['there is no path', 'failed'],
    ],
    list: 'Queue of the side that goes next',
    reason: 'it had waited longest on its side',
    frontier: 'neighbours',
  },
  dfs: {
    lines: [
      ['begin at the start', 'begin'],
      ['while the stack is not empty:'],
      ['  if the top is a goal, stop', 'found'],
      ['  if the top has a new neighbour:'],
      ['    push it', 'visit'],
      ['  otherwise pop the top', 'backtrack'],
      ['there is no path', 'failed'],
    ],
    list: 'Stack',
    reason: 'it was the first new neighbour of the top',
  },
  iddfs: {
    lines: [
      ['for a limit of 0, 1, 2 and so on:', 'begin'],
      ['  begin again at the start', 'round'],
      ['  if the top is a goal, stop', 'found'],
      ['  push an untried cell within the limit', 'visit'],
      ['  otherwise pop the top', 'backtrack'],
      ['  if a round met no new cell, stop', 'failed'],
    ],
    list: 'Stack',
    reason: 'it was the next untried cell within the limit',
  },
  dijkstra: bestFirst('g', 'cost so far, g'),
  astar: bestFirst('f', 'f = g + h'),
  greedy: bestFirst('h', 'estimate, h'),
  jps: { ...bestFirst('f', 'f = g + h', 'jump point in sight'), frontier: 'listed' },
  'left-hand': hand('left'),
  'right-hand': hand('right'),
  tremaux: {
    lines: [
      ['mark each passage as you walk it', 'begin'],
      ['until you stand on a goal:', 'found'],
      ['  take an unmarked passage', 'visit'],
      ['  if it ends where you have been:', 'mark'],
      ['    turn round'],
      ['  go back, which is a second mark', 'backtrack'],
      ['  if all have two, there is no path', 'failed'],
    ],
  },
  'dead-end-fill': {
    lines: [
      ['while some cell is a dead end:', 'begin'],
      ['  fill it, unless it is a start or goal', 'fill'],
      ['search what is left breadth-first', 'visit'],
      ['  on a goal, follow parents back', 'found'],
      ['there is no path', 'failed'],
    ],
    list: 'Queue',
    reason: 'it had waited longest',
    frontier: 'neighbours',
  },
};
