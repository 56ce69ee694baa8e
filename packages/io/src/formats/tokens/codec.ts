// The adjacency-list tokens of maze-dataset (Ivanitskiy and others, 2023), with one token for each cell.
import { adjacencyList, type Cell, Grid } from '@mazeworks/core';
import { describeCell, indexOf } from '@mazeworks/core/internal';
import { checkEnds } from '@mazeworks/core/internal/checks';
import { checkLength, checkMemory, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { decodeText } from '../../text/characters.js';
import { encode } from '../../writing/text.js';
import { wholeGrid, type WritableMaze } from '../../writing/writable-maze.js';
import type { Codec, Reading } from '../codec.js';

const FIRST_TOKEN = '<ADJLIST_START>';

export const tokens: Codec = {
  summary: "maze-dataset's adjacency-list tokens, one maze a line",
  bytesPerByte: 24,
  holds: {
    thinWalls: true,
    solidCells: true,
    ends: ({ starts, goals }) => starts.length <= 1 && goals.length <= 1,
  },
  listsPath: true,
  recognizes: ({ head }) => head.trimStart().startsWith(FIRST_TOKEN),
  read,
  write,
};

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const { starts, goals, solution = [] } = maze;
  const grid = wholeGrid(maze);
  const token = (cell: Cell): string => `(${describeCell(cell)})`;
  const section = (name: string, cells: readonly Cell[]): string =>
    cells.length > 0 ? ` <${name}_START> ${cells.map(token).join(' ')} <${name}_END>` : '';
  let joined = 0;
  let text = FIRST_TOKEN;
  for (const { cell, neighbors } of adjacencyList(grid)) {
    if (neighbors.length > 0) joined++;
    for (const next of neighbors)
      if (indexOf(grid, next.cell) > indexOf(grid, cell))
        text += ` ${token(cell)} <--> ${token(next.cell)} ;`;
    if (text.length < 2 ** 14) continue;
    yield encode(text);
    text = '';
  }
  if (joined < grid.rows * grid.cols && grid.rows * grid.cols > 1)
    maze.reportLoss('tokens hold only passages, so walls and cells without one are left out');
  const [origin, target] = solution.length > 0 ? [solution, solution.slice(-1)] : [starts, goals];
  const ends = section('ORIGIN', origin.slice(0, 1)) + section('TARGET', target.slice(0, 1));
  yield encode(`${text} <ADJLIST_END>${ends}${section('PATH', solution)}\n`);
}

function read(source: Source): Reading {
  checkLength(source.bytes, 'a file of tokens', 500);
  const text = source.pick(decodeText(source.bytes).split(FIRST_TOKEN).slice(1), 'mazes');
  const end = text.indexOf('<ADJLIST_END>');
  if (end < 0) throw malformed('the tokens lack <ADJLIST_END>');
  const passages = text
    .slice(0, end)
    .split(';')
    .filter((passage) => passage.trim() !== '')
    .map((passage) => {
      const cells = passage.split('<-->').map(toCell);
      if (cells.length === 2) return cells;
      throw malformed('each passage must be two cells, such as (0,0) <--> (0,1) ;');
    });
  const [starts, goals] = ['ORIGIN', 'TARGET'].map((name) => {
    const parts = text.split(`<${name}_START>`, 2).slice(1);
    if (parts.some((part) => !part.includes(`<${name}_END>`)))
      throw malformed(`the tokens lack <${name}_END>`);
    return parts.map((part) => toCell(part.split(`<${name}_END>`, 1)[0]));
  });
  const size = { rows: 1, cols: 1 };
  for (const { row, col } of [...passages, starts, goals].flat())
    [size.rows, size.cols] = [Math.max(size.rows, row + 1), Math.max(size.cols, col + 1)];
  checkMemory(size.rows * size.cols, source.options.maxMemory);
  const grid = Grid.walled(size);
  for (const [from, to] of passages) grid.link(from, to);
  return { grid, starts: checkEnds(grid, starts, 'start'), goals: checkEnds(grid, goals, 'goal') };
}

function toCell(token: string): Cell {
  const match = /^\(\s*(\d+)\s*,\s*(\d+)\s*\)$/.exec(token.trim());
  if (match) return { row: Number(match[1]), col: Number(match[2]) };
  throw malformed(`${JSON.stringify(token.trim().slice(0, 20))} is not a cell such as (0,1)`);
}
