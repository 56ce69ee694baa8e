import type { Maze } from '@mazeworks/core';
import { announce } from '../dom.js';
import { hasWall, isOnGrid, setWall, withEndAt } from '../model/edits.js';
import type { Session } from '../model/session.js';
import type { Stage } from '../view/stage.js';
import { place } from '../view/words.js';

const ARROWS: Partial<Record<string, [number, number]>> = {
  arrowup: [-1, 0],
  arrowright: [0, 1],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
};
const ENDS: Partial<Record<string, 'starts' | 'goals'>> = { s: 'starts', g: 'goals' };
const ZOOMS: Partial<Record<string, number>> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };

/** All that a pointer can do on the maze, by a cursor. */
export function attachKeyboard(canvas: HTMLCanvasElement, session: Session, stage: Stage): void {
  function useArrow(maze: Maze, [down, across]: [number, number], switchesWall: boolean): void {
    const { cursor, camera } = stage;
    const beside = { row: cursor.row + down, col: cursor.col + across };
    if (!isOnGrid(maze, beside)) return;
    if (switchesWall) {
      const isWall = !hasWall(maze, cursor, beside);
      if (setWall(maze, cursor, beside, isWall)) session.edit({ ...maze });
      return;
    }
    stage.cursor = beside;
    announce(place(beside) + (maze.grid.isOpen(beside) ? '' : ', wall'));
    const { cellSize, left, top } = camera.frameOn(canvas);
    const centre = { x: beside.col + 0.5, y: beside.row + 0.5 };
    const [x, y] = [left + centre.x * cellSize, top + centre.y * cellSize];
    if (x < 0 || y < 0 || x > canvas.clientWidth || y > canvas.clientHeight)
      camera.centreOn(centre);
  }

  canvas.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const maze = session.carving ? undefined : session.maze;
    const key = event.key.toLowerCase();
    const [arrow, list, zoom] = [ARROWS[key], ENDS[key], ZOOMS[key]];
    if (maze && !isOnGrid(maze, stage.cursor)) stage.cursor = { row: 0, col: 0 };
    if (zoom !== undefined) {
      stage.zoomBy(zoom);
    } else if (maze && arrow) {
      useArrow(maze, arrow, event.shiftKey);
    } else if (maze && list) {
      const moved = withEndAt(maze, { list, index: 0 }, stage.cursor);
      if (moved) session.edit(moved);
    } else {
      return;
    }
    event.preventDefault();
    session.changed();
  });
  for (const type of ['focus', 'blur']) canvas.addEventListener(type, session.changed);
}
