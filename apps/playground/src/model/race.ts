import type { Maze, SolverName } from '@mazeworks/core';
import { type Demo, demoFor } from '../demos/table.js';
import type { State } from './history.js';
import { Lane } from './lane.js';
import { Player } from './player.js';
import { rulesOf } from './rules.js';

/** In the order that they join a race, so that those side by side look unlike each other. */
const RIVALS: readonly SolverName[] = [
  'astar',
  'dfs',
  'bidirectional',
  'bfs',
  'dijkstra',
  'greedy',
  'auto',
];

/** The solvers' runs through the maze, which take their steps together. */
export class Race {
  readonly player = new Player();
  lanes: readonly Lane[] = [];
  /** It plays in place of the lanes. */
  demo: Demo | undefined;
  #state: State | undefined;
  #question: { maze: Maze; rules: string } | undefined;

  /** Keeps the lanes that still answer the question, and takes the new ones as far as the race had come. */
  follow(state: State, step = this.player.aim): void {
    if (state === this.#state) return;
    const { maze, settings } = (this.#state = state);
    const rules = rulesOf(settings);
    const question = { maze, rules: JSON.stringify(rules) };
    const isSame = maze === this.#question?.maze && question.rules === this.#question.rules;
    const kept = isSame ? [...this.lanes] : [];
    this.#question = question;
    this.lanes = settings.solvers.map((name) => {
      const at = kept.findIndex((lane) => lane.name === name);
      return at < 0 ? new Lane(maze, name, rules) : kept.splice(at, 1)[0];
    });
    this.demo = demoFor(state, this.demo);
    this.player.load(this.demo ? [this.demo] : this.lanes, step);
  }

  /** Returns a function that brings the race back to where it is now. It keeps the lanes, so none is run again. */
  checkpoint(): () => void {
    const [state, question, lanes] = [this.#state as State, this.#question, this.lanes];
    const { aim, isPlaying } = this.player;
    return () => {
      [this.#state, this.#question, this.lanes] = [undefined, question, lanes];
      this.player.isPlaying = isPlaying;
      this.follow(state, aim);
    };
  }

  /** A solver that is not in the race and can run in it. While the maze keeps all from running, any will do. */
  nextRival(): SolverName | undefined {
    const { maze, settings } = this.#state as State;
    const others = RIVALS.filter((name) => !settings.solvers.includes(name));
    const canRun = (name: SolverName): boolean => !new Lane(maze, name, rulesOf(settings)).refusal;
    return others.find(canRun) ?? (canRun('auto') ? undefined : others[0]);
  }
}
