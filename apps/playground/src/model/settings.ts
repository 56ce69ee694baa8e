import {
  type Cell,
  type DiagonalRule,
  diagonalRules,
  type OneWay,
  type Portal,
  type ShapeName,
  shapes,
  type Side,
  type SolverName,
  solvers,
} from '@mazeworks/core';
import { type GeneratorName, generators } from '@mazeworks/generators';

export const MOST_LANES = 4;
export const SIDES: readonly Side[] = ['east', 'south', 'west', 'north'];
export const DEMOS = ['flow', 'any-angle', 'crowd', 'mouse'] as const;
export type DemoName = (typeof DEMOS)[number];

/** All that it takes to generate one maze. */
export interface Recipe {
  readonly generator: GeneratorName;
  readonly shape: ShapeName;
  readonly levels: number;
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
  /** In percent. */
  readonly braid: number;
  readonly maxWeight: number;
}

/** The movement rules that name cells, and so belong to one maze. */
export interface Marks {
  readonly via: readonly Cell[];
  readonly blocked: readonly Cell[];
  readonly portals: readonly Portal[];
  readonly oneWay: readonly OneWay[];
}

export interface RuleSettings extends Marks {
  readonly diagonal: boolean;
  readonly corners: DiagonalRule;
  readonly wrap: boolean;
  readonly unitSize: number;
  readonly turnCost: number;
  readonly heading: Side | 'any';
}

export interface Settings extends Recipe, RuleSettings {
  readonly solvers: readonly SolverName[];
  readonly heat: boolean;
  readonly flow: boolean;
  /** The greatest cost within range, or 0 to show none. */
  readonly range: number;
  /** What runs in place of the solvers. */
  readonly demo: DemoName | 'none';
  /** Of the body in `any-angle`, in cells. */
  readonly radius: number;
  /** In each half of `crowd`. */
  readonly units: number;
}

export const NO_MARKS: Marks = { via: [], blocked: [], portals: [], oneWay: [] };

export const DEFAULT_RECIPE: Recipe = {
  generator: 'backtracker',
  shape: 'square',
  levels: 1,
  rows: 20,
  cols: 32,
  seed: 1,
  braid: 30,
  maxWeight: 1,
};

export function isOfRecipe(key: string): boolean {
  return Object.hasOwn(DEFAULT_RECIPE, key);
}

export const NO_RULES: RuleSettings = {
  ...NO_MARKS,
  diagonal: false,
  corners: 'no-cutting',
  wrap: false,
  unitSize: 1,
  turnCost: 0,
  heading: 'any',
};

export const DEFAULTS: Settings = {
  ...DEFAULT_RECIPE,
  ...NO_RULES,
  solvers: ['bfs'],
  heat: false,
  flow: false,
  range: 0,
  demo: 'none',
  radius: 0.4,
  units: 20,
};

/** A setting as text, for the address and the form alike. `read` gives undefined for what is not valid. */
interface Codec<Value> {
  read(text: string): Value | undefined;
  write(value: Value): string;
}

const whole = (least: number, most: number): Codec<number> => ({
  read: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
  write: String,
});

const decimal = (most: number): Codec<number> => ({
  read: (text) => (/^\d*\.?\d+$/.test(text) && +text <= most ? +text : undefined),
  write: String,
});

const oneOf = <Name extends string>(names: readonly Name[]): Codec<Name> => ({
  read: (text) => names.find((name) => name === text),
  write: String,
});

const flag: Codec<boolean> = {
  read: (text) =>
    /^(|on|1|true|yes)$/i.test(text) ? true : /^(off|0|false|no)$/i.test(text) ? false : undefined,
  write: (isOn) => (isOn ? 'on' : 'off'),
};

const listOf = <Item>(item: Codec<Item>, most = Infinity): Codec<readonly Item[]> => ({
  read(text) {
    const items = text.split(',').map((part) => item.read(part));
    return items.length <= most && items.every((it) => it !== undefined) ? items : undefined;
  },
  write: (items) => items.map((it) => item.write(it)).join(),
});

const cell: Codec<Cell> = {
  read(text) {
    const match = /^(\d{1,9})\.(\d{1,9})$/.exec(text);
    return match ? { row: +match[1], col: +match[2] } : undefined;
  },
  write: ({ row, col }) => `${row}.${col}`,
};

/** An object of two fields, parted by a colon. */
const pairOf = <Value>(
  ...fields: { [Key in keyof Value]-?: [Key, Codec<Value[Key]>] }[keyof Value][]
): Codec<Value> => ({
  read(text) {
    const parts = text.split(':');
    const entries = fields.map(([key, codec], at) => [key, codec.read(parts.at(at) ?? '')]);
    const isValid = parts.length === 2 && entries.every(([, value]) => value !== undefined);
    return isValid ? (Object.fromEntries(entries) as Value) : undefined;
  },
  write: (value) => fields.map(([key, codec]) => codec.write(value[key])).join(':'),
});

const CODECS: { readonly [Key in keyof Settings]: Codec<Settings[Key]> } = {
  generator: oneOf(Object.keys(generators) as GeneratorName[]),
  shape: oneOf(shapes),
  levels: whole(1, 16),
  rows: whole(1, 4096),
  cols: whole(1, 4096),
  seed: whole(0, Number.MAX_SAFE_INTEGER),
  braid: whole(0, 100),
  maxWeight: whole(1, 255),
  solvers: listOf(oneOf(Object.keys(solvers) as SolverName[]), MOST_LANES),
  diagonal: flag,
  corners: oneOf(diagonalRules),
  wrap: flag,
  unitSize: whole(1, 64),
  turnCost: whole(0, 1e6),
  heading: oneOf([...SIDES, 'any']),
  via: listOf(cell),
  blocked: listOf(cell),
  portals: listOf(pairOf<Portal>(['from', cell], ['to', cell])),
  oneWay: listOf(pairOf<OneWay>(['cell', cell], ['direction', oneOf<OneWay['direction']>(SIDES)])),
  heat: flag,
  flow: flag,
  range: whole(0, 1e9),
  demo: oneOf([...DEMOS, 'none']),
  radius: decimal(8),
  units: whole(1, 200),
};

export const KEYS = Object.keys(CODECS) as (keyof Settings)[];

/** Undefined unless `key` names a setting and `text` is a value of it. */
export function readSetting(key: string, text: string): Partial<Settings> | undefined {
  const known = KEYS.find((it) => it === key);
  const value = known && CODECS[known].read(text);
  return value === undefined ? undefined : { [key]: value };
}

export function writeSetting<Key extends keyof Settings>(
  settings: Pick<Settings, Key>,
  key: Key,
): string {
  const codec: Codec<Settings[Key]> = CODECS[key];
  return codec.write(settings[key]);
}
