import type { Cell } from '@mazeworks/core';
import { type Draft, type EndHandle, missingEnd } from '../model/draft.js';
import {
  between,
  distance,
  distanceToLine,
  geometryOf,
  middleOf,
  nearest,
  type Point,
} from '../model/geometry.js';
import type { Session } from '../model/session.js';
import { SMALLEST_END_RADIUS } from '../view/paint-marks.js';
import type { Stage } from '../view/stage.js';
import type { Tools } from './tools.js';

/** In cells: a quick stroke is filled in at this spacing, so that it skips no wall. */
const STROKE_SPACING = 0.2;
/** How near a tap must land to a thin wall, and a stroke must pass to its middle. */
const REACH = { tap: 0.6, stroke: 0.3 };

type Gesture = 'pan' | 'tool' | EndHandle;

/** Mouse and touch: one pointer uses the tool or drags an end, and two pinch. */
export function attachPointer(
  canvas: HTMLCanvasElement,
  session: Session,
  stage: Stage,
  tools: Tools,
): void {
  const { camera } = stage;
  const pointers = new Map<number, PointerEvent>();
  let gesture: Gesture = 'pan';

  function gestureFor(event: PointerEvent): Gesture {
    const { maze } = session.state;
    if (session.carving || event.button > 0 || pointers.size > 1) return 'pan';
    const pixels =
      SMALLEST_END_RADIUS * (event.pointerType === 'touch' && tools.chosen === 'pan' ? 2 : 1);
    const radius = Math.max(0.38, pixels / stage.cellSize);
    const geometry = geometryOf(maze);
    const gapTo = (cell: Cell): number =>
      distance(geometry.centre(cell), camera.pointAt(canvas, event));
    for (const list of tools.isMarking ? [] : (['goals', 'starts'] as const)) {
      const end = nearest(maze[list], gapTo, radius);
      if (end) return { list, index: maze[list].indexOf(end) };
    }
    return missingEnd(maze) ?? (tools.chosen === 'pan' ? 'pan' : 'tool');
  }

  function useTool(draft: Draft, from: Point, to: Point): void {
    const { maze } = draft.state;
    const geometry = geometryOf(maze);
    const tool = tools.chosen;
    const isOnWalls = maze.grid.kind === 'walls' && (tool === 'draw' || tool === 'erase');
    for (const point of pointsBetween(from, to)) {
      const cell = geometry.cellUnder(point);
      if (cell && isOnWalls) {
        const gapTo = (other: Cell): number => {
          const side = geometry.sideBetween(cell, other);
          if (!side) return Infinity;
          return from === to ? distanceToLine(point, side) : distance(point, middleOf(side));
        };
        const reach = from === to ? REACH.tap : REACH.stroke;
        const beside = nearest(maze.grid.adjacent(cell), gapTo, reach);
        if (beside) draft.setWall(cell, beside, tool === 'draw');
      } else if (cell) tools.useOn(draft, cell, from === to);
    }
  }

  function apply(from: Point, to: Point): void {
    if (gesture === 'pan' || session.carving) {
      camera.drag(from, to);
      session.changed();
      return;
    }
    session.edit((draft) => {
      const cell = geometryOf(draft.state.maze).cellUnder(to);
      if (typeof gesture === 'string') useTool(draft, from, to);
      else if (cell) draft.moveEnd(gesture, cell);
    });
  }

  function pointAt(event: PointerEvent): void {
    stage.pointAt(geometryOf(session.state.maze).cellUnder(camera.pointAt(canvas, event)));
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    // The first finger of a pinch lands a moment early, and what it drew was not meant.
    if (pointers.size > 1) session.dropEdit();
    gesture = gestureFor(event);
    pointAt(event);
    const point = camera.pointAt(canvas, event);
    if (typeof gesture === 'string' || session.state.maze[gesture.list].length === 0)
      apply(point, point);
  });

  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) {
      const next = gestureFor(event);
      canvas.style.cursor =
        typeof next === 'object' ? 'move' : next === 'pan' ? 'grab' : 'crosshair';
      pointAt(event);
      return;
    }
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) {
      const gap = ({ clientX, clientY }: PointerEvent): number =>
        Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
      camera.zoomBy(canvas, gap(event) / gap(before), camera.pointAt(canvas, other));
      session.changed();
    } else {
      stage.pointAt(undefined);
      apply(camera.pointAt(canvas, before), camera.pointAt(canvas, event));
    }
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      pointers.delete(pointerId);
      session.finishEdit();
    });
  }
  canvas.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType !== 'touch' && !canvas.matches(':focus-visible')) stage.pointAt(undefined);
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoomBy(canvas, Math.exp(-pixels / 400), camera.pointAt(canvas, event));
    session.changed();
  });
}

function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.ceil(distance(from, to) / STROKE_SPACING) || 1;
  return Array.from({ length: count }, (_, index) => between(from, to, (index + 1) / count));
}
