import type { Maze } from '@mazeworks/core';
import type { Simulator } from '@mazeworks/mouse';
import { Scene, terminalFrame } from '@mazeworks/render';
import type { Film, Frame } from '../watch.js';

const LEGEND = '--- | known   . : not yet known   ??? drawn, but not there';

/** Plays some commands in a fresh simulator. Each frame shows a move, with what the mouse then sensed and drew. */
export function mouseFilm(maze: Maze, simulator: Simulator, commands: Iterable<string>): Film {
  const scene = new Scene(maze);
  function* frames(): Film['frames'] {
    let move = 'start';
    const frame = (): Frame => ({
      caption: `Move ${simulator.moves}: ${move}; score ${simulator.statistics.score.toFixed(2)}`,
      draw: (options) => terminalFrame(scene, { ...options, knowledge: simulator.knowledge }),
    });
    for (const command of commands) {
      if (/^ *(move|turn|ackReset)/.test(command)) {
        yield frame();
        move = command.replace(/[^ -~]/g, '?');
      }
      simulator.execute(command);
    }
    yield frame();
  }
  return { grid: maze.grid, frames: frames(), legend: () => LEGEND };
}
