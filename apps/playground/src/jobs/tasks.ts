// The work that cannot be cut into slices of time. A maze travels as the bytes of a .maze file.
import { type Cell, distanceField, type DistanceField, type Maze } from '@mazeworks/core';
import type { FormatName, ParsedMaze, ParseOptions } from '@mazeworks/io';
import { encodePng, format, parse } from '@mazeworks/io/png';
import { raster, svg } from '@mazeworks/render';

export type SaveFormat = FormatName | 'svg';

interface Question {
  readonly maze: Uint8Array;
  readonly diagonal: boolean;
}

export const tasks = {
  read({ input, options }: { input: Uint8Array | string; options: ParseOptions }): {
    maze: Uint8Array;
    notes: string[];
  } {
    const parsed = parse(input, options);
    const { grid, starts, goals } = parsed;
    const notes = [
      `Read ${grid.rows} by ${grid.cols} cells as ${parsed.format}`,
      ...parsed.assumptions,
    ];
    if (starts.length === 0 || goals.length === 0)
      notes.push('it lacks an end, so drag S and G where you want them');
    const ends = {
      starts: starts.length > 0 ? starts : [openCell(parsed, false)],
      goals: goals.length > 0 ? goals : [openCell(parsed, true)],
    };
    return { maze: format({ ...parsed, ...ends }, { format: 'binary' }), notes };
  },

  /** Each cell's distance, from 1 at the start to 255 at the farthest. 0 is out of reach. */
  heat(question: Question): { levels: Uint8Array; farthest: number } {
    const maze = parse(question.maze);
    const { rows, cols } = maze.grid;
    const field = fieldOf(maze, question);
    const farthest = field.at(field.farthest);
    const levels = new Uint8Array(rows * cols).map((_, index) => {
      const distance = field.at({ row: Math.floor(index / cols), col: index % cols });
      return distance === Infinity ? 0 : 1 + (254 * distance) / (farthest || 1);
    });
    return { levels, farthest };
  },

  save(question: Question & { as: SaveFormat; path: Int32Array; heat: boolean }): {
    content: Uint8Array | string;
    losses: string[];
  } {
    const maze = parse(question.maze);
    const { cols } = maze.grid;
    const cells = Array.from(question.path, (index) => ({
      row: Math.floor(index / cols),
      col: index % cols,
    }));
    const path = cells.length > 0 ? cells : undefined;
    const losses: string[] = [];
    if (question.as !== 'svg' && question.as !== 'png') {
      return {
        content: format(maze, { format: question.as, path, onLoss: (loss) => losses.push(loss) }),
        losses,
      };
    }
    const options = { path, heat: question.heat ? fieldOf(maze, question) : undefined };
    return {
      content: question.as === 'svg' ? svg(maze, options) : encodePng(raster(maze, options), maze),
      losses,
    };
  },
};

function fieldOf({ grid, starts }: Maze, { diagonal }: Question): DistanceField {
  return distanceField(grid, { start: starts, diagonal });
}

function openCell({ grid }: ParsedMaze, fromTheEnd: boolean): Cell {
  const count = grid.rows * grid.cols;
  for (let tried = 0; tried < count; tried++) {
    const index = fromTheEnd ? count - 1 - tried : tried;
    const cell = { row: Math.floor(index / grid.cols), col: index % grid.cols };
    if (grid.isOpen(cell)) return cell;
  }
  throw new Error('the maze is all wall');
}
