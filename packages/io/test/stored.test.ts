// What users stored must open in every later release. Never change these fixtures: add new ones.
import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { bfs, checkPath, Grid, solve } from '@mazeworks/core';
import { parseAny } from '@mazeworks/io/any';
import { format, parse, parseStream } from '@mazeworks/io/png';
import { expect, test } from 'vitest';
import { expectError } from '../../core/test/support/reference.js';
import { at, seededRandom } from '../../core/test/support/worlds.js';
import { contents, refusal } from './support.js';
import { inVersion1 } from './version-1.js';

const stored = (name) => readFileSync(new URL(`fixtures/stored/${name}`, import.meta.url));

function thinWalls() {
  const grid = Grid.walled({ rows: 2, cols: 3 });
  grid.link(at(0, 0), at(0, 1));
  grid.link(at(0, 1), at(1, 1));
  grid.link(at(1, 1), at(1, 2));
  grid.setOpen(at(0, 2), false);
  grid.setWeight(at(1, 1), 2.5);
  return { grid, starts: [at(0, 0)], goals: [at(1, 2)], openings: [{ ...at(0, 0), side: 'west' }] };
}

async function* inPieces(bytes, size) {
  for (let offset = 0; offset < bytes.length; offset += size)
    yield bytes.subarray(offset, offset + size);
}

test.each(['json', 'maze', 'png'])('version 1 of .%s opens whole', (extension) => {
  expect(contents(parse(stored(`walls-v1.${extension}`)))).toEqual(contents(thinWalls()));
  expect(contents(parse(stored(`tiles-v1.${extension}`)))).toEqual(contents(parse('S.#\n#9E')));
});

test('version 2 of .maze opens whole', () => {
  const walls = thinWalls();
  walls.grid.setWeights(null);
  const tiles = parse(`S${'.#'.repeat(40)}\n`.repeat(65) + '.'.repeat(80) + 'E');
  for (const [name, maze] of Object.entries({ walls, tiles })) {
    expect(contents(parse(stored(`${name}-v2.maze`)))).toEqual(contents(maze));
  }
});

const RULES = {
  diagonal: 'cut-corners',
  oneWay: [{ cell: at(0, 1), direction: 'south' }],
  portals: [{ from: at(0, 0), to: at(1, 0), cost: 0.5 }],
  turnCost: 2,
  heading: 'east',
};

test.each(['json', 'maze', 'png', 'svg'])(
  'version 3 of .%s opens whole, with its rules',
  async (extension) => {
    const maze = await parseAny(stored(`rules-v3.${extension}`));
    expect([contents(maze), maze.rules]).toEqual([contents(thinWalls()), RULES]);
  },
);

test('weights that span several blocks come back, as bytes and as doubles', () => {
  for (const weightOf of [(cell) => cell % 251, (cell) => cell / 7]) {
    const grid = Grid.walled({ rows: 67, cols: 131 });
    grid.setWeights(Array.from({ length: 67 * 131 }, (_, cell) => weightOf(cell)));
    const maze = { grid, starts: [at(0, 0)], goals: [at(66, 130)] };
    expect(contents(parse(format(maze, { format: 'binary' })))).toEqual(contents(maze));
  }
});

test('the maze in an SVG is used with other line endings, but not once the drawing is edited', async () => {
  const text = stored('rules-v3.svg').toString();
  expect((await parseAny(text.replaceAll('\n', '\r\n'))).rules).toEqual(RULES);
  expect((await parseAny(text.replace('<path', '<!-- Mine -->\n<path'))).rules).toEqual(RULES);
  const edited = await parseAny(text.replace('<path', '<path opacity="1"')).catch(() => ({}));
  expect(edited.rules).toBeUndefined();
});

test('version 3 of .maze holds a shape, and a field named rules stays metadata in version 1 of JSON', () => {
  const [later, earlier] = ['hex-v3.maze', 'hex-v2.png'].map((name) =>
    format(parse(stored(name)), { format: 'json' }),
  );
  expect([later, JSON.parse(later).shape]).toEqual([earlier, 'hex']);
  const json = { ...JSON.parse(stored('walls-v1.json')), rules: { diagonal: true } };
  const maze = parse(JSON.stringify(json));
  expect([maze.rules, maze.metadata]).toEqual([undefined, { rules: { diagonal: true } }]);
  expect(
    refusal(`{"deep":${'['.repeat(9000)}${']'.repeat(9000)},${JSON.stringify(json).slice(1)}`)
      .message,
  ).toContain('too deeply');
});

test.each([
  [1024, 3],
  [1027, 3],
  [1027, 1],
])(
  'a large .maze of %i columns and version %i is solved while it is packed, and unpacks whole',
  (cols, version) => {
    const grid = Grid.walled({ rows: 1025, cols });
    const random = seededRandom(cols);
    for (let row = 0; row < grid.rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (row > 0 && (col === 0 || random() < 0.6)) grid.link(at(row - 1, col), at(row, col));
        if (col > 0 && (row === 1024 || random() < 0.6)) grid.link(at(row, col - 1), at(row, col));
      }
    }
    const maze = { grid, starts: [at(1024, cols - 1)], goals: [at(0, 0)] };
    const copy = parse(version === 1 ? inVersion1(maze) : format(maze, { format: 'binary' })).grid;
    const route = { start: at(0, 0), goal: at(1024, cols - 1) };
    const { moves, path } = solve(copy, route);
    expect(moves).toBe(solve(grid, { ...route, solver: bfs }).moves);
    expect(checkPath(grid, path, route).valid).toBe(true);
    expect(Buffer.compare(copy.toExits(), grid.toExits())).toBe(0);
    copy.unlink(at(0, 0), at(1, 0));
    expect(copy.neighbors(at(0, 0))).not.toContainEqual(at(1, 0));
  },
);

test('the bytes of a .maze are those in the docs', () => {
  const bytes = Buffer.from(
    format(parse('+-+-+\n|s  |\n+-+ +\n|e  |\n+-+-+'), { format: 'binary' }),
  );
  expect(bytes.subarray(0, 36).toString('hex')).toBe(
    '894d415a450d0a1a' +
      '03000100' +
      '02000000'.repeat(2) +
      '01000000'.repeat(2) +
      '00000000'.repeat(2),
  );
  expect(bytes.subarray(44, 60).toString('hex')).toBe('00'.repeat(8) + '02' + '00'.repeat(7));
  expect(bytes.subarray(64, -4).toString('hex')).toBe('0901');
  expect(bytes.readUInt32LE(bytes.length - 4)).toBe(crc32(bytes.subarray(64, -4)));
});

test('a .maze larger than a chunk is the same in pieces of any size, at 2 bits a cell', async () => {
  const grid = Grid.walled({ rows: 1201, cols: 1001 });
  for (let row = 1; row < grid.rows; row++) grid.link(at(row - 1, row % 1001), at(row, row % 1001));
  for (let col = 1; col < grid.cols; col++) grid.link(at(1047, col - 1), at(1047, col));
  const bytes = format({ grid, starts: [at(0, 0)], goals: [at(1, 1)] }, { format: 'binary' });
  expect(bytes.length).toBeLessThan((1.01 * 1201 * 1001) / 4);
  for (const size of [999, 2 ** 20]) {
    expect(
      Buffer.compare((await parseStream(inPieces(bytes, size))).grid.toExits(), grid.toExits()),
    ).toBe(0);
  }
});

test.each([undefined, 7, 3, 20])(
  'text streams too, with a stated length of %s',
  async (byteLength) => {
    expect((await parseStream(inPieces(Buffer.from('S.#\n#.E'), 2), { byteLength })).goals).toEqual(
      [at(1, 2)],
    );
  },
);

test.each(['walls-v1.maze', 'rules-v3.maze'])(
  'every truncation and every flipped bit of %s is refused',
  async (name) => {
    const bytes = stored(name);
    for (let length = 5; length < bytes.length; length++) {
      expect(refusal(bytes.subarray(0, length)).message).toMatch(/cut short|not a \.maze/);
      await expect(parseStream(inPieces(bytes.subarray(0, length), 9))).rejects.toThrow(
        /cut short|not a \.maze/,
      );
    }
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      const damaged = Uint8Array.from(bytes);
      damaged[bit >> 3] ^= 1 << (bit & 7);
      expect(() => parse(damaged)).toThrow(expect.objectContaining({ code: expect.any(String) }));
    }
  },
);

test('a newer version and an impossible size are refused by name', () => {
  const edited = (name, edit) => {
    const bytes = Buffer.from(stored(name));
    edit(bytes);
    return () => parse(bytes);
  };
  expectError(
    edited('walls-v1.maze', (bytes) => (bytes[8] = 4)),
    'malformed-input',
    'version 4',
  );
  expectError(
    edited('walls-v1.maze', (bytes) =>
      [12, 16].map((offset) => bytes.writeUInt32LE(900_000, offset)),
    ),
    'too-large',
    '900000',
  );
  expectError(
    edited('walls-v1.png', (bytes) =>
      [16, 20].map((offset) => bytes.writeUInt32BE(900_000, offset)),
    ),
    'too-large',
    '900000',
  );
  expectError(
    edited('walls-v1.png', (bytes) =>
      [16, 20].map((offset) => bytes.writeUInt32BE(30_000, offset)),
    ),
    'malformed-input',
    'can hold',
  );
  const json = JSON.parse(stored('walls-v1.json'));
  expect(refusal(JSON.stringify({ ...json, version: 4 })).message).toContain('version 4');
  expect(refusal(JSON.stringify({ ...json, version: 3, rules: { ice: [] } })).message).toContain(
    '"ice"',
  );
  expect(refusal(JSON.stringify({ ...json, rows: 30_000 })).message).toContain('30000 rows');
  expect(refusal(JSON.stringify({ ...json, cells: ['3c#', '038'] })).message).toContain('cell 0,0');
});
