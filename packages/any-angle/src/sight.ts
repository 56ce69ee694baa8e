// What a point sees. Cones of light pass from run to run, and each portal narrows or splits them, as in Anya (Harabor and others, 2016).
import { doubled } from '@mazeworks/core/internal/collections';
import { orient2d } from 'robust-predicates';
import {
  CORNERS,
  headingOf,
  outwardOf,
  QUADRANTS,
  SECTORS,
  signX,
  signY,
  STEP_X,
  STEP_Y,
} from './corners.js';
import { type Box, type FloorPlan, Portal, Run } from './floor-plan.js';
import { cellTowards, type Place } from './place.js';

/** A cone lies strictly between the rays through two points, and has reached a run. */
const enum Cone {
  Run,
  LeftX,
  LeftY,
  RightX,
  RightY,
  Size,
}

export const enum Seen {
  X,
  Y,
  Sector,
  Size,
}

/** On the largest grid, rounding moves the point where a ray meets a line by less than this. */
const MOST_ROUNDING = 1e-5;

export class Sight {
  /** The corners of the last look. One that lies straight behind another is left out, since a path passes the nearer. */
  seen = new Int32Array(64 * Seen.Size);
  size = 0;
  /** Only a wall in here can change what the last look saw. */
  readonly box: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly #plan: FloorPlan;
  #cones = new Float64Array(64 * Cone.Size);

  constructor(plan: FloorPlan) {
    this.#plan = plan;
  }

  look(x: number, y: number, sectors: number): void {
    const { box } = this;
    this.size = 0;
    box.left = box.right = Math.floor(x);
    box.top = box.bottom = Math.floor(y);
    for (let sector = 0; sector < SECTORS; sector++) {
      if (!(sectors & (1 << sector))) continue;
      if (sector < QUADRANTS) this.#sweep(x, y, sector);
      else this.#walk(x, y, sector);
    }
  }

  /** Whether a straight line joins two places. It may miss one that passes through a corner. */
  joins(from: Place, to: Place): boolean {
    if (to.y < from.y) return this.joins(to, from);
    const isLevel = to.y === from.y;
    let tried = -1;
    for (let start = 0; start < QUADRANTS; start++) {
      if (!(from.sectors & (1 << start)) || (!isLevel && signY(start) < 0)) continue;
      const firstRow = cellTowards(from.y, signY(start));
      const firstRun = this.#runOf(from, start, firstRow);
      if (firstRun === tried) continue;
      const lastRow = isLevel ? firstRow : cellTowards(to.y, -1);
      const run = this.#follow((tried = firstRun), lastRow, from, to);
      for (let end = 0; end < QUADRANTS && run >= 0; end++)
        if (to.sectors & (1 << end) && this.#runOf(to, end, lastRow) === run) return true;
    }
    return false;
  }

  #runOf({ x, y }: Place, quadrant: number, row: number): number {
    const isInRow = cellTowards(y, signY(quadrant)) === row;
    return isInRow ? this.#plan.runAt(cellTowards(x, signX(quadrant)), row) : -1;
  }

  /** The run in which a line that goes down arrives, or -1 if it meets a wall. */
  #follow(run: number, lastRow: number, from: Place, to: Place): number {
    const runs = this.#plan.runs.data;
    const portals = this.#plan.portals.data;
    const { x, y } = from;
    const slope = (to.x - x) / (to.y - y);
    for (let line; (line = runs[run + Run.Row] + 1) <= lastRow;) {
      const crossing = x + slope * (line - y);
      const end = runs[run + Run.EndBelow];
      let at = runs[run + Run.FirstBelow];
      while (at < end && offset(portals[at + Portal.Right], line, crossing, x, y, to.x, to.y) < 0)
        at += Portal.Size;
      if (at === end || offset(portals[at + Portal.Left], line, crossing, x, y, to.x, to.y) > 0)
        return -1;
      run = portals[at + Portal.LastBelow];
      if (runs[run + Run.Row] > lastRow) return this.#plan.runAt(runs[run + Run.Left], lastRow);
    }
    return run;
  }

  /** Depth first, so that a cone which passes a portal whole stays in registers. */
  #sweep(x: number, y: number, quadrant: number): void {
    const runs = this.#plan.runs.data;
    const portals = this.#plan.portals.data;
    const across = signX(quadrant);
    const down = signY(quadrant);
    const firstPortal = down > 0 ? Run.FirstBelow : Run.FirstAbove;
    const nextRun = down > 0 ? Portal.LastBelow : Portal.LastAbove;
    const farSide = down > 0 ? 1 : 0;
    const farEnd = across > 0 ? Run.Right : Run.Left;
    const row = cellTowards(y, down);
    let cones = this.#cones;
    cones[Cone.Run] = this.#plan.runAt(cellTowards(x, across), row);
    cones[Cone.LeftX] = across > 0 ? x : x - 1;
    cones[Cone.LeftY] = across > 0 ? y + down : y;
    cones[Cone.RightX] = across > 0 ? x + 1 : x;
    cones[Cone.RightY] = across > 0 ? y : y + down;
    let farthestX = (across * cellTowards(x, across)) | 0;
    let farthestY = (down * row) | 0;
    for (let size: number = Cone.Size; size > 0;) {
      size -= Cone.Size;
      let run = cones[size + Cone.Run] | 0;
      const leftX = cones[size + Cone.LeftX];
      const leftY = cones[size + Cone.LeftY];
      const rightX = cones[size + Cone.RightX];
      const rightY = cones[size + Cone.RightY];
      const leftSlope = (leftX - x) / Math.abs(leftY - y);
      const rightSlope = (rightX - x) / Math.abs(rightY - y);
      let line, at, end, low, high;
      for (;;) {
        line = runs[run + Run.Row] + farSide;
        farthestX = Math.max(farthestX, Math.imul(across, runs[run + farEnd]));
        const depth = Math.abs(line - y);
        low = x + leftSlope * depth;
        high = x + rightSlope * depth;
        at = runs[run + firstPortal];
        end = runs[run + firstPortal + 1];
        while (at < end && portals[at + Portal.Right] < low - MOST_ROUNDING) at += Portal.Size;
        if (at === end || portals[at + Portal.Left] > low - MOST_ROUNDING) break;
        if (portals[at + Portal.Right] < high + MOST_ROUNDING) break;
        run = portals[at + nextRun];
      }
      farthestY = Math.max(farthestY, Math.imul(down, line));
      for (let lastSeen = -1; at < end; at += Portal.Size) {
        const left = portals[at + Portal.Left];
        const right = portals[at + Portal.Right];
        if (offset(right, line, low, x, y, leftX, leftY) <= 0) continue;
        if (offset(left, line, high, x, y, rightX, rightY) >= 0) break;
        const cutsLeft = offset(left, line, low, x, y, leftX, leftY) > 0;
        const cutsRight = offset(right, line, high, x, y, rightX, rightY) < 0;
        if (cutsLeft && left !== lastSeen) this.#note(left, line, quadrant);
        if (cutsRight) this.#note((lastSeen = right), line, quadrant);
        if (size === cones.length) cones = this.#cones = doubled(cones);
        cones[size + Cone.Run] = portals[at + nextRun];
        cones[size + Cone.LeftX] = cutsLeft ? left : leftX;
        cones[size + Cone.LeftY] = cutsLeft ? line : leftY;
        cones[size + Cone.RightX] = cutsRight ? right : rightX;
        cones[size + Cone.RightY] = cutsRight ? line : rightY;
        size += Cone.Size;
      }
    }
    this.#include((across * farthestX) | 0, (down * farthestY) | 0);
  }

  /** Goes along a lattice line to the first corner, or to a wall across the lane. */
  #walk(x: number, y: number, lane: number): void {
    const { walls, cols } = this.#plan;
    const across = STEP_X[headingOf(lane)];
    const down = STEP_Y[headingOf(lane)];
    const barrier = 1 << outwardOf(lane);
    let col = across < 0 ? cellTowards(x, -1) : (x + across) | 0;
    let row = down < 0 ? cellTowards(y, -1) : (y + down) | 0;
    const step = down * (cols + 1) + across;
    for (let at = row * (cols + 1) + col; ; at += step, col += across, row += down)
      if (walls[at] & barrier || (CORNERS >> walls[at]) & 1) break;
    this.#note(col, row, lane);
    this.#include(col, row);
  }

  #note(x: number, y: number, sector: number): void {
    const { walls, cols } = this.#plan;
    if (!((CORNERS >> walls[y * (cols + 1) + x]) & 1)) return;
    if (this.size === this.seen.length) this.seen = doubled(this.seen);
    const { seen, size } = this;
    seen[size + Seen.X] = x;
    seen[size + Seen.Y] = y;
    seen[size + Seen.Sector] = sector;
    this.size = size + Seen.Size;
  }

  #include(x: number, y: number): void {
    const { box } = this;
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
}

/**
 * On which side a lattice point lies of a ray from one point through another. `crossing` is about where
 * the ray meets the point's line. Where that is too near to tell, the sign is worked out exactly.
 */
function offset(
  pointX: number,
  line: number,
  crossing: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): number {
  const gap = pointX - crossing;
  if (Math.abs(gap) > MOST_ROUNDING) return gap;
  return Math.sign(toY - fromY) * orient2d(fromX, fromY, toX, toY, pointX, line);
}
