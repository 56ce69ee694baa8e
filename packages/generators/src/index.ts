export { aldousBroder } from './algorithms/aldous-broder.js';
export { backtracker } from './algorithms/backtracker.js';
export { binaryTree } from './algorithms/binary-tree.js';
export { division } from './algorithms/division.js';
export { eller } from './algorithms/eller.js';
export { growingTree } from './algorithms/growing-tree.js';
export { huntAndKill } from './algorithms/hunt-and-kill.js';
export { kruskal } from './algorithms/kruskal.js';
export { micromouse } from './algorithms/micromouse.js';
export { obstacles } from './algorithms/obstacles.js';
export { prim } from './algorithms/prim.js';
export { rooms } from './algorithms/rooms.js';
export { sidewinder } from './algorithms/sidewinder.js';
export { terrain } from './algorithms/terrain.js';
export { tiledBacktracker } from './algorithms/tiled-backtracker.js';
export { wilson } from './algorithms/wilson.js';
export { type BatchMaze, type BatchOptions, generateBatch } from './batch.js';
export { carve, type CarveStep, type Carving, generate, type GeneratedMaze } from './generate.js';
export {
  type CarveAction,
  type MazeGenerator,
  type PickRule,
  type PickWeights,
  type TerrainKind,
  terrainKinds,
} from './generator.js';
export { estimateMemory } from './memory.js';
export type { GenerateOptions } from './options.js';
export { canStream, generateRows } from './stream.js';
export { type GeneratorName, generators } from './table.js';
