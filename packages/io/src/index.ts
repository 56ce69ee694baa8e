import { writersOf } from './format.js';
import { readersOf } from './parse.js';
import { CODECS } from './table.js';

export const { parse, parseStream } = /* @__PURE__ */ readersOf(CODECS);
export const { format, formatChunks } = /* @__PURE__ */ writersOf(CODECS);

export type { FormatOptions } from './format.js';
export { parseMask } from './mask.js';
export type { ParsedMaze, ParseOptions, StreamOptions } from './parse.js';
export { ParseError } from './parse-error.js';
export type { EndOrigin } from './reading/ends.js';
export { formatScenario, parseScenario, type Problem } from './scenario.js';
export { type FormatInfo, type FormatName, formats } from './table.js';
