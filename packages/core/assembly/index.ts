// AssemblyScript, which build.js compiles. src/solvers/bitboard/kernel.ts describes these exports.
export { layOut } from './block';
export { keepCell, keepRow, packAndClear, unpack } from './bytes';
export { beginChase, chase, isChasing } from './chase';
export { beginWalk, walk, walkOutcome } from './corridor';
export { halve } from './lattice';
export { countPassages, pack, prune, storeBlocks } from './patch';
export { beginTrace, isTracing, traceBack } from './trace';
export { advanceFront, beginFront, clearMarks, meet, visitedBy } from './wavefront';
