import { find } from '../dom.js';
import {
  cellUnder,
  type EndHandle,
  endNear,
  missingEnd,
  type Point,
  setWallAt,
  withEndAt,
} from '../model/edits.js';
import type { Session } from '../model/session.js';
import type { Camera } from '../view/camera.js';
import { SMALLEST_END_RADIUS } from '../view/paint-marks.js';

/** In cells: a quick stroke is filled in at this spacing, so that it skips no wall. */
const STROKE_SPACING = 0.2;

type Gesture = 'pan' | 'draw' | 'erase' | EndHandle;

/** Mouse and touch: one pointer uses the tool or drags an end, and two pinch. */
export function attachPointer(canvas: HTMLCanvasElement, session: Session, camera: Camera): void {
  const pointers = new Map<number, PointerEvent>();
  let gesture: Gesture = 'pan';

  function gestureFor(event: PointerEvent): Gesture {
    const { maze, carving } = session;
    if (!maze || carving || event.button > 0 || pointers.size > 1) return 'pan';
    const pixels = SMALLEST_END_RADIUS * (event.pointerType === 'touch' ? 2 : 1);
    const radius = Math.max(0.38, pixels / camera.frameOn(canvas).cellSize);
    const tool = find('#tools :checked', HTMLInputElement).value as Gesture;
    return endNear(maze, camera.pointAt(canvas, event), radius) ?? missingEnd(maze) ?? tool;
  }

  function apply(from: Point, to: Point): void {
    const { maze } = session;
    if (gesture === 'pan' || !maze || session.carving) {
      camera.drag(from, to);
    } else if (typeof gesture === 'object') {
      const moved = withEndAt(maze, gesture, cellUnder(to));
      if (moved) session.edit(moved);
    } else {
      const stroke = pointsBetween(from, to);
      if (
        stroke.filter((point) => setWallAt(maze, point, gesture === 'draw', from === to)).length > 0
      )
        session.edit({ ...maze });
    }
    session.changed();
  }

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    gesture = gestureFor(event);
    const point = camera.pointAt(canvas, event);
    if (typeof gesture === 'string' || session.maze?.[gesture.list].length === 0)
      apply(point, point);
  });

  canvas.addEventListener('pointermove', (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) {
      const next = gestureFor(event);
      canvas.style.cursor =
        typeof next === 'object' ? 'move' : next === 'pan' ? 'grab' : 'crosshair';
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
      apply(camera.pointAt(canvas, before), camera.pointAt(canvas, event));
    }
  });

  canvas.addEventListener('lostpointercapture', ({ pointerId }) => pointers.delete(pointerId));
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoomBy(canvas, Math.exp(-pixels / 400), camera.pointAt(canvas, event));
    session.changed();
  });
}

function pointsBetween(from: Point, to: Point): Point[] {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_SPACING) || 1;
  return Array.from({ length: count }, (_, index) => ({
    x: to.x + ((from.x - to.x) * index) / count,
    y: to.y + ((from.y - to.y) * index) / count,
  }));
}
