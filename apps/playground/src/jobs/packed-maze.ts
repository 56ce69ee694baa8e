import type { Maze } from '@mazeworks/core';
import { format, parse } from '@mazeworks/io';

/** A maze on its way to or from a worker. The ends go apart, so that a missing one is not filled in. */
export interface PackedMaze extends Pick<Maze, 'starts' | 'goals'> {
  readonly bytes: Uint8Array;
}

export function pack(maze: Maze): PackedMaze {
  return { bytes: format(maze, { format: 'binary' }), starts: maze.starts, goals: maze.goals };
}

export function unpack({ bytes, starts, goals }: PackedMaze): Maze {
  const { grid, openings } = parse(bytes);
  return { grid, openings, starts, goals };
}
