// `@mazeworks/parallel/internal`: threads for @mazeworks/disk. It is unstable.
export { TILE_SIDE } from '@mazeworks/generators/internal';
export { PiscinaPool } from './piscina-pool.js';
export { carveBands } from './tiled-rows.js';
