// Unstable: for the other Mazeworks packages, which depend on an exact version of this one.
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
export { shareGrid } from './grid/share.js';
export { Run } from './run.js';
export { checkEnds } from './search/query.js';
export { DisjointSets } from './disjoint-sets.js';
export { IndexQueue } from './index-queue.js';
export { joinTiles } from './grid/tiles.js';
export { farthestCells } from './analysis/farthest.js';
export { DIAGONAL_RULES } from './grid/moves.js';
export { HEURISTICS } from './search/estimate.js';
export { doubled } from './doubled.js';
