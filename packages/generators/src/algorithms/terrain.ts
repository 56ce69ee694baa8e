import type { Size } from '@mazeworks/core/internal';
import { Blocking } from '../blocking.js';
import type { MazeGenerator, TerrainKind } from '../generator.js';
import { smoothNoise } from '../noise.js';
import type { Random } from '../random.js';

/** The noise is above this on about 13% of the tiles. */
const ROCK_LEVEL = 0.695;
/** Each cost, and the level of the noise up to which it holds: about 40, 25, 20 and 15% of the tiles. */
const PATCHES = [
  { cost: 1, upTo: 0.455 },
  { cost: 1.5, upTo: 0.57 },
  { cost: 3, upTo: 0.68 },
  { cost: 8, upTo: 1 },
];
const ROAD = { cost: 0.5, apart: 100 };
const SLOPE = { least: 1, most: 7 };

/** Rock and ground of several costs, each from smooth noise. Linear time. */
export const terrain: MazeGenerator = {
  name: 'terrain',
  summary: 'Spreads rock, and ground of different costs.',
  kind: 'tiles',
  perfect: false,
  bytesPerCell: 20,
  tuning: ['terrain'],
  begin(builder, random, { terrain: kind = 'patches' }) {
    const rock = smoothNoise(builder, random);
    builder.grid.setWeights(costsOf(builder, random, kind));
    return new Blocking(builder, (tile) => rock(tile) > ROCK_LEVEL);
  },
};

function costsOf(size: Size, random: Random, kind: TerrainKind): Float64Array {
  const { rows, cols } = size;
  const level = smoothNoise(size, random);
  const costs = new Float64Array(rows * cols).map((_, tile) => {
    const height = level(tile);
    if (kind === 'slopes') return SLOPE.least + (SLOPE.most - SLOPE.least) * height;
    return PATCHES.find(({ upTo }) => height <= upTo)?.cost ?? 1;
  });
  if (kind !== 'roads') return costs;
  for (const row of roadsAcross(rows, random)) costs.fill(ROAD.cost, row * cols, (row + 1) * cols);
  for (const col of roadsAcross(cols, random))
    for (let tile = col; tile < costs.length; tile += cols) costs[tile] = ROAD.cost;
  return costs;
}

/** One at random in each stretch of a hundred. */
function roadsAcross(side: number, random: Random): number[] {
  return Array.from({ length: Math.ceil(side / ROAD.apart) }, (_, stretch) => {
    const first = stretch * ROAD.apart;
    return first + random.below(Math.min(ROAD.apart, side - first));
  });
}
