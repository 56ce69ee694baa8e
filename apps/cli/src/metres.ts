// Ends and paths in metres, on a map that says where it lies in the world.
import type { Cell, Path } from '@mazeworks/core';
import { type MapFrame, type ParsedMaze, pointOf, tileAt } from '@mazeworks/io';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { cellText, toNumber } from './arguments.js';
import { UsageError } from './failure.js';

type Point = ReturnType<typeof pointOf>;

export interface PointFlags {
  fromXy?: Point[];
  toXy?: Point[];
  anyAngle?: true;
}

export function withPoints(command: Command): Command {
  const option = (end: string, name: string): Option =>
    new Option(
      `--${end}-xy <x,y>`,
      `a ${name} in metres on a ROS map, or in cells with --any-angle`,
    )
      .argParser(addPoint)
      .conflicts([end, name]);
  return command.addOption(option('from', 'start')).addOption(option('to', 'goal'));
}

function addPoint(text: string, earlier: Point[] = []): Point[] {
  const parts = text.split(',');
  if (parts.length !== 2)
    throw new InvalidArgumentError('Expected X,Y in metres, such as -1.5,0.25.');
  const [x, y] = parts.map((part) => toNumber(part.trim()));
  return [...earlier, { x, y }];
}

export function withPointEnds(
  maze: ParsedMaze,
  { fromXy, toXy, anyAngle }: PointFlags,
): ParsedMaze {
  if (!fromXy && !toXy) return maze;
  const { frame, grid } = maze;
  if (!frame && !anyAngle)
    throw new UsageError("--from-xy and --to-xy need a ROS map's YAML, which gives its scale");
  const cellOf = (point: Point): Cell => {
    const floor = (value: number, end: number): number => Math.floor(value) - Number(value === end);
    const cell = frame
      ? tileAt(frame, point)
      : { row: floor(point.y, grid.rows), col: floor(point.x, grid.cols) };
    const isOn = cell.row >= 0 && cell.row < grid.rows && cell.col >= 0 && cell.col < grid.cols;
    if (isOn) return cell;
    throw new UsageError(`${point.x},${point.y} is off the map, at the tile ${cellText(cell)}`);
  };
  return {
    ...maze,
    ...(fromXy && { starts: fromXy.map(cellOf) }),
    ...(toXy && { goals: toXy.map(cellOf) }),
  };
}

/** A point of a `Plane`, whose unit is a tile and whose y runs down, in the world. */
export function inMetres({ resolution, origin, rows }: MapFrame, { x, y }: Point): Point {
  const [across, up] = [x * resolution, (rows - y) * resolution];
  const [cos, sin] = [Math.cos(origin.yaw), Math.sin(origin.yaw)];
  return { x: origin.x + across * cos - up * sin, y: origin.y + across * sin + up * cos };
}

/** The inverse. It rounds, so that a point on a tile's edge stays there. */
export function inCells({ resolution, origin, rows }: MapFrame, point: Point): Point {
  const [x, y] = [(point.x - origin.x) / resolution, (point.y - origin.y) / resolution];
  const [cos, sin] = [Math.cos(origin.yaw), Math.sin(origin.yaw)];
  const rounded = (value: number): number => Number(value.toFixed(9));
  return { x: rounded(x * cos + y * sin), y: rounded(rows + x * sin - y * cos) };
}

/** The centre of each tile of a path, to a millionth of a metre. */
export function* pointsOf(frame: MapFrame, path: Path): Iterable<number[]> {
  for (const cell of path) {
    const { x, y } = pointOf(frame, cell);
    yield [x, y].map((metres) => Number(metres.toFixed(6)));
  }
}
