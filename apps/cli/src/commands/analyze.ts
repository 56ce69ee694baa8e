import {
  analyze,
  checkPath,
  type ExitDistance,
  exitDistances,
  type PathCheck,
} from '@mazeworks/core';
import type { Command } from 'commander';
import { cellText, examples } from '../arguments.js';
import { ExitCode } from '../failure.js';
import { requireEnds, sayAssumptions, withInput } from '../input.js';
import { memoryGuard } from '../memory.js';
import {
  type DiskFlags,
  endsOf,
  isPlainQuestion,
  isTooLarge,
  withDisk,
  withMazeFile,
} from '../on-disk.js';
import { write } from '../output.js';
import { readPath } from '../path-file.js';
import { readQuestion, withQuestion } from '../question.js';
import { count, measures } from '../summary.js';

interface AnalyzeFlags extends DiskFlags {
  exits?: true;
  checkPath?: string;
  json?: true;
}

type Report = ReturnType<typeof analyze> & { exits?: ExitDistance[]; check?: PathCheck };

/** The grid, the marks of the regions, and a search. */
const BYTES_A_CELL = 4;

export function addAnalyze(program: Command): void {
  const command = program
    .command('analyze')
    .description('count regions, loops and dead ends, or check a path')
    .option('--exits', 'say which openings in the border can be reached, and how far each is')
    .option('--check-path <file>', 'walk a list of ROW,COL cells; exit 1 unless it solves the maze')
    .option('--json', 'print the findings as one JSON object');
  withInput(withQuestion(withDisk(command)))
    .addHelpText(
      'after',
      examples(
        'maze analyze maze.txt',
        'maze analyze maze.txt --from 2,2 --exits',
        'maze analyze maze.txt --check-path mine.txt',
      ),
    )
    .action(run);
}

async function run(file = '-', flags: AnalyzeFlags): Promise<void> {
  const { checkPath: pathFile } = flags;
  if (pathFile !== undefined && !flags.exits && isPlainQuestion(flags)) {
    if (await isTooLarge(file, flags, (weightBytes) => BYTES_A_CELL + 2 * weightBytes))
      return checkOnDisk(file, pathFile, flags);
  }
  const { maze, route } = await readQuestion(file, flags);
  memoryGuard(flags)(maze.grid, BYTES_A_CELL);
  if (flags.checkPath !== undefined) requireEnds(maze);
  if (flags.exits) requireEnds({ ...maze, goalOrigin: 'option' });
  const report: Report = analyze(maze, route);
  if (flags.exits) report.exits = exitDistances(maze, route);
  if (flags.checkPath !== undefined) {
    report.check = checkPath(maze.grid, readPath(flags.checkPath), route);
    if (!report.check.valid) process.exitCode = ExitCode.NoPath;
  }
  sayAssumptions(maze);
  await write([flags.json ? `${JSON.stringify(report)}\n` : asText(report)]);
}

/** The counts would need the whole maze in memory, so this gives the verdict alone. */
function checkOnDisk(path: string, pathFile: string, flags: AnalyzeFlags): Promise<void> {
  return withMazeFile(path, flags, (file) => {
    const check = file.checkPath(readPath(pathFile), endsOf(file, path, flags));
    if (!check.valid) process.exitCode = ExitCode.NoPath;
    const { rows, cols } = file;
    return write([
      flags.json
        ? `${JSON.stringify({ rows, cols, check })}\n`
        : `your path   ${verdictOf(check)}\n`,
    ]);
  });
}

function verdictOf(check: PathCheck): string {
  return check.valid
    ? `is valid: ${measures(check)}`
    : `fails at cell ${check.index + 1}: ${check.reason}`;
}

function asText(report: Report): string {
  const { moves, cost, farthest, exits = [], check } = report;
  const facts: [string, string | number][] = [
    ['size', `${report.rows} rows by ${report.cols} cols`],
    ['open cells', report.openCells],
    ['components', report.components],
    ['loops', report.loops],
    ['dead ends', report.deadEnds],
    ['junctions', report.junctions],
    ['perfect', report.perfect ? 'yes' : 'no'],
    ['solvable', moves === null || cost === null ? 'no' : `yes, in ${measures({ moves, cost })}`],
  ];
  if (report.difficulty !== null) {
    const way = `${count(report.turns ?? 0, 'turn')} and ${count(report.decisionPoints ?? 0, 'decision point')}`;
    facts.push(['difficulty', `${report.difficulty}, with ${way} on the way`]);
  }
  if (farthest) {
    const pair = `${cellText(farthest.from)} and ${cellText(farthest.to)}`;
    facts.push(['farthest', `${pair}, ${count(farthest.moves, 'move')} apart`]);
  }
  for (const exit of exits) {
    const distance =
      exit.cost === null ? 'cannot be reached' : `is ${Number(exit.cost.toFixed(6))} away`;
    facts.push(['exit', `${cellText(exit.cells[0])} ${distance}`]);
  }
  if (check) facts.push(['your path', verdictOf(check)]);
  return facts.map(([name, value]) => `${name.padEnd(12)}${value}\n`).join('');
}
