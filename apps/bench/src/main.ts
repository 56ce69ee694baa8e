import { solvers } from '@mazeworks/core';
import { checkSize } from '@mazeworks/core/internal';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { FAMILY_NAMES } from './families.js';
import { type CaseResult, SCHEMA_VERSION, thisMachine } from './results.js';
import { runSuite, type Suite } from './run.js';
import { resultsTable } from './table.js';

function namesFrom(known: readonly string[]): (text: string) => string[] {
  return (text) => {
    const names = text.split(',');
    if (names.every((name) => known.includes(name))) return names;
    throw new InvalidArgumentError(`The known names are ${known.join(', ')}.`);
  };
}

function toWhole(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

function toSide(text: string): number {
  const side = toWhole(text);
  try {
    checkSize({ rows: side, cols: side });
  } catch {
    throw new InvalidArgumentError('A side runs from 1 to 32768.');
  }
  return side;
}

const program = new Command('maze-bench').description('Time maze solvers.').exitOverride();
program
  .command('run')
  .description('generate mazes and time solvers on them')
  .option('--solvers <a,b>', 'the solvers', namesFrom(Object.keys(solvers)), ['bfs'])
  .option('--generators <a,b>', 'the kinds of maze', namesFrom(FAMILY_NAMES), [
    'backtracker',
    'kruskal',
    'braided',
    'obstacles',
  ])
  .option('--sizes <n,n>', 'the sides in cells', (text) => text.split(',').map(toSide), [1024])
  .option('--seed <n>', 'the seed of every maze', toWhole, 1)
  .option('--json', 'print the results as JSON')
  .addHelpText('after', '\nExample:\n  maze-bench run --solvers bfs --sizes 1024,4096')
  .action(async (flags: Suite & { json?: true }) => {
    const results: CaseResult[] = [];
    for await (const result of runSuite(flags)) results.push(result);
    const file = { schemaVersion: SCHEMA_VERSION, machine: thisMachine(), results };
    console.log(flags.json ? JSON.stringify(file, null, 2) : resultsTable(results));
  });

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    console.error(`maze-bench: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
