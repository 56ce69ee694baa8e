// Holds today's API reports to those of every release, which pnpm api does not rewrite.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { findBreaks } from './breaks.js';
import { ROOT } from './support.js';

function reportsIn(...path) {
  const folder = join(ROOT, 'release', ...path);
  return Object.fromEntries(
    readdirSync(folder).map((file) => [
      basename(file, '.md'),
      readFileSync(join(folder, file), 'utf8'),
    ]),
  );
}

/** Breaks that were made on purpose. Each has its upgrade step in a changeset. */
const ACCEPTED = [
  'io: WriteOptions.version is gone',
  'io-png: WriteOptions.version is gone',
  'core: PathIndex.form has changed its type',
];

const present = reportsIn('api');

test.each(readdirSync(join(ROOT, 'release/released')))(
  'all that %s offered is still offered',
  (version) => {
    const breaks = findBreaks(reportsIn('released', version), present);
    expect(breaks.filter((it) => !ACCEPTED.includes(it))).toEqual([]);
  },
);

test('each kind of break is found', () => {
  const edits = [
    ['core', 'export const bfs', 'const bfs', 'bfs is gone'],
    ['core', '    readonly nearest?: boolean;\n', '', 'SolveOptions.nearest is gone'],
    ['core', "'manhattan' | ", '', 'Heuristic has narrowed'],
    [
      'core',
      'link(a: Cell, b: Cell)',
      'link(a: Cell, b: Opening)',
      'BaseGrid.link has changed its type',
    ],
    [
      'core',
      'solve(grid: Grid, options: SolveOptions',
      '$&, more: number',
      'solve has changed its type',
    ],
    [
      'core',
      'readonly complete: boolean;',
      '$& readonly fast: boolean;',
      'Solver.fast is new and required',
    ],
    [
      'core',
      /class Searcher [^]*?constructor\(grid: Grid/,
      '$&, size: number',
      'the constructor of Searcher has changed',
    ],
    [
      'generators',
      'readonly braid?: number',
      'readonly braid?: 0 | 1',
      'GenerateOptions.braid has changed its type',
    ],
    [
      'generators',
      'GeneratedMaze extends Maze {\n    readonly algorithm: string',
      '$& | null',
      'GeneratedMaze.algorithm has changed its type',
    ],
    ['render', 'raster(maze: Maze', '$& & { size: number }', 'raster has changed its type'],
    ['maze', '- `--all`\n', '', 'maze solve --all is gone'],
  ];
  const broken = { ...present };
  for (const [stem, from, to] of edits) broken[stem] = broken[stem].replace(from, to);
  delete broken.print;
  const expected = [
    'print is gone',
    ...edits.map(([stem, , , sentence]) => `${stem}: ${sentence}`),
  ];
  expect(findBreaks(present, broken)).toEqual(expect.arrayContaining(expected));
});
