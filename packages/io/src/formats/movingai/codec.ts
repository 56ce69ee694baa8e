import { Grid } from '@mazeworks/core';
import { Bit, gridFrom, joinTiles, type Size } from '@mazeworks/core/internal';
import { checkSize } from '@mazeworks/core/internal/checks';
import { searchable } from '#native';
import type { Codec, Reading } from '../codec.js';
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import type { Lines } from '../../text/lines.js';
import { tileSize } from '../../writing/headers.js';
import type { WritableMaze } from '../../writing/writable-maze.js';
import { encode, paint, palette } from '../../writing/text.js';
import { tileRows } from '../../writing/tile-rows.js';

/** The `.map` files of the Moving AI benchmarks. They have no ends: `.scen` files hold those. */
export const movingai: Codec = {
  summary: 'Moving AI benchmark maps',
  extension: 'map',
  holds: { solidCells: true, openings: true },
  recognizes: ({ lines }) => lines.sample().some((line) => /^\s*type\s+(octile|tile)$/i.test(line)),
  read,
  write,
};

const enum Terrain {
  Blocked,
  Ground = 1,
  Water = 2,
  Unknown = 4,
}

function read(source: Source): Reading {
  const { body, size } = splitHeader(source.lines);
  const { wall = '', open = '' } = source.options;
  const terrains = body.characters.table((glyph) => {
    if (wall.includes(glyph)) return Terrain.Blocked;
    if (`${open}.GS`.includes(glyph)) return Terrain.Ground;
    if ('@OT'.includes(glyph)) return Terrain.Blocked;
    return glyph === 'W' ? Terrain.Water : Terrain.Unknown;
  });
  const tiles = new Uint8Array(size.rows * size.cols);
  for (let row = 0; row < size.rows; row++)
    tiles.set(
      body.row(row).map((code) => terrains[code]),
      row * size.cols,
    );
  const unknown = tiles.indexOf(Terrain.Unknown);
  if (unknown >= 0)
    throw body.unexpected(
      Math.floor(unknown / size.cols),
      unknown % size.cols,
      'one of . G S @ O T W',
    );
  const map = searchable(body.codes.subarray(body.start(0)));
  const hasShore = tiles.includes(Terrain.Water) && tiles.includes(Terrain.Ground);
  if (tiles.includes(Terrain.Water))
    source.assumptions.push(
      hasShore
        ? 'water joins only water, so each shore is a thin wall, and which side is water is not kept'
        : 'water is floor, since there is no ground',
    );
  if (encode('GSOTW').some((code) => map.includes(code)))
    source.omitted.push('its kinds of terrain');
  const grid = hasShore ? withShores(size, tiles) : Grid.fromTiles({ ...size, open: tiles });
  return { grid, starts: [], goals: [], hasNoEnds: true };
}

function splitHeader(lines: Lines): { body: Lines; size: Size } {
  const head = lines.sample().map((line) => line.trim().toLowerCase());
  const first = head.indexOf('map') + 1;
  const side = (name: string): number =>
    Number(head.find((line) => line.startsWith(name))?.slice(name.length));
  const size = { rows: side('height'), cols: side('width') };
  if (first === 0 || Number.isNaN(size.rows + size.cols)) {
    throw malformed('expected the lines "height N", "width N" and "map"', lines.position(0));
  }
  checkSize(size);
  let end = lines.count;
  while (end > first && lines.length(end - 1) === 0) end--;
  const body = lines.slice(first, end).withoutMargin();
  if (body.count !== size.rows) {
    throw malformed(
      `the header says a height of ${size.rows}, but the map has ${body.count} rows`,
      lines.position(end - 1),
    );
  }
  for (let row = 0; row < size.rows; row++) {
    if (body.length(row) === size.cols) continue;
    throw malformed(
      `this row has ${body.length(row)} tiles, but the header says ${size.cols}`,
      body.position(row),
    );
  }
  return { body, size };
}

/** Water joins only water, so a shore is a thin wall. */
function withShores(size: Size, tiles: Uint8Array): Grid {
  const [land, sea] = [Terrain.Ground, Terrain.Water].map((terrain) =>
    joinTiles(
      size,
      tiles.map((tile) => tile & terrain),
    ),
  );
  const cells = land.map((cell, index) => (cell === Bit.Solid ? sea[index] : cell));
  return gridFrom({ ...size, kind: 'walls', cells, revision: 0 });
}

function* write(maze: WritableMaze): Iterable<Uint8Array> {
  const { rows: height, cols: width } = tileSize(maze);
  yield encode(`type octile\nheight ${height}\nwidth ${width}\nmap\n`);
  const colors = palette({
    wall: '@',
    floor: '.',
    visited: '.',
    path: '.',
    ends: '...',
    arrows: '....',
  });
  for (const tiles of tileRows(maze)) yield paint(tiles, colors);
}
