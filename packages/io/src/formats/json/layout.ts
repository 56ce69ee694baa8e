// Mazeworks' own JSON, which docs/formats.md describes.
export const FORMAT = 'mazeworks';
export const VERSION = 1;
/** A thin-wall cell by its byte: its exits in hexadecimal, or solid. */
export const WALLED_CELLS = '0123456789abcdef#';
export const OWN_FIELDS = [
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

export type Fields = Partial<Record<string, unknown>>;
