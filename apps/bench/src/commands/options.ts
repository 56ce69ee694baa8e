// The flags that `run` and `scenario` share.
import type { Command } from 'commander';
import { collect, toAmount, toList } from '../flags.js';
import { type Settings, SINGULAR } from '../suite/settings.js';

type Plural = keyof typeof SINGULAR;

export type SharedFlags = Omit<Settings, Plural> & {
  [Setting in Plural as (typeof SINGULAR)[Setting]]?: Settings[Setting];
};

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
    .option('--suboptimal <a,b>', 'these contenders do not promise a cheapest path', toList)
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
      'fail a case that needs more, or solve its .maze from disk (default: most of what is free)',
      toAmount,
    );
}

export function toSettings(flags: SharedFlags): Settings {
  const plurals = new Map<string, string>(
    Object.entries(SINGULAR).map(([plural, it]) => [it, plural]),
  );
  return Object.fromEntries(
    Object.entries(flags).map(([name, it]) => [plurals.get(name) ?? name, it]),
  );
}
