import { writersOf } from './format.js';
import { readersOf } from './parse.js';
import { CODECS } from './formats/table.js';

export const { parse, parseStream } = /* @__PURE__ */ readersOf(CODECS);
export const { format, formatChunks } = /* @__PURE__ */ writersOf(CODECS);

export type { FormatOptions } from './format.js';
export { parseMask } from './mask.js';
export type { ParseOptions, StreamOptions } from './options.js';
export type { ParsedMaze } from './parse.js';
export { ParseError } from './parse-error.js';
export type { EndOrigin } from './ends/settle.js';
export {
  formatScenario,
  parseScenario,
  type Problem,
  scaleMap,
} from './formats/movingai/scenario.js';
export { type MapFrame, pointOf, tileAt } from './formats/ros/frame.js';
export { type Pair, parsePairs } from './pairs.js';
export type { FormatName, InputFormatName } from './formats/names.js';
export { type FormatInfo, formats, inputFormats } from './formats/table.js';
