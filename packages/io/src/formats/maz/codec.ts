import { MazeError } from '@mazeworks/core';
import { Bit } from '@mazeworks/core/internal';
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import type { Codec, Reading } from '../codec.js';
import { CONTEST_HOLDS, contestColumns, contestMaze } from '../micromouse/codec.js';

/**
 * Micromouse `.maz`: a byte a cell, up each column from the bottom left. Its low bits are walls,
 * in the order of our exit bits; some programs keep notes in the high ones.
 */
export const maz: Codec = {
  summary: 'micromouse .maz files, a byte a cell',
  isBinary: true,
  extension: 'maz',
  holds: CONTEST_HOLDS,
  recognizes,
  read,
  write,
};

/** The file has no signature, but its left column and its bottom row are walled, and it is no text. */
function recognizes({ bytes }: Source): boolean {
  if (bytes.length !== 16 ** 2 && bytes.length !== 32 ** 2) return false;
  const side = Math.sqrt(bytes.length);
  const isWalled = bytes
    .subarray(0, side)
    .every((walls, at) => walls & Bit.West && bytes[at * side] & Bit.South);
  return isWalled && bytes.some((byte) => byte < 9 || byte === 14 || byte > 0xf7);
}

function read({ bytes }: Source): Reading {
  const side = Math.sqrt(bytes.length);
  if (!Number.isInteger(side) || side > 256)
    throw malformed('a .maz file has a byte for each cell of a square');
  return contestMaze(
    Array.from(bytes, (walls, at) => ({
      row: -(at % side),
      col: Math.floor(at / side),
      exits: ~walls & Bit.Exits,
    })),
  );
}

function write(maze: WritableMaze): Iterable<Uint8Array> {
  if (maze.rows === maze.cols && [16, 32].includes(maze.rows)) return contestColumns(maze);
  throw new MazeError('unsupported', 'maz holds only mazes of 16 by 16 or 32 by 32 cells: use num');
}
