// A shortest path in a `.maze` file that does not fit in memory.
import type { Cell, SolveResult } from '@mazeworks/core';
import { MazeFile } from '@mazeworks/disk';
import { max, mean } from 'd3-array';
import type { Times } from '../contenders/contender.js';
import { unsupported, WrongAnswer } from '../contenders/errors.js';
import { bytesInUse, settledBytes } from '../contenders/setup.js';
import { Stopwatch } from '../contenders/stopwatch.js';
import { columnsOf, randomPairs } from '../workloads/pairs.js';
import type { Ends, WorkloadSpec } from '../workloads/workload.js';
import type { Outcome } from './path/check.js';
import { measure } from './path/measures.js';
import type { Question } from './question.js';

/** As in `maze solve`, these two go to the disk when the maze is too large. */
const SOLVERS = ['auto', 'bfs'];

interface FileWorkload extends Pick<WorkloadSpec, 'maxMemory'> {
  readonly path: string;
  readonly queries: readonly Ends[];
}

interface Usage {
  readonly peakMemoryBytes: number;
  readonly bytesRead: number;
}

interface FileAnswer extends Times, Usage {
  readonly file: MazeFile;
  readonly result: SolveResult;
}

export const pathOnDisk: Question<FileWorkload, FileAnswer, Outcome & Usage> = {
  async build({ path = '', maxMemory, identity: { pairs, seed } }) {
    const file = await MazeFile.open(path, { maxMemory });
    const fits = (cell: Cell): boolean =>
      file.window({ ...cell, rows: 1, cols: 1 }).isOpen({ row: 0, col: 0 });
    const { starts, goals } = file;
    const queries = pairs ? randomPairs(file, pairs, seed ?? 0, { fits }) : [{ starts, goals }];
    file.close();
    if (!pairs && starts.length * goals.length === 0)
      throw unsupported('the file does not hold both ends (try --pairs)');
    return {
      shared: { path, maxMemory, queries },
      queries: { ...columnsOf(queries), cheapest: queries.map(() => null) },
    };
  },

  open(workload, { contender }) {
    if (contender.kind !== 'built-in' || !SOLVERS.includes(contender.name))
      throw unsupported(
        `the maze does not fit in memory, and only ${SOLVERS.join(' and ')} work from disk`,
      );
    if (contender.name === 'bfs' && MazeFile.sizeOf(workload.path)?.weightBytes)
      throw unsupported('bfs does not take weights');
    let latest: MazeFile | undefined;
    const ask = async (index: number): Promise<FileAnswer> => {
      latest?.close();
      latest = undefined;
      const answer = await solveAfresh(workload, index);
      latest = answer.file;
      return answer;
    };
    return Promise.resolve({
      session: { ask, close: () => Promise.resolve(latest?.close()) },
      check: (index, answer) => walk(workload.queries[index], answer),
    });
  },

  measure(outcomes) {
    const { totals, byQuery } = measure(outcomes);
    const peakMemoryBytes = max(outcomes, (it) => it?.peakMemoryBytes);
    const bytesRead = mean(outcomes, (it) => it?.bytesRead);
    return { totals: { ...totals, walkedOnly: true, peakMemoryBytes, bytesRead }, byQuery };
  },
};

/** The file is opened on the clock, so that no query finds the blocks of the last in its cache. */
async function solveAfresh(
  { path, maxMemory, queries }: FileWorkload,
  index: number,
): Promise<FileAnswer> {
  const before = settledBytes();
  let peak = before;
  const onProgress = (): void => {
    peak = Math.max(peak, bytesInUse());
  };
  const stopwatch = new Stopwatch();
  const file = await MazeFile.open(path, { maxMemory, onProgress });
  const { starts: start, goals: goal } = queries[index];
  const result = await file.solve({ start, goal, onProgress });
  const times = stopwatch.read();
  onProgress();
  return { ...times, file, result, peakMemoryBytes: peak - before, bytesRead: file.bytesRead };
}

/** No reference fits in memory either, so nothing shows that the path is a shortest one. */
function walk({ starts, goals }: Ends, answer: FileAnswer): Outcome & Usage {
  const { file, result, peakMemoryBytes, bytesRead } = answer;
  const effort = { visited: result.visited, engine: result.engine, peakMemoryBytes, bytesRead };
  if (!result.path) return { status: 'unreachable', ...effort };
  const walked = file.checkPath(result.path, { start: starts, goal: goals });
  if (!walked.valid) throw new WrongAnswer(`its path is illegal: ${walked.reason}`);
  return { status: 'found', moves: walked.moves, cost: walked.cost, ...effort };
}
