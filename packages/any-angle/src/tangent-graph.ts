// A round body moves as a point among walls that have grown by its radius. Each corner is then a circle,
// and a shortest path is made of their common tangents and of arcs (Liu and Arimoto, 1992).
import { isClear, roundingOn } from './clearance.js';
import { Hand, INWARD_X, INWARD_Y, isTip } from './corners.js';
import type { Box, FloorPlan } from './floor-plan.js';
import { type Place, placeOf, type Point } from './place.js';
import { Seen, type Sight } from './sight.js';

/** A corner's circle, to be passed on one hand. Its `node` is twice the number of its lattice point, plus the hand. */
export interface Circle extends Point {
  readonly node: number;
  readonly walls: number;
  /** It is 1 for the right hand, and -1 for the left. */
  readonly sign: number;
}

/** A turn is the angle of a heading at a circle. It rises from -π to 0 on the way round, and is 0 towards the obstacle. */
export interface Tangent {
  readonly target: Circle;
  readonly length: number;
  readonly turnOut: number;
  readonly turnIn: number;
}

export interface Exits {
  readonly tangents: readonly Tangent[];
  /** The turns at which another wall leaves no room for the body. */
  readonly pinches: readonly number[];
  /** Around all that the body sees from the circle. */
  readonly box: Box;
}

/** In radians. A tangent of almost no length has a heading that is much less exact than its ends. */
export const TURN_ROUNDING = 1e-6;
/** Beyond so many, the tangents are forgotten, and found again as they are needed. */
const MOST_TANGENTS = 2 ** 21;

export class TangentGraph {
  readonly #plan: FloorPlan;
  readonly #sight: Sight;
  readonly #radius: number;
  readonly #known = new Map<number, Exits & { version: number }>();
  #tangents = 0;

  constructor(plan: FloorPlan, sight: Sight, radius: number) {
    this.#plan = plan;
    this.#sight = sight;
    this.#radius = radius;
  }

  /** The clear lines from a place that touch a circle. */
  linesFrom(place: Place): Tangent[] {
    return this.#circlesSeenFrom(place).flatMap((target) => this.#tangent(place, target) ?? []);
  }

  exitsOf(circle: Circle): Exits {
    const plan = this.#plan;
    const known = this.#known.get(circle.node);
    if (known && (known.version === plan.version || !plan.hasChanged(known.box, known.version))) {
      known.version = plan.version;
      return known;
    }
    const seen = this.#circlesSeenFrom(this.#outsideOf(circle));
    const tangents = seen.flatMap((target) => this.#tangent(circle, target, circle) ?? []);
    const { left, top, right, bottom } = this.#sight.box;
    const by = Math.ceil(2 * this.#radius) + 1;
    const box = { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
    const exits = { tangents, pinches: this.#pinches(circle, seen), box, version: plan.version };
    this.#tangents += tangents.length - (known?.tangents.length ?? -1);
    if (this.#tangents > MOST_TANGENTS) {
      this.#known.clear();
      this.#tangents = 0;
    }
    this.#known.set(circle.node, exits);
    return exits;
  }

  /** Where the body is as it goes round a circle, or that many times as far out. */
  pointAt({ x, y, walls, sign }: Circle, turn: number, stretch = 1): Point {
    const [inwardX, inwardY] = [INWARD_X[walls], INWARD_Y[walls]];
    const scale = (stretch * this.#radius) / Math.hypot(inwardX, inwardY);
    const [sideways, inward] = [sign * scale * Math.cos(turn), scale * Math.sin(turn)];
    return {
      x: x + inward * inwardX + sideways * inwardY,
      y: y + inward * inwardY - sideways * inwardX,
    };
  }

  /** If a tangent is clear, its two corners see each other. */
  #circlesSeenFrom({ x, y, sectors }: Place): Circle[] {
    const { walls, cols } = this.#plan;
    this.#sight.look(x, y, sectors);
    const { seen, size } = this.#sight;
    const circles: Circle[] = [];
    for (let at = 0, last = -1; at < size; at += Seen.Size) {
      const [cornerX, cornerY] = [seen[at + Seen.X], seen[at + Seen.Y]];
      const point = cornerY * (cols + 1) + cornerX;
      // Both lanes of a line may end at one corner.
      for (const hand of point === last ? [] : [Hand.Left, Hand.Right]) {
        const node = 2 * point + hand;
        circles.push({ x: cornerX, y: cornerY, node, walls: walls[point], sign: 2 * hand - 1 });
      }
      last = point;
    }
    return circles;
  }

  #outsideOf({ x, y, walls }: Circle): Place {
    return placeOf(this.#plan, x, y, -INWARD_X[walls], -INWARD_Y[walls]) as Place;
  }

  #tangent(from: Point, target: Circle, source?: Circle): Tangent | undefined {
    const radius = this.#radius;
    const [across, down] = [target.x - from.x, target.y - from.y];
    const [offsetOut, offsetIn] = [(source?.sign ?? 0) * radius, target.sign * radius];
    const offset = offsetIn - offsetOut;
    const apart = Math.sqrt(across * across + down * down);
    if (apart < Math.abs(offset) - roundingOn(this.#plan)) return undefined;
    const length = Math.sqrt(Math.max(0, apart * apart - offset * offset));
    const scale = apart * Math.sqrt(length * length + offset * offset);
    const headingX = (length * across + offset * down) / scale;
    const headingY = (length * down - offset * across) / scale;
    if (!grazes(target, headingX, headingY) || (source && !grazes(source, headingX, headingY)))
      return undefined;
    const begin = { x: from.x + offsetOut * headingY, y: from.y - offsetOut * headingX };
    const end = { x: target.x + offsetIn * headingY, y: target.y - offsetIn * headingX };
    if (!isClear(this.#plan, radius, begin, end)) return undefined;
    const turnOut = source ? turnOf(source, headingX, headingY) : 0;
    return { target, length, turnOut, turnIn: turnOf(target, headingX, headingY) };
  }

  /** An arc with clear ends is barred only where it passes a corner, or the wall that a tip points at. */
  #pinches(circle: Circle, seen: readonly Circle[]): number[] {
    const width = 2 * this.#radius - roundingOn(this.#plan);
    const pinches = seen.flatMap(({ x, y, sign }) => {
      const [across, down] = [x - circle.x, y - circle.y];
      const isOutward = across * INWARD_X[circle.walls] + down * INWARD_Y[circle.walls] < 0;
      const isNear = sign > 0 && isOutward && across * across + down * down < width * width;
      return isNear ? turnOf(circle, -circle.sign * down, circle.sign * across) : [];
    });
    const middle = -Math.PI / 2;
    if (!isClear(this.#plan, this.#radius, this.pointAt(circle, middle))) pinches.push(middle);
    return pinches;
  }
}

function sidewaysOf({ walls, sign }: Circle, headingX: number, headingY: number): number {
  return sign * (headingX * INWARD_Y[walls] - headingY * INWARD_X[walls]);
}

/** Whether a unit heading touches the part of the circle that its own walls leave free. */
function grazes(circle: Circle, headingX: number, headingY: number): boolean {
  return sidewaysOf(circle, headingX, headingY) >= (isTip(circle.walls) ? 0 : 1) - TURN_ROUNDING;
}

function turnOf(circle: Circle, headingX: number, headingY: number): number {
  const inward = headingX * INWARD_X[circle.walls] + headingY * INWARD_Y[circle.walls];
  return -Math.atan2(Math.max(0, sidewaysOf(circle, headingX, headingY)), inward);
}
