import type { Cell } from '@mazeworks/core';
import { beside, isAt } from '../model/cells.js';
import { distance, type Point } from '../model/geometry.js';
import type { RuleSettings } from '../model/settings.js';
import { arrow, type Pen, square } from './pen.js';
import type { Scene } from './scene.js';

/** The marks of the movement rules. */
export function paintRules(
  pen: Pen,
  { maze: { starts, goals }, portalFrom }: Scene,
  { unitSize, via, blocked, portals, oneWay }: RuleSettings,
): void {
  const { palette } = pen;
  const radius = Math.max(6, pen.cellSize * 0.32);
  const ends = [...starts, ...goals];
  // On a start or a goal, a mark moves aside so that both show.
  const placeOf = (cell: Cell): Point => {
    const { x, y } = pen.centre(cell);
    const shift = ends.some(isAt(cell)) ? radius / pen.cellSize : 0;
    return { x: x + shift, y: y + shift };
  };
  const label = (cell: Cell, color: string, text: string): void => {
    pen.badge(placeOf(cell), color, radius * (ends.some(isAt(cell)) ? 0.7 : 1), 0.6, text);
  };
  if (unitSize > 1) {
    const outlines = starts.map((start) => square(pen.centre(start), 0.45, unitSize - 0.55));
    pen.lines(outlines, palette.start, 0.08, 2);
  }
  for (const { from, to } of portals) {
    const [a, b] = [placeOf(from), pen.centre(to)];
    pen.lines(arrow(a, b, 0, distance(a, b)), palette.current, 0.05);
    label(from, palette.current, 'P');
  }
  if (portalFrom) label(portalFrom, palette.current, 'P');
  for (const { cell, direction } of oneWay) {
    const [centre, ahead] = [pen.centre(cell), pen.centre(beside(cell, direction))];
    const tail = ends.some(isAt(cell)) ? 0.3 : -0.3;
    pen.lines(arrow(centre, ahead, tail, tail + 0.6), palette.current, 0.11, 2);
  }
  for (const cell of blocked) label(cell, palette.muted, '×');
  for (const [at, cell] of via.entries()) label(cell, palette.accent, String(at + 1));
}
