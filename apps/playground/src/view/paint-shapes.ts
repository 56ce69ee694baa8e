// Paints a maze with a shape or with levels, cell by cell.
import type { ShapeLayout } from '@mazeworks/render';
import { indexOf } from '../model/cells.js';
import { memoizeLatest } from '../model/memoize.js';
import { shadeColors, tintOf, tintShare } from './palette.js';
import type { Pen } from './pen.js';
import type { Scene } from './scene.js';

type Polyline = readonly (readonly [number, number])[];

/** What stays the same from one frame to the next. */
interface Drawing {
  readonly walls: Path2D;
  readonly wallTiles: Path2D;
  readonly stairs: Path2D;
  readonly outlines: (Path2D | undefined)[];
}

const drawingOf = memoizeLatest((layout: ShapeLayout): Drawing => ({
  walls: pathOf(layout.walls()),
  wallTiles: pathOf(layout.wallTiles()),
  stairs: pathOf(layout.stairs()),
  outlines: [],
}));

export function paintShapes(pen: Pen, scene: Scene, layout: ShapeLayout): void {
  const { context, frame, palette } = pen;
  const { maze, shades, heat } = scene;
  const { grid } = maze;
  const drawing = drawingOf(layout);
  const colors = shadeColors(palette, scene.showsFrontier);
  const fill = (path: Path2D, color: string, alpha = 1): void => {
    Object.assign(context, { fillStyle: color, globalAlpha: alpha });
    context.fill(path);
  };
  const dots: [Path2D, string][] = [];

  context.save();
  context.translate(frame.left, frame.top);
  context.scale(frame.cellSize / layout.cellSize, frame.cellSize / layout.cellSize);
  for (const cell of pen.cellsInSight()) {
    const index = indexOf(grid, cell);
    const outline = (): Path2D => (drawing.outlines[index] ??= pathOf([layout.outline(cell)]));
    const color = shades
      ? colors[shades[index]]
      : scene.isCarving && grid.neighbors(cell).length === 0
        ? palette.uncarved
        : undefined;
    if (heat?.levels[index]) {
      fill(outline(), palette.near);
      fill(outline(), palette.far, heat.levels[index] / 255);
      if (color) dots.push([dotAt(layout.centre(cell), 0.24 * layout.cellSize), color]);
      continue;
    }
    if (color) fill(outline(), color);
    if (grid.weightAt(cell) > 1)
      fill(outline(), palette.heavy, tintShare(tintOf(grid.weightAt(cell)), color));
  }
  for (const [dot, color] of dots) fill(dot, color);
  fill(drawing.wallTiles, palette.wall);
  fill(drawing.stairs, palette.muted);
  Object.assign(context, { strokeStyle: palette.wall, lineWidth: 0.11 * layout.cellSize });
  context.stroke(drawing.walls);
  context.restore();
}

function pathOf(lines: Iterable<Polyline>): Path2D {
  const path = new Path2D();
  for (const line of lines)
    for (const [at, [x, y]] of line.entries()) path[at === 0 ? 'moveTo' : 'lineTo'](x, y);
  return path;
}

function dotAt([x, y]: Polyline[number], radius: number): Path2D {
  const dot = new Path2D();
  dot.arc(x, y, radius, 0, 2 * Math.PI);
  return dot;
}
