// AssemblyScript, which build.js compiles. src/wasm/kernel.ts describes these exports.
export {
  addOrigin,
  advanceBestFirst,
  beginBestFirst,
  bestFirstReached,
  bestFirstVisits,
  makeTables,
  setTarget,
  wantedPlace,
} from './best-first';
export { layOutBoard, loadPatch, makeReady, restoreMoves, unload } from './board';
export { coarsenBand } from './coarsen';
export { widen } from './widen';
export { setBox, setLattice } from './estimates';
export { layOut } from './block';
export { copyRows, keepCell, keepRow, packAndClear, unpack } from './bytes';
export { beginFilling, fillDeadEnds, isFilling } from './dead-ends';
export { beginWalk, walk, walkOutcome } from './corridor';
export {
  addDialEnd,
  advanceDial,
  beginDial,
  beginDialTrace,
  dialVisits,
  disownDialEnd,
  isDialTraceAt,
  storeWeights,
  traceDial,
} from './dial';
export {
  advanceJumps,
  beginJumps,
  jumpVisits,
  layOutJumps,
  setCourse,
  traceJumps,
} from './jump-points';
export { halve } from './lattice';
export { countPassages, pack, prune, storeBlocks } from './patch';
export { beginTrace, isTracing, traceBack } from './trace';
export { advanceFrontier, beginFrontier, clearMarks, levelOf, meet, visitedBy } from './hadlock';
export { addSeed, floodLevel, isWaiting, watchCell } from './watch';
// The two halves of advanceFrontier, which the tests interleave as two threads might.
export { checkFrontier, flood } from './hadlock';
