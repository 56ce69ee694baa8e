import {
  carve,
  division,
  eller,
  generate,
  type GenerateOptions,
  generators,
  growingTree,
  huntAndKill,
  type MazeGenerator,
} from '@mazeworks/generators';
import { FAMILIES, square } from '../mazes.js';
import { bytesHeldBy, sideBySide, timed, type Trial } from '../measure.js';
import { figure, printDuels, printTable, times } from '../print.js';
import { cBaseline } from '../rivals/c-baseline.js';
import { rotMaze } from '../rivals/rot.js';

const SIDE = 2048;

function trial(generator: MazeGenerator, options: GenerateOptions): Trial {
  return () => timed(() => generate(generator, options)).ms;
}

export function generation(): void {
  const baseline = cBaseline()?.enter(FAMILIES.braided(SIDE));
  const variants = [
    ...Object.values(generators).map((generator) => ({
      name: generator.name,
      generator,
      tuning: {},
    })),
    ...(['newest', 'oldest', 'random'] as const).map((pick) => ({
      name: `growing-tree ${pick}`,
      generator: growingTree,
      tuning: { pick },
    })),
  ];
  const rows = variants.map(({ name, generator, tuning }) => {
    const options = { ...square(SIDE), ...tuning };
    const [ms, cMs] = sideBySide(
      [trial(generator, options), () => baseline?.().searchMs ?? NaN],
      5,
    );
    const bytes = bytesHeldBy(() => carve(generator, options));
    return [
      name,
      figure((ms * 1e6) / SIDE ** 2),
      baseline ? times(ms / cMs) : 'no compiler',
      figure(bytes / SIDE ** 2),
    ];
  });
  const head = ['generator', 'ns a cell', "time over C's search", 'bytes a cell'];
  printTable('Generators: 2048² cells, beside the C baseline solving a braided maze', head, rows);

  const [small, large] = sideBySide(
    [1024, 4096].map((side) => trial(huntAndKill, square(side))),
    5,
  );
  console.log(`\nhunt-and-kill from 1024² to 4096²: ${times(large / small / 16)} the time a cell`);
}

export function againstRotJs(): void {
  const duels = (
    [
      [eller, 'EllerMaze'],
      [division, 'DividedMaze'],
    ] as const
  ).map(([generator, kind]) => ({
    name: generator.name,
    times: [256, 512].map((side) =>
      sideBySide([trial(generator, square(side)), () => timed(() => rotMaze(kind, side)).ms], 7),
    ),
  }));
  printDuels('Generators: ms a maze, ours / rot-js', ['256² cells', '512² cells'], duels);
}
