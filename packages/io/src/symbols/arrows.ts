import type { Cell, Direction, OneWay } from '@mazeworks/core';
import type { Source } from '../source.js';

export const ARROWS: Readonly<Record<string, Direction>> = {
  '^': 'north',
  '>': 'east',
  v: 'south',
  '<': 'west',
  '↑': 'north',
  '→': 'east',
  '↓': 'south',
  '←': 'west',
};

/** Notes where the arrows stand, if the caller or the file says that they are one-way cells. */
export function noteArrows(
  source: Source,
  arrows: readonly string[],
  cellsOf: (symbol: string) => Cell[],
): void {
  if (!source.hasArrows) return;
  source.oneWay = arrows.flatMap((arrow) =>
    cellsOf(arrow).map((cell): OneWay => ({ cell, direction: ARROWS[arrow] })),
  );
}
