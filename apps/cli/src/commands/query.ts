import { type DiagonalRule, type Grid, loadIndex, type PathIndex, prepare } from '@mazeworks/core';
import type { Command } from 'commander';
import { cellText, examples, toCount } from '../arguments.js';
import { notice, UsageError } from '../failure.js';
import {
  type InputFlags,
  naming,
  readInput,
  readMaze,
  sayAssumptions,
  withInput,
} from '../input.js';
import { memoryLimit, type MemoryFlags } from '../memory.js';
import { type Chunks, write } from '../output.js';
import { overwrites } from '../overwriting.js';
import { checkPairs, type Pair, readPairs } from '../pairs.js';
import { withProgress } from '../progress.js';
import { isScenario, scaledFor, withMoves } from '../question.js';
import { rulesOf } from '../rules.js';
import { pathJson } from '../summary.js';

interface QueryFlags extends InputFlags, MemoryFlags {
  pairs?: string;
  saveIndex?: string;
  loadIndex?: string;
  diagonal?: boolean;
  corners?: DiagonalRule;
  rules?: boolean;
  path?: true;
  json?: true;
}

export function addQuery(program: Command): void {
  const command = program
    .command('query')
    .description('answer many queries on one maze from an index')
    .option('--pairs <file>', 'lines of ROW,COL ROW,COL, or a .scen; - reads standard input')
    .option('--save-index <file>', 'keep the index for another run')
    .option('--load-index <file>', 'use a kept index, with the moves that it was made for')
    .option(
      '--max-memory <mb>',
      'make a lighter index if need be (default: what is available)',
      toCount,
    )
    .option('--path', "also list each path's cells")
    .option('--json', 'print a JSON object a line');
  withInput(withMoves(command))
    .addHelpText(
      'after',
      examples(
        'maze query maze.txt --pairs pairs.txt --save-index maze.index',
        'maze query maze.txt --pairs more.txt --load-index maze.index',
        'maze query arena.map.scen',
      ),
    )
    .action(run);
}

async function run(file = '-', flags: QueryFlags): Promise<void> {
  const { saveIndex, pairs: pairsFile = isScenario(file) ? file : undefined } = flags;
  if (pairsFile === undefined && saveIndex === undefined)
    throw new UsageError('give --pairs FILE to ask queries, or --save-index FILE to only prepare');
  if (isScenario(file) && flags.pairs !== undefined)
    throw new UsageError('a scenario has its own pairs: to use --pairs, name its map');
  if ([file, pairsFile, flags.loadIndex].filter((it) => it === '-').length > 1)
    throw new UsageError('only one of the maze, --pairs and --load-index can be standard input');
  if (saveIndex === '-' && pairsFile !== undefined)
    throw new UsageError('the answers go to standard output, so --save-index needs a file');
  const { pairs, map, size } = pairsFile === undefined ? { pairs: [] } : await readPairs(pairsFile);
  const mazeFile = isScenario(file) && map !== undefined ? map : file;
  const input = [mazeFile, pairsFile].find((it) => overwrites(saveIndex, it));
  if (input !== undefined)
    throw new UsageError(`--save-index would overwrite ${String(saveIndex)}`);

  const read = await readMaze(mazeFile, flags, { start: [], goal: [] });
  const maze = size ? scaledFor(size, read) : read;
  sayAssumptions(maze);
  checkPairs(maze.grid, pairs);
  const { diagonal = map === undefined ? undefined : true, ...others } = rulesOf(flags, maze.rules);
  if (Object.keys(others).length > 0) {
    const names = Object.keys(others).join(' and ');
    throw new UsageError(`an index cannot honour the maze's ${names}: --no-rules sets them aside`);
  }
  const asked = diagonal === true ? 'no-cutting' : diagonal;
  const index = await indexFor(maze.grid, asked, flags);
  if (saveIndex !== undefined) await write([index.toBytes()], saveIndex);
  await write(answers(index, pairs, flags));
}

/** `rule` is undefined if nothing says which moves are meant. */
async function indexFor(
  grid: Grid,
  rule: DiagonalRule | false | undefined,
  flags: QueryFlags,
): Promise<PathIndex> {
  const { loadIndex: stored } = flags;
  if (stored === undefined) {
    const index = await withProgress({ verb: 'Preparing', unit: 'of 100', total: 100 }, (report) =>
      prepare(grid, {
        diagonal: rule,
        maxMemory: memoryLimit(flags) * 1e6,
        onProgress: (share) => {
          report(Math.floor(100 * share));
        },
      }),
    );
    if (index.form === 'search')
      notice('no index pays for this maze in this memory, so each query is a search');
    return index;
  }
  const { bytes, name } = await readInput(stored);
  const index = await naming(stored, () => Promise.resolve(loadIndex(grid, bytes)));
  if (rule === undefined || rule === index.diagonal) return index;
  const moves = (it: DiagonalRule | false): string =>
    it ? `diagonals by the rule ${it}` : 'straight moves';
  throw new UsageError(`${name} is for ${moves(index.diagonal)}, and not ${moves(rule)}`);
}

function* answers(index: PathIndex, pairs: readonly Pair[], { json, path }: QueryFlags): Chunks {
  for (const { start, goal } of pairs) {
    const distance = index.distance(start, goal);
    const cost = distance < Infinity ? distance : null;
    if (json) {
      yield JSON.stringify({ start, goal, cost }).slice(0, -1);
      if (path) yield* [',"path":', ...pathJson(index.path(start, goal))];
      yield '}\n';
    } else {
      yield `${cellText(start)}\t${cellText(goal)}\t${cost === null ? 'none' : Number(cost.toPrecision(12))}`;
      if (path) yield `\t${Array.from(index.path(start, goal) ?? [], cellText).join(' ')}`;
      yield '\n';
    }
  }
}
