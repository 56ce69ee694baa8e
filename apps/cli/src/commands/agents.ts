import type { Plan } from '@mazeworks/agents';
import type { Cell, Maze } from '@mazeworks/core';
import { Scene, svgChunks, terminalFrame } from '@mazeworks/render';
import type { Command } from 'commander';
import { examples, toCount, toNumber } from '../arguments.js';
import { ExitCode, notice, UsageError } from '../failure.js';
import { readMaze, sayAssumptions } from '../input.js';
import { type MemoryFlags, memoryLimit, memoryOption } from '../memory.js';
import { type Chunks, write } from '../output.js';
import { checkIsKept } from '../overwriting.js';
import { isScenario, mapOf, readScenario, scaledFor } from '../question.js';
import { count } from '../summary.js';
import { type Film, play, type WatchFlags, withWatching } from '../watch.js';

interface AgentsFlags extends WatchFlags, MemoryFlags {
  count?: number;
  map?: string;
  improve: number;
  timeLimit: number;
  seed: number;
  out?: string;
  path?: true;
  json?: true;
}

export function addAgents(program: Command): void {
  const command = program
    .command('agents')
    .description('plan paths for many agents, without collisions')
    .argument('<scenario>', 'a Moving AI .scen file, with an agent on each line')
    .option('--count <n>', 'take the first n agents (default: all)', toCount)
    .option('--map <file>', 'the map (default: the one that the scenario names)')
    .option('--improve <seconds>', 'go on improving the first plan for this long', toSeconds, 0)
    .option('--time-limit <seconds>', 'give up without a first plan after this long', toSeconds, 10)
    .option('--seed <n>', 'breaks ties', toNumber, 1)
    .addOption(memoryOption('the most for the tables and the search'))
    .option('--out <file>', "write an animated .svg, or else the plan viewers' text; - is stdout")
    .option('--json', 'print the result as one JSON object')
    .option('--path', "with --json: add each agent's cells");
  withWatching(command, ['json'], 8)
    .addHelpText(
      'after',
      examples(
        'maze agents warehouse.scen --count 200 --improve 5 --out plan.txt',
        'maze agents room.scen --count 20 --animate',
      ),
    )
    .action(run);
}

function toSeconds(text: string): number {
  const seconds = toNumber(text);
  if (seconds >= 0) return seconds;
  throw new UsageError(`a time is 0 seconds or more, not ${text}`);
}

async function run(file: string, flags: AgentsFlags): Promise<void> {
  const { out } = flags;
  if (!isScenario(file))
    throw new UsageError(`${file} is not a .scen file, which lists the agents`);
  if (flags.json && out === '-') throw new UsageError('with --json, --out needs a file');
  if (out !== undefined && /\.(png|pdf|gif|jpe?g|webp|mp4|json)$/i.test(out))
    throw new UsageError('a plan is saved as .svg or as text, and --json prints JSON');
  const all = await readScenario(file);
  const agents = all.slice(0, flags.count);
  if (agents.length < (flags.count ?? 1))
    throw new UsageError(`${file} holds only ${count(all.length, 'agent')}`);
  if (agents.some(({ map }) => map !== agents[0].map))
    throw new UsageError(`${file}: its agents are on several maps`);
  const map = flags.map ?? mapOf(file, agents[0].map);
  checkIsKept(map, flags);
  const read = scaledFor(
    agents[0],
    await readMaze(map, { maxMemory: flags.maxMemory }, { start: [], goal: [] }),
  );
  const rules = Object.keys(read.rules ?? {});
  if (rules.length > 0)
    throw new UsageError(
      `${map}: agents cannot keep to its rules, which set ${rules.join(' and ')}`,
    );

  const { planAgents } = await import('@mazeworks/agents');
  const began = performance.now();
  const plan = planAgents(read.grid, {
    agents,
    seed: flags.seed,
    improveMs: 1000 * flags.improve,
    timeLimitMs: 1000 * flags.timeLimit,
    maxMemory: 1e6 * memoryLimit(flags),
  });
  const ms = Math.round(performance.now() - began);
  sayAssumptions(read);
  process.exitCode = plan.paths ? ExitCode.Done : ExitCode.NoPath;
  const maze = { grid: read.grid, starts: [], goals: [] };
  if (plan.paths) await play(() => filmOf(maze, plan.paths, plan.makespan), flags);
  if (plan.paths && out !== undefined) {
    const isPicture = /\.svg$/i.test(out);
    await write(
      isPicture ? svgChunks(maze, { plan: plan.paths }) : viewerLines(plan.paths, plan.makespan),
      out,
    );
  }
  if (flags.json) {
    const paths =
      flags.path && (plan.paths?.map((path) => path.map(({ row, col }) => [row, col])) ?? null);
    await write([`${JSON.stringify({ ...plan, agents: agents.length, ms, paths })}\n`]);
  } else if (out === '-') notice(summaryOf(plan, agents.length));
  else await write([`${summaryOf(plan, agents.length)}\n`]);
}

function summaryOf(plan: Plan, agents: number): string {
  if (plan.paths)
    return `Plan: ${count(agents, 'agent')} in ${count(plan.makespan, 'step')}, with a sum of costs of ${plan.sumOfCosts} (at least ${String(plan.lowerBound)}).`;
  return plan.status === 'gave-up'
    ? 'The planner gave up, though there may be a plan: try a longer --time-limit.'
    : `There is no plan for ${count(agents, 'agent')}.`;
}

function placesAt(paths: readonly Cell[][], time: number): Cell[] {
  return paths.map((path) => path[Math.min(time, path.length - 1)]);
}

/** A line for each step, such as `3:(x,y),(x,y),`. */
function* viewerLines(paths: readonly Cell[][], makespan: number): Chunks {
  for (let time = 0; time <= makespan; time++)
    yield `${time}:${placesAt(paths, time)
      .map(({ row, col }) => `(${col},${row}),`)
      .join('')}\n`;
}

function filmOf(maze: Maze, paths: readonly Cell[][], makespan: number): Film {
  const scene = new Scene(maze);
  return {
    grid: maze.grid,
    frames: Array.from({ length: makespan + 1 }, (_, time) => ({
      caption: `Step ${time}: ${paths.filter(({ length }) => length <= time + 1).length} of ${paths.length} have arrived`,
      draw: (options) => terminalFrame(scene, { ...options, agents: placesAt(paths, time) }),
    })),
  };
}
