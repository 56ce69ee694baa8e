export type { Window } from './file/cell-reader.js';
export {
  type FileOptions,
  type FileSize,
  type FileSolveOptions,
  MazeFile,
  type ReduceOptions,
} from './maze-file.js';
export { generatePart, joinParts, type PartsOptions } from './parts/generated.js';
export { PartError, type PartFault } from './parts/part-error.js';
export type { Shard } from './parts/part-file.js';
export type { ReducedPart } from './parts/reduced.js';
export type { Progress } from './progress.js';
