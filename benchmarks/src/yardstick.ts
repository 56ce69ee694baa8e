import { availableParallelism, cpus } from 'node:os';
import { SEED } from './mazes.js';
import { againstC } from './sections/against-c.js';
import { againstJavaScript } from './sections/against-javascript.js';
import { bestFirst } from './sections/best-first.js';
import { againstRotJs, generation } from './sections/generation.js';
import { jumpPoints } from './sections/jump-points.js';
import { parsing } from './sections/parsing.js';
import { scaling } from './sections/scaling.js';
import { shortQueries } from './sections/short-queries.js';

const SECTIONS: Record<string, () => void | Promise<void>> = {
  javascript: againstJavaScript,
  c: againstC,
  scaling,
  'best-first': bestFirst,
  'jump-points': jumpPoints,
  'short-queries': shortQueries,
  generators: generation,
  'rot-js': againstRotJs,
  parsing,
};

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: yardstick [SECTION...]\nSections: ${Object.keys(SECTIONS).join(', ')}`);
  process.exit(2);
}
const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores`;
console.log(`${machine}, Node ${process.versions.node}, seed ${SEED}`);
for (const name of asked.length > 0 ? asked : Object.keys(SECTIONS)) await SECTIONS[name]();
