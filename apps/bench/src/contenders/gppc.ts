// Runs an entry of the Grid-Based Path Planning Competition as its organizers do.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cell } from '@mazeworks/core';
import { format, formatScenario } from '@mazeworks/io';
import { Subprocess } from '@mazeworks/io/node';
import { sum } from 'd3-array';
import type { Heartbeat } from '../isolation/heartbeat.js';
import { OUTPUT_FD, printOutput, SCRATCH_VARIABLE } from '../isolation/output.js';
import { cornerOf } from '../workloads/pairs.js';
import type { Workload } from '../workloads/workload.js';
import { type Answer, type Contender, requireNoRules, requireSingleEnds } from './contender.js';
import { Crash, unsupported, WrongAnswer } from './errors.js';

const MAP = 'workload.map';
const SCENARIO = 'workload.map.scen';
const [INDEX, RESULTS, STDOUT, STDERR] = ['index_data', 'result.csv', 'run.stdout', 'run.stderr'];
/** What an entry writes, and so must not reach in its own folder. */
const WRITTEN = [MAP, SCENARIO, INDEX, RESULTS, STDOUT, STDERR, 'run.info'];
const [LENGTH_COLUMN, NS_COLUMN] = [4, 6];
const WATCH_MS = 50;

export function gppcContender(entry: string): Contender {
  return async (workload, heartbeat) => {
    const { grid, diagonal, anyAngle, queries } = workload;
    if (grid.kind !== 'tiles' || (diagonal !== true && !anyAngle) || grid.weighted)
      throw unsupported(
        'an entry needs --tiles, and --diagonal or --any-angle, without weights or corner cutting',
      );
    requireSingleEnds(workload);
    requireNoRules(workload);
    const folder = layOut(entry, workload);
    const began = performance.now();
    await mustRun(folder, `-pre ${MAP}`, heartbeat);
    const setup = { ms: performance.now() - began, bytes: bytesIn(join(folder, INDEX)) };
    let answers: Answer[] = [];
    let paths: Cell[][] | undefined;
    return {
      setup,
      // An entry answers a whole pass at once.
      async ask(index) {
        if (index === 0) {
          await mustRun(folder, `-run ${MAP} ${SCENARIO}`, heartbeat);
          answers = readResults(read(folder, RESULTS), workload);
          paths ??= await pathsOf(folder, queries.length, heartbeat);
        }
        const [answer, waypoints] = [answers[index], paths?.at(index)];
        if (!waypoints || (waypoints.length === 0 && answer.distance === Infinity)) return answer;
        // An entry may give no points for a path of no moves.
        const points =
          answer.distance === 0 && waypoints.length === 0 ? queries[index].starts : waypoints;
        return { ...answer, path: anyAngle ? points.map(cornerOf) : alongWaypoints(points) };
      },
      close: () => fs.promises.rm(folder, { recursive: true }),
    };
  };
}

/** A scratch folder that links to the entry's files, so that the entry's own stays as it is. */
function layOut(entry: string, { grid, queries }: Workload): string {
  const folder = fs.mkdtempSync(join(process.env[SCRATCH_VARIABLE] ?? tmpdir(), 'entry-'));
  for (const name of fs.readdirSync(entry))
    if (!WRITTEN.includes(name)) fs.symlinkSync(join(entry, name), join(folder, name));
  fs.mkdirSync(join(folder, INDEX));
  const map = format({ grid, starts: [], goals: [] }, { format: 'movingai' });
  const problems = queries.map(({ starts: [start], goals: [goal], expected }) => {
    const cost = Number.isFinite(expected.cost) ? expected.cost : 0;
    return { bucket: 0, map: MAP, rows: grid.rows, cols: grid.cols, start, goal, cost };
  });
  fs.writeFileSync(join(folder, MAP), map);
  fs.writeFileSync(join(folder, SCENARIO), formatScenario(problems));
  return folder;
}

/** Says how the entry ended, unless that was well. Each new result starts the time limit afresh. */
async function run(
  folder: string,
  args: string,
  heartbeat: Heartbeat,
): Promise<string | undefined> {
  for (const name of [RESULTS, STDOUT, STDERR]) fs.rmSync(join(folder, name), { force: true });
  const sizeOf = (name: string): number =>
    fs.statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  let [answered, printed] = [0, 0];
  const look = (): void => {
    if (sizeOf(RESULTS) > answered) heartbeat.begin();
    answered = sizeOf(RESULTS);
    // An entry sends its messages to a file, and they are needed if it hangs.
    if (sizeOf(STDERR) === printed) return;
    const bytes = fs.readFileSync(join(folder, STDERR));
    printOutput(bytes.subarray(printed));
    printed = bytes.length;
  };
  heartbeat.begin();
  const timer = setInterval(look, WATCH_MS);
  // The current kit writes its two logs only if asked. Earlier ones always do, and others never.
  const command = `GPPC_REDIRECT_OUTPUT=1 ./run ${args} < /dev/null >> ${STDOUT}`;
  const entry = new Subprocess(command, { cwd: folder, errors: OUTPUT_FD });
  const how = await entry.ended;
  await entry.stop(0);
  clearInterval(timer);
  look();
  return how;
}

async function mustRun(folder: string, args: string, heartbeat: Heartbeat): Promise<void> {
  const how = await run(folder, args, heartbeat);
  if (how === undefined) return;
  printOutput(read(folder, STDOUT));
  throw new Crash(`run ${args.split(' ')[0]} ended with ${how}`);
}

function read(folder: string, name: string): string {
  return fs.existsSync(join(folder, name)) ? fs.readFileSync(join(folder, name), 'utf8') : '';
}

function bytesIn(folder: string): number {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const stats = names.map((name) => fs.statSync(join(folder, name)));
  return sum(stats, (it) => (it.isFile() ? it.size : 0));
}

function readResults(csv: string, { queries }: Workload): Answer[] {
  const lines = csv.split('\n').filter((line) => line.trim() !== '');
  const rows = lines.map((line) => line.split(',').map((field) => Number.parseFloat(field)));
  const first = rows.length > 0 && Number.isNaN(rows[0][NS_COLUMN]) ? 1 : 0;
  const complain = (problem: string, shown: readonly string[]): never => {
    printOutput(`${shown.join('\n')}\n`);
    throw new WrongAnswer(`its ${RESULTS} ${problem}`);
  };
  if (rows.length - first !== queries.length)
    complain(`has ${rows.length - first} results for ${queries.length} problems`, lines.slice(-5));
  return queries.map(({ starts: [start], goals: [goal] }, index) => {
    const { [LENGTH_COLUMN]: length, [NS_COLUMN]: ns } = rows[first + index];
    if (!Number.isFinite(length + ns) || ns < 0)
      complain(`has no length or no time for problem ${index}`, [lines[first + index]]);
    // An entry that finds no path gives a length of 0.
    const isNone = length === 0 && (start.row !== goal.row || start.col !== goal.col);
    return { ms: ns / 1e6, distance: isNone ? Infinity : length };
  });
}

/** `-check` prints each problem's ends, its own verdict, a count, and that many points as x and y. */
async function pathsOf(folder: string, problems: number, heartbeat: Heartbeat): Promise<Cell[][]> {
  const how = await run(folder, `-check ${MAP} ${SCENARIO}`, heartbeat);
  if (how !== undefined && how !== 'status 1') throw new Crash(`run -check ended with ${how}`);
  const lines = [...read(folder, STDOUT).matchAll(/^(?:[\d.]+ ){4}(?:in)?valid\S* (\d+) ?(.*)$/gm)];
  if (lines.length > 0 && lines.length !== problems)
    throw new WrongAnswer(`run -check printed ${lines.length} paths for ${problems} problems`);
  return lines.map(([, count, rest]) => {
    const numbers = rest.split(' ').map(Number);
    const length = Math.min(Number(count), numbers.length >> 1);
    return Array.from({ length }, (_, at) => ({ row: numbers[2 * at + 1], col: numbers[2 * at] }));
  });
}

/** A leg at another angle than the eight is left as a jump, which the check refuses. */
function* alongWaypoints(waypoints: readonly Cell[]): Generator<Cell> {
  for (const [at, next] of waypoints.entries()) {
    const { row, col } = waypoints[Math.max(0, at - 1)];
    const [down, right] = [next.row - row, next.col - col];
    const moves = Math.max(Math.abs(down), Math.abs(right));
    if (at === 0 || down % moves || right % moves || Number.isNaN(moves)) yield next;
    for (let move = 1; move <= moves; move++)
      yield { row: row + move * Math.sign(down), col: col + move * Math.sign(right) };
  }
}
