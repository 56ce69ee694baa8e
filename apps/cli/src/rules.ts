import type { Cell, DiagonalRule, Direction, MovementRules, OneWay, Portal } from '@mazeworks/core';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addCell, toCount, toNumber } from './arguments.js';
import { UsageError } from './failure.js';

export interface RuleFlags extends Pick<
  MovementRules,
  'unitSize' | 'turnCost' | 'heading' | 'viaOrder'
> {
  diagonal?: boolean;
  corners?: DiagonalRule;
  /** False with `--no-rules`. */
  rules?: boolean;
  wrap?: boolean;
  wrapAxis?: 'horizontal' | 'vertical';
  via?: Cell[];
  portal?: Portal[];
  oneWay?: OneWay[];
  block?: Cell[];
  cost?: MovementRules['costs'];
  arrows?: true;
}

const DIRECTIONS = [
  'north',
  'east',
  'south',
  'west',
  'northeast',
  'southeast',
  'southwest',
  'northwest',
];

export function withRules(command: Command): Command {
  return command
    .option(
      '--unit-size <n|rxc>',
      'move a unit of n by n cells, or of rows by columns as in 2x3, placed by its top left cell',
      toUnitSize,
    )
    .option(
      '--cost <weight=cost>',
      'what a stored weight costs this unit, as in 3=1 or 8=inf; repeatable',
      addCosts,
    )
    .option('--wrap', 'join the opposite edges')
    .option('--no-wrap', 'join none, whatever the file says')
    .addOption(
      new Option('--wrap-axis <axis>', 'join only one pair of them').choices([
        'horizontal',
        'vertical',
      ]),
    )
    .option('--turn-cost <n>', 'what each quarter turn costs', toNumber)
    .addOption(
      new Option('--heading <side>', 'with --turn-cost: where one faces at first').choices(
        DIRECTIONS,
      ),
    )
    .option('--via <row,col>', 'a cell to pass through; repeat it for several, in order', addCell)
    .addOption(
      new Option('--via-order <order>', '"best" finds the cheapest order of up to 12').choices([
        'given',
        'best',
      ]),
    )
    .option('--portal <row,col:row,col[:cost]>', 'a one-way jump; repeatable', addPortal)
    .option('--one-way <row,col:side>', 'a cell that is left only that way; repeatable', addOneWay)
    .option('--arrows', 'read ^ > v < in the maze as one-way cells')
    .option('--block <row,col>', 'a cell that may not be entered; repeatable', addCell);
}

function toUnitSize(text: string): MovementRules['unitSize'] {
  const sides = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(toCount);
  return sides ? { rows: sides[0], cols: sides[1] } : toCount(text);
}

function addCosts(text: string, earlier: MovementRules['costs'] = {}): MovementRules['costs'] {
  const entries = text.split(',').map((entry) => {
    const parts = entry.split('=').map((it) => it.trim());
    if (parts.length !== 2)
      throw new InvalidArgumentError('Expected a weight and its cost, such as 3=1 or 8=inf.');
    return [
      toNumber(parts[0]),
      /^inf(inity)?$/i.test(parts[1]) ? Infinity : toNumber(parts[1]),
    ] as const;
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

function addPortal(text: string, earlier: Portal[] = []): Portal[] {
  const parts = text.split(':');
  if (parts.length !== 2 && parts.length !== 3)
    throw new InvalidArgumentError(
      'Expected two cells and perhaps a cost, such as 1,1:5,9 or 1,1:5,9:3.',
    );
  const [from, to, cost = '1'] = parts;
  return [...earlier, { from: addCell(from)[0], to: addCell(to)[0], cost: toNumber(cost) }];
}

function addOneWay(text: string, earlier: OneWay[] = []): OneWay[] {
  const [cell, direction, ...rest] = text.split(':');
  if (!DIRECTIONS.includes(direction) || rest.length > 0)
    throw new InvalidArgumentError('Expected a cell and a direction, such as 2,3:east.');
  return [...earlier, { cell: addCell(cell)[0], direction: direction as Direction }];
}

/** Each flag replaces the maze's own rule of that name, but `--one-way` adds to what `--arrows` reads. */
export function rulesOf(flags: RuleFlags, own: MovementRules = {}): MovementRules {
  const { unitSize, turnCost, heading, via, viaOrder } = flags;
  const given: MovementRules = {
    diagonal: flags.corners ?? (flags.diagonal && (own.diagonal || true)),
    wrap: flags.wrapAxis ?? flags.wrap,
    oneWay: flags.oneWay && [...((flags.arrows && own.oneWay) || []), ...flags.oneWay],
    portals: flags.portal,
    blocked: flags.block,
    costs: flags.cost,
    ...{ unitSize, turnCost, heading, via, viaOrder },
  };
  const entries = [flags.rules === false ? {} : own, given].flatMap(Object.entries);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function checkRules(flags: RuleFlags, { turnCost, via }: MovementRules): void {
  if (flags.heading && turnCost === undefined)
    throw new UsageError('--heading goes with --turn-cost');
  if (flags.viaOrder && !via) throw new UsageError('--via-order goes with --via');
}

export function hasRules(flags: RuleFlags): boolean {
  const { unitSize = 1, ...others } = rulesOf(flags);
  return unitSize !== 1 || !!flags.arrows || Object.values(others).flat().some(Boolean);
}
