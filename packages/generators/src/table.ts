import { aldousBroder } from './algorithms/aldous-broder.js';
import { backtracker } from './algorithms/backtracker.js';
import { binaryTree } from './algorithms/binary-tree.js';
import { division } from './algorithms/division.js';
import { eller } from './algorithms/eller.js';
import { growingTree } from './algorithms/growing-tree.js';
import { huntAndKill } from './algorithms/hunt-and-kill.js';
import { kruskal } from './algorithms/kruskal.js';
import { micromouse } from './algorithms/micromouse.js';
import { obstacles } from './algorithms/obstacles.js';
import { prim } from './algorithms/prim.js';
import { rooms } from './algorithms/rooms.js';
import { sidewinder } from './algorithms/sidewinder.js';
import { terrain } from './algorithms/terrain.js';
import { tiledBacktracker } from './algorithms/tiled-backtracker.js';
import { wilson } from './algorithms/wilson.js';

/** Every generator by name. */
export const generators = {
  backtracker,
  'binary-tree': binaryTree,
  division,
  prim,
  kruskal,
  'hunt-and-kill': huntAndKill,
  eller,
  wilson,
  'aldous-broder': aldousBroder,
  sidewinder,
  'growing-tree': growingTree,
  obstacles,
  'tiled-backtracker': tiledBacktracker,
  rooms,
  terrain,
  micromouse,
} as const;

export type GeneratorName = keyof typeof generators;
