import { type Cell, type Direction, type Grid, MazeError } from '@mazeworks/core';
import { cellAt, describeCell, sameCell, storageOf } from '@mazeworks/core/internal';
import { cannotHonour, checkArgument, is } from '@mazeworks/core/internal/checks';
import { checkEnds, type Course, courseOf, type Ends } from './course.js';
import { Display, type Knowledge } from './display.js';
import { Ground, HEADINGS, Lattice } from './lattice.js';
import { Scoreboard, type Statistics } from './scoreboard.js';

/** In eighths of a turn to the right. */
export const SENSORS = [
  'Front',
  'FrontRight',
  'Right',
  'BackRight',
  'Back',
  'BackLeft',
  'Left',
  'FrontLeft',
].map((name) => `wall${name}`);
const TURNS = new Map([
  ['turnRight45', 1],
  ['turnRight', 2],
  ['turnRight90', 2],
  ['turnLeft', 6],
  ['turnLeft90', 6],
  ['turnLeft45', 7],
]);
const MOST_CELLS = 2 ** 22;

/** A maze with a mouse in it, which takes the commands of the mms simulator. It keeps its own copy of the walls. */
export class Simulator {
  readonly #maze: Lattice;
  readonly #course: Course;
  readonly #display: Display;
  readonly #scoreboard = new Scoreboard();
  readonly #walk: Cell[];
  #point: number;
  #heading = 0;
  #moves = 0;
  /** Where in the walk the current run began, and where the best one lies. */
  #runStart = 0;
  #bestRun: readonly [number, number] | undefined;

  constructor(grid: Grid, ends: Ends = {}) {
    const { cells } = storageOf(grid, 'a mouse');
    checkEnds('a mouse', ends);
    if (grid.weighted) throw cannotHonour('a mouse', 'weights');
    if (cells.length > MOST_CELLS)
      throw new MazeError('too-large', 'a simulator takes at most 2^22 cells');
    const { start } = (this.#course = courseOf(grid, ends));
    if (!grid.isOpen(start))
      throw new MazeError('start-on-wall', `the start ${describeCell(start)} is a wall`);
    const maze = (this.#maze = new Lattice(grid, Ground.Wall));
    cells.forEach((exits, index) => {
      for (let side = 0; side < 4; side++)
        if (exits & (1 << side)) maze.ground[maze.sideOf(cellAt(grid, index), side)] = Ground.Open;
    });
    this.#display = new Display(maze);
    this.#point = maze.centreOf(start);
    this.#walk = [start];
    this.#arrive();
  }

  get start(): Cell {
    return this.#course.start;
  }

  get goals(): readonly Cell[] {
    return this.#course.goals;
  }

  /** The last cell of `walk`. */
  get cell(): Cell {
    return this.#walk[this.#walk.length - 1];
  }

  get heading(): Direction {
    return HEADINGS[this.#heading];
  }

  /** Every cell that the mouse has been in, in order. Each is next to the one before, except after a reset. */
  get walk(): readonly Cell[] {
    return this.#walk;
  }

  /** The cells of the best run, or null until the goal has been reached. */
  get path(): Cell[] | null {
    return this.#bestRun ? this.#walk.slice(...this.#bestRun) : null;
  }

  /** How many commands have tried to move, turn or reset the mouse. */
  get moves(): number {
    return this.#moves;
  }

  get statistics(): Statistics {
    return this.#scoreboard.statistics;
  }

  get knowledge(): Knowledge {
    return this.#display.knowledgeAt({ cell: this.cell, heading: this.heading });
  }

  /** Carries out one line. It gives the response, which is empty for a command that only draws, or undefined if the line is no command. */
  execute(line: string): string | undefined {
    checkArgument('a command', line, is.string);
    if (this.#display.draw(line)) return '';
    const words = line.split(' ').filter((word) => word !== '');
    if (words.length === 0 || words.length > 2) return undefined;
    const [name, argument = '1'] = words;
    // As in mms, what is not a 32-bit whole number counts as 0.
    const count =
      /^[-+]?\d+$/.test(argument) && Math.abs(Number(argument)) < 2 ** 31 ? Number(argument) : 0;
    if (SENSORS.includes(name)) {
      const range = Math.max(1, count);
      return String(this.#freeWay((this.#heading + SENSORS.indexOf(name)) & 7, range) < range);
    }
    if (name === 'moveForward') return this.#move(2 * count);
    if (name === 'moveForwardHalf') return this.#move(count);
    if (name === 'getStat') return this.#statOf(argument);
    if (words.length > 1) return undefined;
    if (name === 'mazeWidth') return String(this.#maze.cols);
    if (name === 'mazeHeight') return String(this.#maze.rows);
    // Nobody is there to press the button.
    if (name === 'wasReset') return 'false';
    if (name === 'ackReset') return this.#reset();
    const eighths = TURNS.get(name);
    return eighths === undefined ? undefined : this.#turn(eighths);
  }

  /** How many half steps are free, up to a limit. A wall that ends them is then known. */
  #freeWay(heading: number, limit: number): number {
    const { ground, steps } = this.#maze;
    for (let free = 0; free < limit; free++) {
      const next = this.#point + (free + 1) * steps[heading];
      if (ground[next] === (Ground.Open as number)) continue;
      this.#display.showWall(next);
      return free;
    }
    return limit;
  }

  /** A move that crashes goes as far as it can, and is charged in full unless it could not begin. */
  #move(halfSteps: number): string {
    this.#moves++;
    const maze = this.#maze;
    const free = halfSteps > 0 ? this.#freeWay(this.#heading, halfSteps) : 0;
    if (free === 0) return 'crash';
    if (sameCell(maze.cellOf(this.#point), this.#course.start)) {
      this.#scoreboard.startRun();
      this.#runStart = this.#walk.length - 1;
    }
    this.#scoreboard.addMove(halfSteps);
    for (let step = 0; step < free; step++)
      this.#enter(maze.cellBetween(this.#point, (this.#point += maze.steps[this.#heading])));
    // A mouse that stops on a side stands on both cells.
    const beyond = maze
      .centresAt(this.#point)
      .map((centre) => maze.cellOf(centre))
      .find((cell) => !sameCell(cell, this.cell));
    if (beyond) this.#enter(beyond);
    this.#arrive();
    return free === halfSteps ? 'ack' : 'crash';
  }

  #turn(eighths: number): string {
    this.#moves++;
    this.#heading = (this.#heading + eighths) & 7;
    this.#scoreboard.addTurn();
    this.#arrive();
    return 'ack';
  }

  #reset(): string {
    this.#moves++;
    [this.#point, this.#heading] = [this.#maze.centreOf(this.#course.start), 0];
    this.#enter(this.#course.start);
    this.#scoreboard.reset();
    return 'ack';
  }

  #enter(cell: Cell): void {
    if (!sameCell(cell, this.cell)) this.#walk.push(cell);
  }

  /** Only where a move ends counts, so a mouse can drive through the goal without reaching it. */
  #arrive(): void {
    const cell = this.#maze.cellOf(this.#point);
    if (this.#course.goals.some((goal) => sameCell(goal, cell))) {
      this.#enter(cell);
      if (this.#scoreboard.finishRun()) this.#bestRun = [this.#runStart, this.#walk.length];
    } else if (sameCell(cell, this.#course.start)) this.#scoreboard.abandonRun();
  }

  #statOf(name: string): string | undefined {
    const toProtocol = (key: string): string =>
      key.replace(/[A-Z]/g, (it) => `-${it.toLowerCase()}`);
    const entries = Object.entries(this.statistics) as [string, number | null][];
    const found = entries.find(([key]) => toProtocol(key) === name);
    return found && String(Number((found[1] ?? -1).toPrecision(6)));
  }
}
