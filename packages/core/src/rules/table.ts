import { isInForce, type KnownOption } from '../errors/known-options.js';
import { checkOptions, type OptionRules } from '../errors/options.js';
import { type Grid, isShaped, needsSquares } from '../grid/grid.js';
import { type GridSpace, spaceOf } from '../space/grid-space.js';
import { blocked, type BlockedOptions } from './blocked.js';
import { type CostOptions, costs } from './costs.js';
import { diagonal, type MoveOptions } from './diagonal.js';
import { oneWay, type OneWayOptions } from './one-way.js';
import { type PortalOptions, portals } from './portals.js';
import type { MovementRule } from './rule.js';
import { turnCost, type TurnOptions } from './turn-cost.js';
import { unitSize, type UnitSizeOptions } from './unit-size.js';
import { via, type ViaOptions } from './via.js';
import { wrap, type WrapOptions } from './wrap.js';

/** Each is applied to the space that those before it made. Those that change exits come before those that change moves. */
const RULES = {
  wrap,
  blocked,
  costs,
  unitSize,
  diagonal,
  oneWay,
  portals,
  turnCost,
  via,
} satisfies Partial<Record<KnownOption, unknown>>;

/** How a unit may move, for one query. The rules combine, and none edits the grid. */
export interface MovementRules
  extends
    WrapOptions,
    BlockedOptions,
    CostOptions,
    UnitSizeOptions,
    MoveOptions,
    OneWayOptions,
    PortalOptions,
    TurnOptions,
    ViaOptions {}

export type RuleName = keyof typeof RULES;

/** The rules in force, checked and copied, with cells and directions as numbers. */
export type Rules = { readonly [Name in RuleName]?: ReturnType<(typeof RULES)[Name]['read']> };

const TABLE: Readonly<Record<string, MovementRule<MovementRules, unknown>>> = RULES;

export const RULE_NAMES = /* @__PURE__ */ Object.keys(RULES) as readonly RuleName[];

/** The options of these rules, for a function that takes them. */
export function optionsOf(names: readonly RuleName[]): OptionRules {
  return Object.fromEntries(names.flatMap((name) => Object.entries(TABLE[name].options)));
}

/** For options that `checkOptions` has passed. */
export function readRules(grid: Grid, options: MovementRules): Rules {
  const rules: Record<string, unknown> = {};
  for (const name in TABLE) {
    const given = options[name as RuleName];
    if (given === undefined || !isInForce(name, given)) continue;
    if (!TABLE[name].takesShapes && isShaped(grid)) throw needsSquares(name, grid);
    const value = TABLE[name].read(options, grid);
    if (value !== undefined) rules[name] = value;
  }
  return rules;
}

export const MOVEMENT = /* @__PURE__ */ optionsOf(RULE_NAMES);

/** The fields of cells, sizes, one-way cells and portals. */
const FIELDS = ['row', 'col', 'rows', 'cols', 'cell', 'direction', 'from', 'to', 'cost'];

/** The rules that are in force, checked, as plain data. JSON has null for a cost of Infinity, so that is taken too. Undefined if there are none. */
export function plainRules(grid: Grid, given: MovementRules = {}): MovementRules | undefined {
  checkOptions("a maze's rules", given, MOVEMENT);
  const stored: [string, number | null][] = Object.entries(given.costs ?? {});
  const costs = Object.fromEntries(stored.map(([weight, cost]) => [weight, cost ?? Infinity]));
  const options = { ...given, costs, blocked: given.blocked && Array.from(given.blocked) };
  const names = Object.keys(optionsOf(Object.keys(readRules(grid, options)) as RuleName[]));
  const inForce = names.filter((name) => isInForce(name, options[name as RuleName]));
  if (inForce.length === 0) return undefined;
  const plain = JSON.parse(JSON.stringify(options, [...inForce, ...FIELDS])) as MovementRules;
  return plain.costs ? { ...plain, costs } : plain;
}

export function spaceUnder(grid: Grid, rules: Rules): GridSpace {
  let space = spaceOf(grid);
  for (const name in TABLE) {
    const value = rules[name as RuleName];
    if (value !== undefined) space = TABLE[name].apply(space, value);
  }
  return space;
}
