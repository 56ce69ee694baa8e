/**
 * The options, of any Mazeworks function, that change what is computed. A function that does not
 * take one refuses it, since its caller would believe the answer. Names that only say how a maze is
 * read or drawn, and everyday words such as `count` or `path`, are left out, so that callers can
 * spread their own records into options.
 */
export const KNOWN_OPTIONS = [
  'diagonal',
  'unitSize',
  'wrap',
  'blocked',
  'costs',
  'portals',
  'oneWay',
  'turnCost',
  'heading',
  'via',
  'viaOrder',
  'rules',
  'maxCost',
  'solver',
  'heuristic',
  'nearest',
  'tolerance',
  'maxVisited',
  'approximate',
  'estimate',
  'isGoal',
  'maxStates',
  'signal',
  'sliceMs',
  'onProgress',
  'threads',
  'maxMemory',
  'weights',
  'shape',
  'levels',
  'mask',
  'maxWeight',
  'minMoves',
  'maxMoves',
  'minDifficulty',
  'maxDifficulty',
] as const;

export type KnownOption = (typeof KNOWN_OPTIONS)[number];

/** What some of them mean when they are not set. */
const DEFAULTS: Readonly<Record<string, unknown>> = {
  unitSize: 1,
  turnCost: 0,
  viaOrder: 'given',
  maxCost: Infinity,
  tolerance: 0,
  threads: 1,
  shape: 'square',
  levels: 1,
};

/** Whether a value asks for anything. An empty list does not. */
export function isInForce(name: string, value: unknown): boolean {
  const { length, size = length } = Object(value) as { length?: unknown; size?: unknown };
  // A function has a length too.
  const isEmpty = size === 0 && typeof value === 'object';
  return (value ?? false) !== false && value !== DEFAULTS[name] && !isEmpty;
}
