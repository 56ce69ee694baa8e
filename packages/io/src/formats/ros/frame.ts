import type { Cell } from '@mazeworks/core';
import { checkArgument, checkCell, is } from '@mazeworks/core/internal/checks';

/** Where a map's tiles lie in the world, whose y runs up the picture. */
export interface MapFrame {
  /** The side of a tile in metres. */
  readonly resolution: number;
  /** The bottom left corner of the map in metres, and its turn anticlockwise in radians. */
  readonly origin: Point & { readonly yaw: number };
  readonly rows: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point that rounding has put a hair before a tile's edge belongs to that tile. */
const HAIR = 1e-9;

/** The tile under a point in metres. It may be off the map. */
export function tileAt(frame: MapFrame, point: Point): Cell {
  const { resolution, origin, rows } = checked(frame);
  checkArgument('the point', point, [
    '{ x, y }',
    (value) => is.object[1](value) && Number.isFinite(point.x) && Number.isFinite(point.y),
  ]);
  const { x, y } = turned({ x: point.x - origin.x, y: point.y - origin.y }, -origin.yaw);
  const [up, col] = [y, x].map((metres) => Math.floor(metres / resolution + HAIR));
  return { row: rows - 1 - up, col };
}

/** The centre of a tile in metres. */
export function pointOf(frame: MapFrame, cell: Cell): Point {
  const { resolution, origin, rows } = checked(frame);
  checkCell(cell, 'cell');
  const inMap = { x: (cell.col + 0.5) * resolution, y: (rows - cell.row - 0.5) * resolution };
  const { x, y } = turned(inMap, origin.yaw);
  return { x: origin.x + x, y: origin.y + y };
}

function checked(frame: MapFrame): MapFrame {
  checkArgument('the frame', frame, ["a ROS map's frame", (value) => 'origin' in Object(value)]);
  return frame;
}

function turned({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
