import { Blocking } from '../blocking.js';
import type { MazeGenerator } from '../generator.js';

/**
 * Blocks each tile by chance, then reopens as few as it takes to join the top left corner to the
 * bottom right. Open ground with many equal routes. Linear time; one extra byte a cell.
 */
export const obstacles: MazeGenerator = {
  name: 'obstacles',
  summary: 'Scatters blocked tiles over open ground.',
  kind: 'tiles',
  perfect: false,
  bytesPerCell: 4,
  tuning: ['density'],
  begin: (builder, random, { density = 0.25 }) =>
    new Blocking(builder, () => random.fraction() < density),
};
