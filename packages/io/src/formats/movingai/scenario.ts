import { type Cell, Grid, MazeError } from '@mazeworks/core';
import { Bit, type Size, storageOf } from '@mazeworks/core/internal';
import { checkArgument, checkCell, checkSize, is } from '@mazeworks/core/internal/checks';
import { malformed } from '../../parse-error.js';
import { Characters, toBytes } from '../../text/characters.js';
import { Lines } from '../../text/lines.js';

/** One line of a Moving AI `.scen` file. */
export interface Problem {
  readonly bucket: number;
  /** The map's file name, without the folders that it had on its author's machine. */
  readonly map: string;
  readonly rows: number;
  readonly cols: number;
  readonly start: Cell;
  readonly goal: Cell;
  /** The published optimum, with diagonals that cut no corner. Some files round it to two places. */
  readonly cost: number;
}

const PROBLEM = /^(\d+)\s+(\S.*?)((?:\s+\d+){6})\s+(\d+(?:\.\d*)?)$/;

export function parseScenario(input: string | Uint8Array): Problem[] {
  const lines = new Lines(new Characters(toBytes(input)));
  const [first = 0, ...rest] = lines.nonEmpty();
  if (!/^version\s+1(\.0)?$/i.test(lines.text(first).trim())) {
    throw malformed('a scenario begins with "version 1"', lines.position(first));
  }
  return rest.map((line) => {
    const match = PROBLEM.exec(lines.text(line).trim());
    if (!match) {
      throw malformed(
        'expected bucket, map, width, height, start x and y, goal x and y, and length',
        lines.position(line),
      );
    }
    const [cols, rows, startCol, startRow, goalCol, goalRow] = match[3]
      .trim()
      .split(/\s+/)
      .map(Number);
    return {
      bucket: Number(match[1]),
      map: match[2].replace(/.*[/\\]/, ''),
      rows,
      cols,
      start: { row: startRow, col: startCol },
      goal: { row: goalRow, col: goalCol },
      cost: Number(match[4]),
    };
  });
}

/** A map at the size that a problem gives for it, by nearest neighbour, as the format prescribes. */
export function scaleMap(grid: Grid, size: Size): Grid {
  const { cells, ...from } = storageOf(grid, 'scaleMap');
  checkSize(size);
  const { rows, cols } = size;
  if (rows === from.rows && cols === from.cols) return grid;
  if (from.kind === 'walls' || grid.weighted) {
    const sizes = `${from.rows} by ${from.cols}, and the scenario is for ${rows} by ${cols}`;
    throw new MazeError('unsupported', `the map is ${sizes}: only plain tiles can be scaled`);
  }
  const open = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const start = Math.floor((row * from.rows) / rows) * from.cols;
    for (let col = 0; col < cols; col++)
      open[row * cols + col] = ~cells[start + Math.floor((col * from.cols) / cols)] & Bit.Solid;
  }
  return Grid.fromTiles({ rows, cols, open });
}

export function formatScenario(problems: readonly Problem[]): string {
  checkArgument('problems', problems, is.array);
  problems.forEach(checkProblem);
  const lines = problems.map(({ bucket, map, rows, cols, start, goal, cost }) =>
    [bucket, map, cols, rows, start.col, start.row, goal.col, goal.row, cost.toFixed(8)].join('\t'),
  );
  return ['version 1', ...lines, ''].join('\n');
}

function checkProblem(problem: Problem): void {
  checkArgument('a problem', problem, is.object);
  checkArgument("a problem's bucket", problem.bucket, is.whole(0, Number.MAX_SAFE_INTEGER));
  checkArgument("a problem's map", problem.map, is.string);
  checkArgument("a problem's cost", problem.cost, ['a finite number', Number.isFinite]);
  checkSize(problem);
  checkCell(problem.start, 'start');
  checkCell(problem.goal, 'goal');
}
