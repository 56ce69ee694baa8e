import { backtracker } from './algorithms/backtracker.js';
import { binaryTree } from './algorithms/binary-tree.js';
import { division } from './algorithms/division.js';
import { kruskal } from './algorithms/kruskal.js';
import { obstacles } from './algorithms/obstacles.js';

/** Every generator by name. */
export const generators = {
  backtracker,
  'binary-tree': binaryTree,
  division,
  kruskal,
  obstacles,
} as const;

export type GeneratorName = keyof typeof generators;
