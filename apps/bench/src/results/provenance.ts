import { spawnSync } from 'node:child_process';
import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import type { Machine, Results } from './schema.js';

export function thisMachine(): Machine {
  return {
    cpu: cpus().at(0)?.model.trim() ?? 'unknown',
    cores: availableParallelism(),
    memoryBytes: totalmem(),
    platform: `${platform()} ${arch()}`,
    node: process.versions.node,
  };
}

export function describeMachine({ cpu, cores, platform, node }: Machine): string {
  return `${cpu}, ${cores} ${cores === 1 ? 'core' : 'cores'}, ${platform}, Node ${node}`;
}

export function describeSource({ machine, commit }: Results): string {
  return describeMachine(machine) + (commit ? `, commit ${commit}` : '');
}

/** The commit of the working folder, which is where the solver being tuned lives. */
export function thisCommit(): string | null {
  const args = ['describe', '--always', '--dirty', '--abbrev=12', '--exclude=*'];
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : null;
}
