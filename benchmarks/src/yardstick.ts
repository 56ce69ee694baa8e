import { availableParallelism, cpus } from 'node:os';
import { SEED } from './mazes.js';
import { againstC } from './sections/against-c.js';
import { againstJavaScript } from './sections/against-javascript.js';
import { bestFirst } from './sections/best-first.js';
import { billion } from './sections/billion.js';
import { againstRotJs, generation } from './sections/generation.js';
import { jumpPoints } from './sections/jump-points.js';
import { parsing } from './sections/parsing.js';
import { prepared } from './sections/prepared.js';
import { scaling } from './sections/scaling.js';
import { shortQueries } from './sections/short-queries.js';
import { threads } from './sections/threads.js';

const SECTIONS: Record<string, () => void | Promise<void>> = {
  javascript: againstJavaScript,
  c: () => {
    againstC(2048, 15);
  },
  'c-large': () => {
    againstC(8192, 5);
  },
  threads,
  prepared,
  scaling,
  'best-first': bestFirst,
  'jump-points': jumpPoints,
  'short-queries': shortQueries,
  generators: generation,
  'rot-js': againstRotJs,
  parsing,
  billion,
};

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: yardstick [SECTION...]\nSections: ${Object.keys(SECTIONS).join(', ')}`);
  process.exit(2);
}
const machine = `${cpus()[0].model.trim()}, ${availableParallelism()} cores`;
console.log(`${machine}, Node ${process.versions.node}, seed ${SEED}`);
const usual = Object.keys(SECTIONS).filter((name) => name !== 'billion');
for (const name of asked.length > 0 ? asked : usual) await SECTIONS[name]();
