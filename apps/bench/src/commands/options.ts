// The flags that `run` and `scenario` share.
import type { Command } from 'commander';
import { collect, toAmount, toList } from '../flags.js';
import type { Settings } from '../suite/settings.js';

export interface SharedFlags extends Omit<Settings, 'plugins' | 'programs' | 'seeds'> {
  plugin?: string[];
  program?: string[];
  seed?: number[];
}

export function addContenders(command: Command, usual: string): Command {
  return command
    .optionsGroup('Contenders:')
    .option('--solvers <a,b>', `the solvers (default: ${usual})`, toList)
    .option('--plugin <file>', 'also time the solvers that this module exports', collect)
    .option('--program <command>', 'also time this command, or "NAME: COMMAND"', collect)
    .option(
      '--gppc <folder>',
      'also time this built entry of the path planning competition',
      collect,
    )
    .option('--baseline <name>', 'give each speedup over this contender');
}

export function addLimits(command: Command): Command {
  return command
    .option(
      '--timeout <seconds>',
      'fail a case if one query or set-up takes longer (default: 300)',
      toAmount,
    )
    .option(
      '--max-memory <mb>',
      'fail a case that needs more (default: most of what is free)',
      toAmount,
    );
}

/** A flag that is repeated is singular, and its setting is plural. */
export function toSettings({ seed, plugin, program, ...settings }: SharedFlags): Settings {
  return {
    ...settings,
    ...(seed && { seeds: seed }),
    ...(plugin && { plugins: plugin }),
    ...(program && { programs: program }),
  };
}
