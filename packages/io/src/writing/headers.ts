import type { WritableMaze } from './writable-maze.js';

export function sizeHeader({ rows, cols }: Pick<WritableMaze, 'rows' | 'cols'>): string {
  return `${rows} rows ${cols} cols\n`;
}

/** For tiles in text: a legend settles the role of each symbol, and a size the width of a tile. */
export function tileHeaders(maze: WritableMaze, legend: string): string[] {
  const size = sizeHeader(tileSize(maze));
  return [size, `${legend}\n`, `${size}${legend}\n`];
}

export function tileSize({ rows, cols, kind }: WritableMaze): { rows: number; cols: number } {
  return kind === 'walls' ? { rows: 2 * rows + 1, cols: 2 * cols + 1 } : { rows, cols };
}
