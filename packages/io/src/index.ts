export { format, formatChunks, type FormatOptions } from './format.js';
export { parseMask } from './mask.js';
export { parse, type ParsedMaze, type ParseOptions } from './parse.js';
export { ParseError } from './parse-error.js';
export type { EndOrigin } from './reading/ends.js';
export { type FormatInfo, type FormatName, formats } from './table.js';
