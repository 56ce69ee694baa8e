// Value noise, in arithmetic alone, so that it is the same on every platform.
import type { Size } from '@mazeworks/core/internal';
import type { Random } from './random.js';

type Noise = (tile: number) => number;

/** The widths in tiles of the large and the small features. They shrink on a grid with a side below `FULL_SIDE`. */
const WIDTHS = [60, 15];
const FULL_SIDE = 160;
const COARSE_SHARE = 0.65;

/** A level from 0 to 1 for each tile, which changes little from one to the next. */
export function smoothNoise(size: Size, random: Random): Noise {
  const scale = Math.min(1, Math.max(size.rows, size.cols) / FULL_SIDE);
  const [coarse, fine] = WIDTHS.map((width) => octave(size, random, Math.max(2, width * scale)));
  return (tile) => COARSE_SHARE * coarse(tile) + (1 - COARSE_SHARE) * fine(tile);
}

/** Random levels on a lattice, blended by the smoothstep curve. */
function octave({ rows, cols }: Size, random: Random, width: number): Noise {
  const across = Math.floor(cols / width) + 2;
  const levels = new Float32Array((Math.floor(rows / width) + 2) * across).map(() =>
    random.fraction(),
  );
  return (tile) => {
    const y = Math.floor(tile / cols) / width;
    const x = (tile % cols) / width;
    const corner = Math.floor(y) * across + Math.floor(x);
    const upper = blend(levels[corner], levels[corner + 1], x);
    return blend(upper, blend(levels[corner + across], levels[corner + across + 1], x), y);
  };
}

function blend(from: number, to: number, place: number): number {
  const share = place - Math.floor(place);
  return from + (to - from) * share * share * (3 - 2 * share);
}
