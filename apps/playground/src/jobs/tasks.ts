// The work that cannot be cut into slices of time.
import { distanceField, type DistanceField, type Maze } from '@mazeworks/core';
import type { FormatName, ParseOptions } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { encodePng, format } from '@mazeworks/io/png';
import { raster, svg } from '@mazeworks/render';
import { pack, type PackedMaze, unpack } from './packed-maze.js';

export type SaveFormat = FormatName | 'svg';

interface Question {
  readonly maze: PackedMaze;
  readonly diagonal: boolean;
}

export const tasks = {
  async read({ input, options }: { input: Uint8Array | string; options: ParseOptions }): Promise<{
    maze: PackedMaze;
    notes: string[];
  }> {
    const parsed = await parseAny(input, options);
    const { grid } = parsed;
    const notes = [
      `Read ${grid.rows} by ${grid.cols} cells as ${parsed.inputFormat}`,
      ...parsed.assumptions,
    ];
    return { maze: pack(parsed), notes };
  },

  /** Each cell's distance, from 1 at the start to 255 at the farthest. 0 is out of reach. */
  heat(question: Question): { levels: Uint8Array; farthest: number } {
    const maze = unpack(question.maze);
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
    const maze = unpack(question.maze);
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
