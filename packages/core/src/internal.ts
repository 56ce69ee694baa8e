// Unstable: for the other Mazeworks packages, which depend on an exact version of this one.
export { farthestCells } from './analysis/farthest.js';
export { concatenate } from './concatenate.js';
export { DisjointSets } from './disjoint-sets.js';
export { doubled } from './doubled.js';
export { invalidOption } from './errors.js';
export {
  cellsAlong,
  checkOpening,
  doorways,
  doorwaysApartFrom,
  drawnPosition,
  SIDES,
} from './grid/border.js';
export {
  cellAt,
  cellList,
  checkedIndexOf,
  checkSize,
  contains,
  describeCell,
  indexOf,
  isCell,
  sameCell,
  type Size,
} from './grid/cell.js';
export {
  Bit,
  countExits,
  firstHeading,
  Heading,
  headingBetween,
  indexSteps,
  neighbor,
} from './grid/directions.js';
export { gridFrom, type GridStorage, storageOf } from './grid/grid.js';
export { DIAGONAL_RULES } from './grid/moves.js';
export { shareGrid } from './grid/share.js';
export { joinTiles } from './grid/tiles.js';
export { groupBy } from './group-by.js';
export { IndexQueue } from './index-queue.js';
export { Run } from './run.js';
export { HEURISTICS } from './search/estimate.js';
export { CompactPath } from './search/path.js';
export { checkEnds, checkQuery } from './search/query.js';
export { borrowKernel, createMemory, type Memory, sharedKernel } from './solvers/bitboard/arena.js';
export { Board, type Journey, type Side, type Work } from './solvers/bitboard/board.js';
export { suitsBulk } from './solvers/bitboard/bulk-search.js';
export { FrontOutcome } from './solvers/bitboard/kernel.js';
export { latticeOf } from './solvers/bitboard/lattice.js';
export { layOut } from './solvers/bitboard/layout.js';
export {
  type Band,
  Bench,
  hasManyDeadEnds,
  patchesOf,
  prunePatch,
  type Tally,
} from './solvers/bitboard/patch.js';
export { scalarKernel } from './solvers/bitboard/scalar-kernel.js';
export { searchBytesPerCell } from './solvers/footprint.js';
