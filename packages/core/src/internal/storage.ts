// `@mazeworks/core/internal`: a grid's bytes and the numbering of its cells, for the sibling packages.
// Every entry in this folder is unstable, so they depend on an exact version of core.
export { walkPath } from '../analysis/check-path.js';
export { measureDifficulty } from '../analysis/difficulty.js';
export { cellsAlong, doorways, drawnPosition } from '../grid/border.js';
export { anyStorageOf, gridFrom, isShaped, needsSquares, storageOf } from '../grid/grid.js';
export { editsSince, startJournal } from '../grid/journal.js';
export { checkFloorPlan, checkShape, type FloorPlan, shapedStorage } from '../grid/shaped.js';
export type { GridStorage } from '../grid/storage.js';
export { joinTiles } from '../grid/tiles.js';
export { watchGrid, whileUnchanged } from '../grid/watch.js';
export { type CellGraph, Stairs } from '../topology/cell-graph.js';
export type { Edge, Geometry } from '../topology/shapes/shape.js';
export { GEOMETRIES } from '../topology/shapes/table.js';
export { cellAt, contains, describeCell, indexOf, sameCell, type Size } from '../topology/cell.js';
export { contestEnds } from '../topology/contest.js';
export {
  Bit,
  COL_STEP,
  countExits,
  countMoves,
  DIRECTIONS,
  firstHeading,
  Heading,
  headingBetween,
  indexSteps,
  neighbor,
  ROW_STEP,
  SIDES,
} from '../topology/square.js';
export { type Tile, Tiling, withMargin } from '../topology/tiling.js';
export { NOT_CLONEABLE } from '../paths/path.js';
