export { backtracker } from './algorithms/backtracker.js';
export { binaryTree } from './algorithms/binary-tree.js';
export { division } from './algorithms/division.js';
export { kruskal } from './algorithms/kruskal.js';
export { obstacles } from './algorithms/obstacles.js';
export { carve, type CarveStep, type Carving, generate, type GeneratedMaze } from './generate.js';
export type { CarveAction, MazeGenerator } from './generator.js';
export type { GenerateOptions } from './options.js';
export { type GeneratorName, generators } from './table.js';
