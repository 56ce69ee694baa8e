import { type Grid, MazeError } from '@mazeworks/core';
import {
  cannotHonour,
  checkArgument,
  checkOptions,
  is,
  type OptionRules,
} from '@mazeworks/core/internal/checks';
import { DiscSearch } from './disc-search.js';
import { FloorPlan } from './floor-plan.js';
import { fit, nearestPlace } from './nearest.js';
import { type Place, placeOf, type Point } from './place.js';
import { PointSearch } from './point-search.js';
import type { Search } from './search.js';

export interface PlaneOptions {
  /** Of the round body that moves, in cells. Defaults to 0. */
  readonly radius?: number;
}

export interface PlaneQuery {
  readonly start: Point;
  readonly goal: Point;
  /** Moves an end where the body does not fit to the nearest point where it does. Without a path, goes as near to the goal as it can. */
  readonly nearest?: boolean;
}

/** `partial` is a path that stops short of a goal which cannot be reached. */
export type PlaneResult = (
  | { readonly status: 'found' | 'partial'; readonly length: number; readonly points: Point[] }
  | { readonly status: 'unreachable'; readonly length: null; readonly points: null }
) & {
  /** How many times the search went round a corner. */
  readonly visited: number;
};

type Role = 'start' | 'goal' | 'cell';

const WHO = 'a Plane';
/** A smaller body could not be told from a point, for rounding. */
const LEAST_RADIUS = 1e-6;
const QUERY: OptionRules = { start: is.anything, goal: is.anything, nearest: is.flag };
const OTHER_NAMES = { start: /^(from|source|origin)$/, goal: /^(to|end|target|destination)$/ };

/** A grid as a continuous plane, in which a point or a round body moves at any angle. It follows edits to the grid. */
export class Plane {
  readonly grid: Grid;
  readonly radius: number;
  readonly #plan: FloorPlan;
  readonly #body: number;
  readonly #search: Search;

  constructor(grid: Grid, options: PlaneOptions = {}) {
    checkOptions(WHO, options, { radius: is.cost });
    this.#plan = new FloorPlan(grid);
    this.grid = grid;
    this.radius = options.radius || 0;
    this.#body = this.radius && Math.max(this.radius, LEAST_RADIUS);
    this.#search = this.#body
      ? new DiscSearch(this.#plan, this.#body)
      : new PointSearch(this.#plan);
    this.#follow();
  }

  /** A shortest path. With a radius, it goes round each corner in a few straight lines. */
  solve(query: PlaneQuery): PlaneResult {
    checkOptions(WHO, query, QUERY, OTHER_NAMES);
    if (((query as PlaneOptions).radius ?? this.radius) !== this.radius)
      throw cannotHonour(WHO, 'another radius than its own', 'make a Plane for each radius');
    this.#follow();
    const start = this.#locate(query.start, 'start', query.nearest);
    const goal = this.#locate(query.goal, 'goal', query.nearest);
    const result = this.#resultOf('found', start, goal);
    if (result.points || !query.nearest) return result;
    const nearest = nearestPlace(this.#plan, this.#body, query.goal, this.#search.reachOf(start));
    return this.#resultOf('partial', start, nearest ?? start);
  }

  /** The point itself if the body fits there, or else the nearest where it does. */
  nearest(point: Point): Point {
    this.#follow();
    const { x, y } = this.#locate(point, 'cell', true);
    return { x, y };
  }

  #follow(): void {
    if (this.grid.weighted) throw cannotHonour(WHO, 'weights', 'use solve, and then smooth');
    this.#plan.follow();
  }

  #locate(point: Point, role: Role, mayMove = false): Place {
    const [plan, body, name] = [this.#plan, this.#body, role === 'cell' ? 'point' : role];
    const { x, y } = Object(point) as Point;
    if (!Number.isFinite(x) || !Number.isFinite(y))
      checkArgument(
        `the ${name}`,
        point,
        ['{ x, y } with finite numbers', () => false],
        `invalid-${role}`,
      );
    if (x < 0 || x > plan.cols || y < 0 || y > plan.rows) {
      const range = `x runs from 0 to ${plan.cols} and y from 0 to ${plan.rows}`;
      throw new MazeError(`${role}-off-grid`, `the ${name} ${x},${y} is off the grid: ${range}`);
    }
    const place = fit(plan, body, { x, y }) ?? (mayMove && nearestPlace(plan, body, { x, y }));
    if (place) return place;
    const fault = placeOf(plan, x, y)
      ? `nearer to a wall than the radius, ${this.radius}`
      : 'in a wall';
    const advice = mayMove ? 'the body fits nowhere on this grid' : 'nearest would move it';
    throw new MazeError(`${role}-on-wall`, `the ${name} ${x},${y} is ${fault}: ${advice}`);
  }

  #resultOf(status: 'found' | 'partial', start: Place, goal: Place): PlaneResult {
    const isThere = start.x === goal.x && start.y === goal.y;
    const points: Point[] | undefined = isThere ? [start] : this.#search.find(start, goal);
    const visited = isThere ? 0 : this.#search.visited;
    if (!points) return { status: 'unreachable', length: null, points: null, visited };
    // The ends are places, which say more than a caller needs.
    points[0] = { x: start.x, y: start.y };
    points[points.length - 1] = { x: goal.x, y: goal.y };
    let length = 0;
    for (let at = 1; at < points.length; at++)
      length += Math.sqrt(
        (points[at].x - points[at - 1].x) ** 2 + (points[at].y - points[at - 1].y) ** 2,
      );
    return { status, length, points, visited };
  }
}
