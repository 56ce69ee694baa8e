import type { Cell, Grid } from '@mazeworks/core';
import { announce } from '../dom.js';
import { isAt, isOnGrid } from '../model/cells.js';
import type { Draft } from '../model/draft.js';
import { geometryOf } from '../model/geometry.js';
import type { Session } from '../model/session.js';
import type { Stage } from '../view/stage.js';
import type { Tools } from './tools.js';

const ARROWS: Partial<Record<string, [number, number]>> = {
  arrowup: [-1, 0],
  arrowright: [0, 1],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
};
const ENDS: Partial<Record<string, 'starts' | 'goals'>> = { s: 'starts', g: 'goals' };
const ZOOMS: Partial<Record<string, number>> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };

/** The keyboard's place on the maze, which all lanes share. */
let cursor: Cell = { row: 0, col: 0 };

/** All that a pointer can do on the maze, by a cursor. */
export function attachKeyboard(
  canvas: HTMLCanvasElement,
  session: Session,
  stage: Stage,
  tools: Tools,
): void {
  function moveTo(cell: Cell): void {
    stage.pointAt((cursor = cell));
    announce(stage.pointedText);
    const { cellSize, left, top } = stage.camera.frameOn(canvas);
    const centre = geometryOf(session.state.maze).centre(cell);
    const [x, y] = [left + centre.x * cellSize, top + centre.y * cellSize];
    if (x < 0 || y < 0 || x > canvas.clientWidth || y > canvas.clientHeight)
      stage.camera.centreOn(centre);
  }

  /** Returns whether the key has a meaning here. */
  function press(key: string, isShifted: boolean, draft: Draft): boolean {
    const { grid } = draft.state.maze;
    const [arrow, list] = [ARROWS[key], ENDS[key]];
    const switchWall = (beside: Cell | undefined): void => {
      if (beside) draft.setWall(cursor, beside, !draft.hasWall(cursor, beside));
    };
    if (!isOnGrid(grid, cursor)) cursor = { row: 0, col: 0 };
    stage.pointAt(cursor);
    if (arrow) {
      const beside = { row: cursor.row + arrow[0], col: cursor.col + arrow[1] };
      if (isShifted) switchWall(grid.adjacent(cursor).find(isAt(beside)));
      else if (isOnGrid(grid, beside))
        moveTo(grid.shape === 'circle' ? onRing(grid, cursor, beside) : beside);
    } else if (list) draft.moveEnd({ list, index: 0 }, cursor);
    else if (/^[1-8]$/.test(key)) switchWall(grid.adjacent(cursor).at(Number(key) - 1));
    else if (key === 'enter' || key === ' ') tools.useOn(draft, cursor, true);
    else return false;
    return true;
  }

  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const zoom = ZOOMS[key];
    if (zoom !== undefined) stage.zoomBy(zoom);
    session.edit((draft) => {
      if (zoom !== undefined || press(key, event.shiftKey, draft)) event.preventDefault();
    });
    session.finishEdit();
  });
  canvas.addEventListener('focus', () => {
    if (canvas.matches(':focus-visible')) stage.pointAt(cursor);
  });
  canvas.addEventListener('blur', () => {
    stage.pointAt(undefined);
  });
}

/** Rings differ in length, so a move between them follows the cell's sides, and one along a ring stops at its end. */
function onRing(grid: Grid, from: Cell, to: Cell): Cell {
  return (
    grid
      .adjacent(from)
      .find(({ row, col }) => row === to.row && (row !== from.row || col === to.col)) ?? from
  );
}
