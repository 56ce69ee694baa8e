// Times whole runs of `maze`, start-up and reading included, which maze-bench leaves out on purpose.
import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';

const MAZE = join(import.meta.dirname, '../../apps/cli/bin/maze.js');
const REPORT_PEAK = `data:text/javascript,import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

const FAMILIES = {
  backtracker: '',
  braided: '--braid 1',
  'few loops': '--braid 0.05',
  obstacles: '--algorithm obstacles',
};

interface Outcome {
  readonly seconds: number;
  readonly megabytes: number;
  readonly stdout: string;
}

function run(args: string[]): Outcome {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${String(status)}`);
  return {
    seconds: (performance.now() - began) / 1000,
    megabytes: Number(output[3]) * 1.024e-3,
    stdout: output[1] ?? '',
  };
}

/** Prints the median time of some runs, and their highest peak. */
function print(name: string, outcomes: readonly Outcome[]): void {
  const { seconds } = outcomes.toSorted((a, b) => a.seconds - b.seconds)[outcomes.length >> 1];
  const megabytes = Math.max(...outcomes.map((it) => it.megabytes));
  console.log(
    `${name.padEnd(60)}${seconds.toFixed(3).padStart(10)} s${megabytes.toFixed(0).padStart(7)} MB`,
  );
}

function report(name: string, args: string[], runs = 1): void {
  print(
    name,
    Array.from({ length: runs }, () => run(args)),
  );
}

/** The ways take turns, so that a slow spell of the machine falls on all of them. They must agree on the length. */
function solve(name: string, file: string, ways: readonly string[][], runs: number): void {
  const rounds = Array.from({ length: runs }, () =>
    ways.map((flags) => run([MAZE, 'solve', file, '--json', ...flags])),
  );
  ways.forEach((flags, way) => {
    const shown = flags.map((word) => basename(word)).join(' ');
    print(
      `${name} solve ${shown}`,
      rounds.map((round) => round[way]),
    );
  });
  const lengths = rounds
    .flat()
    .map(({ stdout }) => (JSON.parse(stdout) as { moves: number }).moves);
  if (new Set(lengths).size > 1) throw new Error(`the lengths differ: ${lengths.join(', ')}`);
}

/** Runs the shards one after another, and gives their total time. */
function reduce(name: string, file: string, parts: string, count: number): void {
  const shards = Array.from({ length: count }, (_, index) =>
    run([MAZE, 'reduce', file, '--shard', `${index + 1}/${count}`, '--parts', parts]),
  );
  const seconds = shards.reduce((sum, shard) => sum + shard.seconds, 0);
  const bytes = readdirSync(parts).reduce((sum, part) => sum + statSync(join(parts, part)).size, 0);
  const label = `${name} reduce in ${count}, to ${(bytes / 1e6).toFixed(1)} MB`;
  print(
    label,
    shards.map((shard) => ({ ...shard, seconds })),
  );
}

const onDisk = (megabytes: number, threads = 1): string[] =>
  ['--max-memory', megabytes, '--threads', threads].map(String);

function generate(name: string, file: string, side: string, flags: string): void {
  const words = `--rows ${side} --cols ${side} --seed 1 ${flags}`.trim().split(' ');
  report(`${name} generate`, [MAZE, 'generate', '--out', file, ...words]);
}

/** Each takes a folder for its files, and the side of its mazes. */
export const COMMAND_SUITES: Partial<Record<string, (folder: string, side?: string) => void>> = {
  commands(folder, side = '16384') {
    const [idle, tiny, file] = ['idle.mjs', 'tiny.txt', 'large.maze'].map((name) =>
      join(folder, name),
    );
    writeFileSync(idle, '');
    writeFileSync(tiny, 'S.\n#E\n');
    report('idle Node', [idle], 15);
    report('tiny solve', [MAZE, 'solve', tiny], 15);
    for (const [name, flags] of Object.entries(FAMILIES)) {
      generate(name, file, side, flags);
      solve(name, file, [[], ['--threads', '2'], onDisk(128), onDisk(256, 2), onDisk(32)], 3);
    }
    rmSync(file);
  },

  'data-sets'(folder) {
    for (const count of ['10000', '100000']) {
      for (const file of ['batch.npz', 'batch.jsonl'].map((name) => join(folder, name))) {
        const flags = ['--count', count, '--seed', '1', '--solution', '--out', file];
        report(`${count} solved mazes as ${extname(file)}`, [MAZE, 'generate', ...flags], 3);
        if (file.endsWith('.jsonl')) report('solving every line', [MAZE, 'solve', file], 3);
        rmSync(file);
      }
    }
  },

  parts(folder, side = '32768') {
    const [file, parts] = ['perfect.maze', 'parts'].map((name) => join(folder, name));
    generate('backtracker', file, side, '');
    solve('backtracker', file, [[], onDisk(256), onDisk(256, 2)], 3);
    report('the same with its path traced', [
      MAZE,
      'solve',
      file,
      ...onDisk(256),
      '--crop',
      '0,0,1,1',
    ]);
    const ends = ['--from', `${Number(side) >> 2},0`, '--to', `0,${Number(side) >> 1}`];
    for (const count of [1, 8, 64]) {
      rmSync(parts, { recursive: true, force: true });
      reduce('backtracker', file, parts, count);
      solve('backtracker', file, [['--parts', parts, ...ends]], 3);
    }
    for (const made of [file, parts]) rmSync(made, { recursive: true });
  },

  vast(folder, side = '100000') {
    const [file, parts] = ['vast.maze', 'parts'].map((name) => join(folder, name));
    for (const share of [0.01, 0.1, 1]) {
      const length = String(Math.round(Number(side) * Math.sqrt(share)));
      generate(`${length}²`, file, length, '--algorithm tiled-backtracker --max-memory 2000');
      const runs = share < 1 ? 3 : 1;
      solve(`${length}²`, file, [onDisk(256), onDisk(share < 1 ? 256 : 2000, 2)], runs);
      reduce(`${length}²`, file, parts, 8);
      solve(`${length}²`, file, [['--parts', parts]], 3);
      rmSync(parts, { recursive: true });
    }
    rmSync(file);
  },
};
