// Our side of the line protocol for --program, which docs/contenders.md sets out.
import type { Point } from '@mazeworks/any-angle';
import type { Cell } from '@mazeworks/core';
import { Subprocess } from '@mazeworks/io/node';
import { OUTPUT_FD, printOutput } from '../isolation/output.js';
import { COL_STEP, entryCosts, legalMoves, ROW_STEP } from '../workloads/moves.js';
import type { Workload } from '../workloads/workload.js';
import {
  type Answer,
  type Contender,
  hasAgents,
  requireNoRules,
  requireSingleEnds,
} from './contender.js';
import { Crash, unsupported, WrongAnswer } from './errors.js';

const NUMBER = String.raw`(\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)`;
const READY = new RegExp(`^(?:ready +${NUMBER}(?: +${NUMBER})?( +suboptimal)?|skip\\b *(.*))$`);
const ANSWER = new RegExp(
  `^(?:path +${NUMBER}(?: +([0-7]+))?|distance +${NUMBER} +${NUMBER}|none +${NUMBER}|points +${NUMBER}((?: +[-+\\d.eE]+)*))((?: +(?:visited|cpu)=[\\d.]+)*)$`,
);
const PLAN = new RegExp(`^(?:plan|(none)) +${NUMBER}([0-7w ]*)$`);
/** Room on a line beyond one move for each cell. */
const LINE_SLACK = 10_000;
const POINT_LENGTH = 50;
const LONGEST_PLAN = 2 ** 28;
const EXIT_PATIENCE_MS = 1000;

type Groups = readonly (string | undefined)[];

export function programContender({
  command,
  folder,
}: {
  command: string;
  folder: string;
}): Contender {
  return async (workload) => {
    const isPlan = hasAgents(workload);
    if (!isPlan) requireSingleEnds(workload);
    requireNoRules(workload);
    const program = new Subprocess(command, { cwd: folder, errors: OUTPUT_FD });
    const lines = program.lines(
      isPlan
        ? LONGEST_PLAN
        : workload.grid.rows * workload.grid.cols * (workload.anyAngle ? POINT_LENGTH : 1) +
            LINE_SLACK,
    );
    const expect = async (form: RegExp, wanted: string): Promise<Groups> => {
      const { done, value: line } = await lines.next();
      if (done) {
        const how = (await program.ended) ?? 'status 0';
        throw new Crash(`it ended with ${how} before it said ${wanted}`);
      }
      const match = form.exec(line.trim());
      if (match) return match.slice(1);
      printOutput(`${line.slice(0, 1000)}\n`);
      throw new WrongAnswer(`it printed ${JSON.stringify(line.slice(0, 60))}, and not ${wanted}`);
    };

    program.send(describeMaze(workload));
    const [setupNs, bytes, suboptimal, refusal] = await expect(READY, '"ready NS"');
    if (refusal !== undefined) throw unsupported(refusal || 'it asked to be skipped');
    const hasSetup = Number(setupNs) > 0;
    return {
      shortest: suboptimal === undefined,
      setup: hasSetup
        ? { ms: Number(setupNs) / 1e6, bytes: bytes ? Number(bytes) : undefined }
        : undefined,
      async ask(index) {
        const { starts, goals } = workload.queries[index];
        const ends = starts.map(
          ({ row, col }, at) => `${row} ${col} ${goals[at].row} ${goals[at].col}`,
        );
        const heading = isPlan ? `agents ${starts.length} ${String(workload.improveMs)}` : 'query';
        program.send(`${heading} ${ends.join(' ')}\n`);
        if (isPlan) return readPlan(await expect(PLAN, '"plan NS MOVES …" or "none NS"'), starts);
        const path = workload.anyAngle ? 'points NS X Y …' : 'path NS MOVES';
        const groups = await expect(ANSWER, `"${path}", "distance NS COST" or "none NS"`);
        return readAnswer(groups, starts[0]);
      },
      close: () => program.stop(EXIT_PATIENCE_MS),
    };
  };
}

function* describeMaze(workload: Workload): Generator<string> {
  const { rows, cols, weighted } = workload.grid;
  yield `maze ${rows} ${cols} ${workload.diagonal ? 1 : 0} ${weighted ? 1 : 0}\n`;
  const moves = Buffer.from(legalMoves(workload).buffer);
  for (let at = 0; at < moves.length; at += cols) yield `${moves.toString('hex', at, at + cols)}\n`;
  const costs = weighted ? entryCosts(workload) : new Float64Array();
  for (let at = 0; at < costs.length; at += cols)
    yield `${costs.subarray(at, at + cols).join(' ')}\n`;
}

function readAnswer(groups: Groups, start: Cell): Answer {
  const [pathNs, moves = '', distanceNs, cost, noneNs, pointsNs, numbers = '', counts = ''] =
    groups;
  const [visited, cpuNs] = [/visited=([\d.]+)/, /cpu=([\d.]+)/].map((it) => it.exec(counts)?.[1]);
  return {
    ms: Number(pathNs ?? distanceNs ?? noneNs ?? pointsNs) / 1e6,
    cpuMs: cpuNs ? Number.parseFloat(cpuNs) / 1e6 || 0 : undefined,
    visited: visited ? Number(visited) : undefined,
    path: pathNs ? follow(start, moves) : pointsNs ? pointsOf(numbers) : undefined,
    distance: cost ? Number(cost) : undefined,
  };
}

function readPlan([none, ns, moves = '']: Groups, starts: readonly Cell[]): Answer {
  const words = moves.trim().split(/ +/);
  const plan = words.map((headings, agent) => follow(starts[agent], headings));
  return { ms: Number(ns) / 1e6, plan: none ? undefined : plan };
}

function pointsOf(text: string): Point[] {
  const numbers = text.trim().split(/ +/).map(Number);
  return numbers.flatMap((x, at) => (at % 2 === 0 ? { x, y: numbers[at + 1] } : []));
}

function* follow(start: Cell, headings: string): Generator<Cell> {
  let { row, col } = start;
  yield { row, col };
  for (const heading of headings) {
    if (heading !== 'w')
      [row, col] = [row + ROW_STEP[Number(heading)], col + COL_STEP[Number(heading)]];
    yield { row, col };
  }
}
