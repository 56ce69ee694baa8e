import {
  type Cell,
  explain,
  type ExplainedSearch,
  type Maze,
  MazeError,
  type MovementRules,
  type SearchNode,
  type Solver,
  type SolverName,
  solvers,
  type SolveResult,
  type Step,
} from '@mazeworks/core';
import { Scene } from '@mazeworks/render';
import { indicesOf, isAt } from './cells.js';
import { PassageMarks } from './passage-marks.js';
import { missingEndNote } from './draft.js';
import { type Lesson, LESSONS } from './lessons.js';
import type { Track } from './player.js';
import { inPageTerms } from './labels.js';
import { obstacleIn } from './rules.js';

/** The most of a frontier that is drawn or compared, where only its list can tell. */
export const MOST_LISTED = 2000;

/** One solver's run through the maze, and what it has done to each cell. */
export class Lane implements Track {
  readonly name: SolverName;
  readonly solver: Solver;
  readonly maze: Maze;
  readonly rules: MovementRules;
  readonly lesson: Lesson;
  scene: Scene;
  passageMarks: PassageMarks | undefined;
  /** Why the solver does not take this maze, if it does not. */
  refusal: string | undefined;
  last: Step | undefined;
  /** The frontier before the last step, for a lesson that goes by the list. */
  listedBefore: readonly SearchNode[] = [];
  /** How often the first start was visited, which counts the rounds of `iddfs`. */
  rounds = 0;
  result: SolveResult | undefined;
  /** The cell numbers of the result's path. */
  path = new Int32Array(0);
  /** Why there is no path, where the rules alone tell. */
  obstacle: string | undefined;
  #run: ExplainedSearch | undefined;

  constructor(maze: Maze, name: SolverName, rules: MovementRules) {
    this.name = name;
    this.solver = solvers[name];
    this.maze = maze;
    this.rules = rules;
    this.scene = new Scene(maze);
    this.restart();
    // Step by step, `auto` is one of these two.
    const estimates = this.frontier(1).at(0)?.estimate !== undefined;
    const lesson = LESSONS[name === 'auto' ? (estimates ? 'astar' : 'bfs') : name];
    // Under these rules a cell can wait again after its visit.
    const revisits = !!rules.turnCost || [rules.via ?? []].flat().length > 0;
    this.lesson = revisits ? { ...lesson, frontier: 'listed' } : lesson;
  }

  get steps(): number {
    return this.#run?.steps ?? 0;
  }

  get visited(): number {
    return this.#run?.visited ?? 0;
  }

  get isOver(): boolean {
    return !this.#run?.hasNext();
  }

  /** Why a walker made its last move. */
  get reason(): string | undefined {
    return this.#run?.reason;
  }

  nodeAt(cell: Cell): SearchNode | undefined {
    return this.#run?.nodeAt(cell);
  }

  /** The first nodes of the solver's queue, heap or stack. */
  frontier(most: number): SearchNode[] {
    const nodes = [];
    for (const node of this.#run?.frontier() ?? []) if (nodes.push(node) === most) break;
    return nodes;
  }

  restart(): void {
    const { grid, starts, goals } = this.maze;
    if (this.last) this.scene = new Scene(this.maze);
    this.last = undefined;
    this.rounds = 0;
    this.passageMarks = this.name === 'tremaux' ? new PassageMarks(grid) : undefined;
    this.refusal = missingEndNote(this.maze);
    if (this.refusal) return;
    try {
      this.#run = explain(grid, {
        ...this.rules,
        start: starts,
        goal: goals,
        solver: this.solver,
      });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.refusal = inPageTerms(error.message);
    }
    this.#noteResult();
  }

  advance(count: number, isToEnd = false): void {
    const isFirstStart = isAt(this.maze.starts[0]);
    for (; count > 0 && this.#run?.hasNext(); count--) {
      if (this.lesson.frontier === 'listed')
        this.listedBefore = count === 1 && !isToEnd ? this.frontier(MOST_LISTED) : [];
      const step = this.#run.next();
      if (step.action === 'visit' && isFirstStart(step.cell)) this.rounds++;
      if (this.last) this.passageMarks?.add(this.last.cell, step.cell);
      // A search stops at its goal, and queues nothing beyond it.
      this.scene.apply(this.#run.hasNext() ? step : { action: step.action, cell: step.cell });
      this.last = step;
    }
    this.#noteResult();
  }

  #noteResult(): void {
    this.result = this.#run?.result;
    this.obstacle = this.result?.path === null ? obstacleIn(this.maze, this.rules) : undefined;
    this.path = indicesOf(this.maze.grid, this.result?.path ?? []);
  }
}
