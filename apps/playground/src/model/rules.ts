// Between the page's settings and the library's movement rules.
import { type Cell, checkPath, type Grid, type Maze, type MovementRules } from '@mazeworks/core';
import { isAt } from './cells.js';
import { labelOf } from './labels.js';
import { isShaped } from './recipe.js';
import {
  type Marks,
  NO_RULES,
  readSetting,
  type RuleSettings,
  type Settings,
  writeSetting,
} from './settings.js';

type RuleKey = keyof RuleSettings;

/** The other two settings only qualify one of these. */
const RULES = (Object.keys(NO_RULES) as RuleKey[]).filter(
  (key) => key !== 'corners' && key !== 'heading',
);
const FOR_ANY_SHAPE: readonly RuleKey[] = ['via', 'blocked', 'portals'];

export function markedCells({ via, blocked, portals, oneWay }: Marks): Cell[] {
  return [
    ...via,
    ...blocked,
    ...portals.flatMap(({ from, to }) => [from, to]),
    ...oneWay.map(({ cell }) => cell),
  ];
}

export function rulesInForce(settings: RuleSettings): RuleKey[] {
  return RULES.filter((key) => {
    const value = settings[key];
    return Array.isArray(value) ? value.length > 0 : value !== NO_RULES[key];
  });
}

export function rulesOf(settings: RuleSettings): MovementRules {
  const { diagonal, corners, wrap, unitSize, turnCost, heading, via, blocked, portals, oneWay } =
    settings;
  return {
    diagonal: diagonal && corners,
    ...(turnCost > 0 && { turnCost, heading: heading === 'any' ? undefined : heading }),
    ...{ wrap, unitSize, via, blocked, portals, oneWay },
  };
}

/** What a grid lacks for a setting or a tool of this name, if anything. */
export function lackFor(name: string, grid: Grid): string | undefined {
  if (!Object.hasOwn(NO_RULES, name) || FOR_ANY_SHAPE.includes(name as RuleKey)) return undefined;
  if (isShaped(grid)) return 'square cells on one level';
  return name === 'wrap' && grid.kind === 'walls' ? 'tiles' : undefined;
}

/** Takes out the rules that a grid cannot follow, and says which. */
export function fitRules(given: Settings, grid: Grid): { settings: Settings; notes: string[] } {
  const settings = { ...given };
  const notes = [];
  for (const key of rulesInForce(given)) {
    const lack = lackFor(key, grid);
    const isStray = !markedCells({ ...NO_RULES, [key]: given[key] }).every((it) => grid.isOpen(it));
    if (!lack && !isStray) continue;
    Object.assign(settings, { [key]: NO_RULES[key] });
    const why = lack ? `it needs ${lack}` : 'some of its marks are not on open cells';
    notes.push(`${labelOf(key)} is ignored, because ${why}.`);
  }
  return { settings, notes };
}

/** The settings for a file's own rules, and the labels of those that no control can express. */
export function settingsOf(rules: MovementRules = {}): {
  settings: RuleSettings;
  unshown: string[];
} {
  const { diagonal = false, wrap = false, unitSize = 1, turnCost = 0, heading = 'any' } = rules;
  const { via = [], blocked = [], portals = [], oneWay = [], viaOrder } = rules;
  const wanted = {
    ...{ wrap, unitSize, turnCost, heading, oneWay },
    portals: portals.map(({ cost, ...ends }) => ((cost ?? 1) === 1 ? ends : { ...ends, cost })),
    diagonal: !!diagonal,
    corners: typeof diagonal === 'string' ? diagonal : 'no-cutting',
    via: [via].flat(),
    blocked: [...blocked],
  } as RuleSettings;
  const settings = { ...NO_RULES };
  const unshown = [
    ...(viaOrder ? ['order of the via cells'] : []),
    ...(rules.costs ? ['table of costs'] : []),
  ];
  for (const key of Object.keys(wanted) as RuleKey[]) {
    const text = writeSetting<RuleKey>(wanted, key);
    const shown = readSetting(key, text);
    if (JSON.stringify(shown?.[key]) === JSON.stringify(wanted[key]))
      Object.assign(settings, shown);
    else if (text !== '') unshown.push(labelOf(key));
  }
  return { settings, unshown };
}

/** Why no path can exist, where the rules alone keep a unit off every goal or off a via cell. */
export function obstacleIn({ grid, goals }: Maze, rules: MovementRules): string | undefined {
  const { unitSize, wrap, blocked = [], via = [] } = rules;
  const faultAt = (cell: Cell, role: string): string | undefined => {
    if ([...blocked].some(isAt(cell))) return `${role} is blocked`;
    return checkPath(grid, [cell], { start: cell, goal: cell, unitSize, wrap }).valid
      ? undefined
      : `the unit does not fit at ${role}`;
  };
  const atGoals = goals.map((goal) => faultAt(goal, 'the goal'));
  if (atGoals.every(Boolean)) return atGoals[0];
  return [via]
    .flat()
    .map((cell, at) => faultAt(cell, `via cell ${at + 1}`))
    .find(Boolean);
}
