// Mazeworks' own JSON, which docs/formats.md describes.
export const FORMAT = 'mazeworks';
/** A maze is of the earliest version that can hold it, so that older readers open all that they can. */
export const enum Version {
  Square = 1,
  Shaped = 2,
  WithRules = 3,
}
/** A thin-wall cell by its byte: its exits in hexadecimal, or solid. */
export const WALLED_CELLS = '0123456789abcdef#';
const OWN_FIELDS = [
  'format',
  'version',
  'kind',
  'rows',
  'cols',
  'starts',
  'goals',
  'openings',
  'cells',
  'weights',
];

/** Deeper values would overflow the stack of whoever writes them again. */
const DEEPEST = 500;

/** The fields of a later version are free for a user's own in an earlier one. */
export function ownFields(version: Version): readonly string[] {
  const added = [[], ['shape', 'levels'], ['rules']];
  return [...OWN_FIELDS, ...added.slice(0, version).flat()];
}

export function isTooDeep(metadata: object): boolean {
  let level = [metadata];
  for (let depth = 0; level.length > 0 && depth < DEEPEST; depth++) {
    const inner = level.flatMap((value) => Object.values(value) as unknown[]);
    level = [...new Set(inner.filter((it): it is object => typeof it === 'object' && it !== null))];
  }
  return level.length > 0;
}

export type Fields = Partial<Record<string, unknown>>;
