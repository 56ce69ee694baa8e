import { MazeError } from '@mazeworks/core';
import { TileReader } from '../file/tile-reader.js';
import type { Reply, Request } from './threads.js';
import { TileTasks } from './tile-tasks.js';

/** A pool serves one file. */
let opened: { reader: TileReader; tasks: TileTasks } | undefined;

export default function work({ file, side, name, task }: Request): Reply {
  if (!opened) {
    const reader = new TileReader(file);
    opened = { reader, tasks: new TileTasks(reader, side) };
  }
  const { reader, tasks } = opened;
  reader.bytesRead = 0;
  try {
    return { answer: tasks[name](task as never), bytesRead: reader.bytesRead };
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}
