import { type Plan, searchAgents } from '@mazeworks/agents';
import { type Cell, type Grid, type Maze, MazeError } from '@mazeworks/core';
import { cellAt, indexOf, isAt } from '../model/cells.js';
import { between } from '../model/geometry.js';
import type { State } from '../model/history.js';
import type { Scene } from '../view/scene.js';
import { count, number, READY } from '../view/words.js';
import type { Demo } from './table.js';

const PLANNING_SECONDS = 5;
/** Of the planner's steps, between two looks at the clock. */
const PLANNING_SLICE = 1000;

/** Two groups of agents, round the start and round the goal, that change places. */
export class CrowdDemo implements Demo {
  steps = 0;
  readonly legend = { start: 'Agents from S', goal: 'Agents from G' };
  readonly #maze: Maze;
  /** Those round the start, and then as many round the goal. */
  readonly #agents: readonly { start: Cell; goal: Cell }[];
  readonly #planning: ReturnType<typeof searchAgents>;

  constructor({ maze, settings: { units } }: State) {
    const { grid, starts, goals } = (this.#maze = maze);
    const [first, second] = [starts[0], goals[0]].map((end) => cellsFrom(grid, end));
    if (grid.weighted) throw new MazeError('unsupported', 'it needs a maze without weights');
    if (!first.some(isAt(goals[0]))) throw new MazeError('unsupported', 'no way joins S and G');
    const ours = placesAmong(grid, first, units);
    const theirs = placesAmong(
      grid,
      second.filter((cell) => !ours.some(isAt(cell))),
      units,
    );
    if (theirs.length < units)
      throw new MazeError('unsupported', `there is no room for ${2 * units} agents`);
    // The agent that stands in front gets the farthest goal, so that few must pass through their own group.
    const agents = [...ours, ...theirs].map((start, at, all) => ({
      start,
      goal: all[all.length - 1 - at],
    }));
    this.#agents = agents;
    this.#planning = searchAgents(grid, { agents, timeLimitMs: 1000 * PLANNING_SECONDS });
  }

  get isOver(): boolean {
    return !!this.#plan && this.steps >= (this.#plan.makespan ?? 0);
  }

  get counts(): string {
    const onTheirWay = this.#agents.filter(
      ({ goal }, at) => !isAt(goal)(this.#cellOf(at, this.steps)),
    );
    return `${count(this.#agents.length, 'agent')} · ${number(onTheirWay.length)} on their way · engine lacam`;
  }

  get story(): string {
    const status = this.#plan?.status;
    if (status === 'unreachable') return 'There is no way for the groups to pass each other.';
    if (status === 'gave-up')
      return `No plan was found in ${PLANNING_SECONDS} seconds. Give the agents more room to pass.`;
    if (this.isOver) return `All have arrived, after ${count(this.steps, 'step')}.`;
    if (this.steps > 0) return `Step ${number(this.steps)}: each agent made one move or waited.`;
    return !status && this.#planning.steps > 0 ? 'Planning…' : READY;
  }

  restart(): void {
    this.steps = 0;
  }

  /** Until there is a plan it works on that, and the player calls again. */
  advance(steps: number): void {
    if (this.#plan) this.steps = Math.min(this.#plan.makespan ?? 0, this.steps + steps);
    else this.#planning.advance(PLANNING_SLICE);
  }

  sceneAt(progress: number): Scene {
    return {
      maze: this.#maze,
      paintOver: (pen) => {
        for (const at of this.#agents.keys()) {
          const [from, to] = [this.steps - 1, this.steps].map((step) =>
            pen.centre(this.#cellOf(at, step)),
          );
          const [color, rounding] =
            2 * at < this.#agents.length ? [pen.palette.start, 1] : [pen.palette.goal, 0.4];
          pen.badge(between(from, to, progress), color, Math.max(2, 0.32 * pen.cellSize), rounding);
        }
      },
    };
  }

  get #plan(): Plan | undefined {
    return this.#planning.result;
  }

  #cellOf(agent: number, step: number): Cell {
    const path = this.#plan?.paths?.[agent] ?? [this.#agents[agent].start];
    return path[Math.max(0, Math.min(step, path.length - 1))];
  }
}

/** The first cells, with those in corridors and dead ends last, since agents that fill one must enter it in order. */
function placesAmong(grid: Grid, cells: readonly Cell[], most: number): Cell[] {
  const isNarrow = (cell: Cell): number => Number(grid.neighbors(cell).length < 3);
  return cells.toSorted((a, b) => isNarrow(a) - isNarrow(b)).slice(0, most);
}

/** The cells that can be reached from one, breadth first. A set's loop also meets what is added during it. */
function cellsFrom(grid: Grid, first: Cell): Cell[] {
  const reached = new Set([indexOf(grid, first)]);
  for (const index of reached)
    for (const next of grid.neighbors(cellAt(grid, index))) reached.add(indexOf(grid, next));
  return Array.from(reached, (index) => cellAt(grid, index));
}
