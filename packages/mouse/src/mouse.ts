// Our own mouse. It knows the maze only through the protocol, and senses only the walls of a cell that it stands on.
import { type Cell, flowField, type FlowField, type Grid, MazeError } from '@mazeworks/core';
import type { Size } from '@mazeworks/core/internal';
import { checkEnds, type Course, courseOf, type Ends } from './course.js';
import { gridOf } from './display.js';
import { commandsFor, Driving, type Pose } from './driving.js';
import { Ground, Lattice, SIDE_LETTERS } from './lattice.js';
import { SENSORS } from './simulator.js';

/** It yields each line of the protocol, and takes the response. */
export type Commands<Result = void> = Generator<string, Result, string | undefined>;

/** To prove a run takes more than linear time. */
const MOST_CELLS = 100 * 100;

/** The commands of our own mouse. Give each one's response to `next`. */
export function mouseCommands(ends: Ends = {}): Commands {
  checkEnds('a mouse', ends);
  return (function* (): Commands {
    const size = { cols: Number(yield 'mazeWidth'), rows: Number(yield 'mazeHeight') };
    if (!(size.rows * size.cols <= MOST_CELLS))
      throw new MazeError('too-large', `our mouse takes at most ${MOST_CELLS} cells`);
    yield* new Mouse(size, courseOf(size, ends)).compete();
  })();
}

class Mouse {
  readonly #course: Course;
  readonly #map: Lattice;
  readonly #driving: Driving;
  /** It has the walls that are known, and the field floods it. */
  readonly #hoped: Grid;
  readonly #field: FlowField;
  #pose: Pose;

  constructor(size: Size, course: Course) {
    this.#course = course;
    this.#map = new Lattice(size, Ground.Unknown);
    this.#driving = new Driving(this.#map);
    this.#hoped = gridOf(this.#map);
    this.#field = flowField(this.#hoped, { goal: course.goals });
    this.#pose = { point: this.#map.centreOf(course.start), heading: 0 };
  }

  *compete(): Commands {
    yield* this.#sense();
    if (!(yield* this.#findGoal())) return;
    const run = yield* this.#prove();
    while (this.#pose.point !== run[0].point) yield* this.#approach([run[0].point]);
    for (let at = 1; at < run.length; at++)
      if (run[at].point !== run[at - 1].point)
        yield `setColor ${this.#nameOf(this.#map.cellBetween(run[at - 1].point, run[at].point))} y`;
    yield* commandsFor([this.#pose, ...run]);
  }

  /** Flood fill: it follows the field as far as the next cell that it has yet to see. Returns false if there is no way. */
  *#findGoal(): Commands<boolean> {
    const [map, field] = [this.#map, this.#field];
    for (;;) {
      field.update();
      const { point, heading } = this.#pose;
      const [first, second = first] = map.centresAt(point).map((centre) => map.cellOf(centre));
      let cell = field.costAt(first) <= field.costAt(second) ? first : second;
      if (field.costAt(cell) === Infinity) return false;
      let step = map.steps[heading];
      while (this.#unknownSides(map.centreOf(cell)).length === 0) {
        if (field.costAt(cell) === 0) return true;
        const centre = map.centreOf(cell);
        const nearer = this.#hoped
          .neighbors(cell)
          .filter((it) => field.costAt(it) < field.costAt(cell));
        cell = nearer.find((it) => map.centreOf(it) === centre + 2 * step) ?? nearer[0];
        step = (map.centreOf(cell) - centre) / 2;
      }
      yield* this.#approach(map.sidesAround(map.centreOf(cell)));
    }
  }

  /** Looks at the unknown sides on the best run that could be, until that run has none. */
  *#prove(): Commands<Pose[]> {
    const map = this.#map;
    const { start, goals } = this.#course;
    // A run ends as soon as it is in a goal, whose south and west sides count as part of it.
    const finish = new Set(
      goals.flatMap((it) => [map.centreOf(it), map.sideOf(it, 2), map.sideOf(it, 3)]),
    );
    for (let run: Pose[] = []; ;) {
      if (run.length === 0 || this.#on(Ground.Wall, run).length > 0)
        run = this.#driving.bestRun(map.centreOf(start), finish) as Pose[];
      const doubts = this.#on(Ground.Unknown, run);
      if (doubts.length === 0) return run;
      yield* this.#approach(doubts.flatMap(({ point }) => map.lookoutsFor(point)));
    }
  }

  /** Drives towards the nearest of some points, as far as it can see, and senses there. */
  *#approach(points: readonly number[]): Commands {
    const trip = this.#driving.trip(this.#pose, new Set(points)) as Pose[];
    const doubt = this.#on(Ground.Unknown, trip).at(0);
    const lookouts = doubt && this.#map.lookoutsFor(doubt.point);
    if (lookouts) trip.length = 1 + trip.findIndex(({ point }) => lookouts.includes(point));
    yield* commandsFor(trip);
    this.#pose = trip[trip.length - 1];
    yield* this.#sense();
  }

  /** From the side of a cell it senses the other three, so it need not drive into a dead end. */
  *#sense(): Commands {
    const map = this.#map;
    const { point, heading } = this.#pose;
    for (const centre of map.centresAt(point)) {
      const [cell, unknown] = [map.cellOf(centre), this.#unknownSides(centre)];
      for (const side of unknown) {
        const halfSteps = side + point === 2 * centre ? 2 : 1;
        const bearing = map.steps.indexOf((side - point) / halfSteps);
        const isWall = (yield `${SENSORS[(bearing - heading) & 7]} ${halfSteps}`) === 'true';
        map.ground[side] = isWall ? Ground.Wall : Ground.Open;
        if (!isWall) continue;
        this.#hoped.unlink(cell, map.cellOf(2 * side - centre));
        yield `setWall ${this.#nameOf(cell)} ${SIDE_LETTERS[map.sidesAround(centre).indexOf(side)]}`;
      }
      if (unknown.length > 0) yield `setColor ${this.#nameOf(cell)} c`;
    }
  }

  #on(ground: Ground, poses: readonly Pose[]): Pose[] {
    return poses.filter(({ point }) => this.#map.ground[point] === (ground as number));
  }

  #unknownSides(centre: number): number[] {
    const map = this.#map;
    return map
      .sidesAround(centre)
      .filter((side) => map.ground[side] === (Ground.Unknown as number));
  }

  /** The protocol counts y from the bottom. */
  #nameOf({ row, col }: Cell): string {
    return `${col} ${this.#map.rows - 1 - row}`;
  }
}
