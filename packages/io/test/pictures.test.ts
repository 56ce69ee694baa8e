import { parse as parseText } from '@mazeworks/io';
import { parseAny } from '@mazeworks/io/any';
import { format, parse } from '@mazeworks/io/png';
import { encode as encodeBmp } from 'bmp-ts';
import { encode } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifWriter } from 'omggif';
import { describe, expect, test } from 'vitest';
import { at } from '../../core/test/support/worlds.js';
import { CELLS, EXITS, GOAL, MOVES, START, text, withDoors } from './sample.js';
import { answer, answerOf, refusal } from './support.js';

const grey = (level) => [level, level, level];
const [BLACK, WHITE, RED, GREEN] = [grey(0), grey(255), [220, 20, 20], [20, 180, 40]];

/** Each wall as the row and column of its two posts. The first and the last cell have a door. */
const WALLS = CELLS.flatMap((cells, y) =>
  cells.flatMap(([north, east, south, west], x) => [
    ...(north && x + y > 0 ? [[y, x, y, x + 1]] : []),
    ...(west ? [[y, x, y + 1, x]] : []),
    ...(east && x === 4 ? [[y, 5, y + 1, 5]] : []),
    ...(south && y === 3 && x < 4 ? [[4, x, 4, x + 1]] : []),
  ]),
);

/** Paints [top, left, bottom, right, colour] boxes in turn. Edges between pixels come out soft. */
function paint(height, width, boxes) {
  const data = new Uint8Array(4 * width * height).fill(255);
  const overlap = (pixel, from, to) => Math.max(0, Math.min(pixel + 1, to) - Math.max(pixel, from));
  for (const [top, left, bottom, right, color] of boxes) {
    for (let y = Math.floor(top); y < Math.min(bottom, height); y++) {
      for (let x = Math.floor(left); x < Math.min(right, width); x++) {
        const share = overlap(y, top, bottom) * overlap(x, left, right);
        color.forEach(
          (value, channel) =>
            (data[4 * (y * width + x) + channel] +=
              share * (value - data[4 * (y * width + x) + channel])),
        );
      }
    }
  }
  return { width, height, data, channels: 4 };
}

const SIDE = 200;
const spot = (row, col, color) => [
  46 + 20 * row,
  46 + 20 * col,
  56 + 20 * row,
  56 + 20 * col,
  color,
];
const outline = (from, width, color) =>
  [0, SIDE - 2 * from - width].flatMap((offset) => [
    [from + offset, from, from + offset + width, SIDE - from, color],
    [from, from + offset, SIDE - from, from + offset + width, color],
  ]);
const letters = (top, color, size) =>
  Array.from({ length: 7 }, (_, index) => [
    top + (index % 3),
    30 + 17 * index,
    top + size,
    35 + 17 * index,
    color,
  ]);

function lattice({ pitch = 20, wall = 2, ink = BLACK, under = [], over = [] } = {}) {
  const walls = WALLS.map(([y1, x1, y2, x2]) => [
    40 + y1 * pitch,
    40 + x1 * pitch,
    40 + y2 * pitch + wall,
    40 + x2 * pitch + wall,
    ink,
  ]);
  return paint(SIDE, SIDE, [...under, ...walls, ...over]);
}

const ruled = (color, pitch, rows, cols) => [
  ...Array.from({ length: rows + 1 }, (_, row) => [
    40 + row * pitch,
    40,
    41 + row * pitch,
    41 + cols * pitch,
    color,
  ]),
  ...Array.from({ length: cols + 1 }, (_, col) => [
    40,
    40 + col * pitch,
    41 + rows * pitch,
    41 + col * pitch,
    color,
  ]),
];

const expectSample = (maze) =>
  expect([maze.grid.cols, ...maze.grid.toExits()]).toEqual([5, ...EXITS]);

describe('a lattice', () => {
  test.each(
    Object.entries({
      'soft edges': { pitch: 17.3, wall: 2.4 },
      hairlines: { pitch: 21.5, wall: 1 },
      'a title and a caption': { under: [...letters(10, BLACK, 14), ...letters(140, BLACK, 8)] },
      'an arrow at the door': { under: [[15, 50, 38, 52, BLACK]] },
      'a watermark': { under: letters(70, grey(180), 30) },
      'a dark surround': { under: outline(0, 20, [30, 30, 40]) },
      'a border on the page': { under: outline(10, 2, BLACK) },
      'ruled lines': { under: ruled(grey(190), 20, 4, 5) },
      'light walls on dark': { ink: WHITE, under: [[0, 0, SIDE, SIDE, BLACK]] },
      'blue walls and a black title': { ink: [20, 40, 170], under: letters(10, BLACK, 6) },
      'grey walls': { ink: grey(160) },
      'coloured paper': { under: [[0, 0, SIDE, SIDE, [255, 230, 90]]], wall: 1.5 },
      'a drawn solution': {
        over: [
          [30, 50, 52, 52, RED],
          [50, 50, 52, 72, RED],
          [50, 70, 72, 72, RED],
        ],
      },
    }),
  )('is read through %s', (_, style) => {
    const maze = parse(encode(lattice(style)));
    expectSample(maze);
    expect([maze.starts, maze.goals]).toEqual([[at(0, 0)], [at(3, 4)]]);
  });

  test.each([
    [[spot(2, 1, GREEN), spot(1, 3, RED)], {}, [at(2, 1)], [at(1, 3)]],
    [[spot(2, 1, GREEN), spot(1, 3, RED)], { start: 'red', goal: 'green' }, [at(1, 3)], [at(2, 1)]],
    [[spot(2, 1, [0, 0, 255]), spot(1, 3, RED)], {}, [at(2, 1)], [at(1, 3)]],
    [[spot(2, 1, RED), spot(1, 3, RED)], {}, [at(1, 3)], [at(2, 1)]],
    [[spot(2, 1, GREEN), spot(1, 3, RED), spot(3, 0, RED)], {}, [at(2, 1)], [at(1, 3), at(3, 0)]],
  ])('has its ends at marks %#', (over, options, starts, goals) => {
    expect(parse(encode(lattice({ over })), options)).toMatchObject({ starts, goals });
  });

  test('that is not understood is refused, with what was seen and a way to read it', () => {
    const scribble = Array.from({ length: 70 }, (_, step) => [
      44 + step,
      43 + 1.3 * step,
      47 + step,
      46 + 1.3 * step,
      BLACK,
    ]);
    const picture = encode(lattice({ over: scribble }));
    const { message, suggestions } = refusal(picture);
    expect(message).toContain('an outer wall, and its walls lie on no even lattice');
    expect(parse(picture, suggestions[0]).grid.cols).toBe(SIDE);
  });
});

test.each([grey(200), grey(90), BLACK])('tiles between lines ruled in %j are tiles', (...color) => {
  const tiles = withDoors(1, 0).flatMap((row, y) =>
    row.flatMap((isWall, x) =>
      isWall ? [[40 + 12 * y, 40 + 12 * x, 52 + 12 * y, 52 + 12 * x, BLACK]] : [],
    ),
  );
  const picture = encode(paint(SIDE, SIDE, [...tiles, ...ruled(color, 12, 9, 11)]));
  expect(answer(picture, { start: START, goal: GOAL })).toBe(`png 9x11 ${MOVES}`);
});

describe('other pictures', () => {
  const picture = lattice({ pitch: 19 });
  const bits = Array.from({ length: SIDE * SIDE }, (_, pixel) =>
    Number(picture.data[4 * pixel] > 0),
  );
  const gif = (...frames) => {
    const bytes = Buffer.alloc(1e5);
    const writer = new GifWriter(bytes, SIDE, SIDE, { palette: [0, 0xffffff] });
    for (const frame of frames) writer.addFrame(0, 0, SIDE, SIDE, frame);
    return bytes.subarray(0, writer.end());
  };
  const FILES = {
    jpeg: encodeJpeg(picture, 60).data,
    gif: gif(bits),
    bmp: encodeBmp({
      ...picture,
      data: Buffer.from(picture.data.map((_, sample) => picture.data[sample ^ 3])),
    }).data,
    pnm: Buffer.concat([Buffer.from(`P5\n# a remark\n${SIDE} ${SIDE}\n1\n`), Buffer.from(bits)]),
  };

  test.each([
    ...Object.entries(FILES),
    ['pnm', `P1 ${SIDE} ${SIDE}\n${bits.map((bit) => 1 - bit).join('')}`],
  ])('%s is read, and refused when it is cut short', async (inputFormat, file) => {
    const maze = await parseAny(file);
    expectSample(maze);
    expect(maze).toMatchObject({ inputFormat, format: 'walls' });
    await expect(parseAny(file.slice(0, file.length / 2))).rejects.toMatchObject({
      code: 'malformed-input',
    });
  });

  test('a frame that is disposed of leaves nothing behind', async () => {
    const bytes = Buffer.alloc(1e5);
    const writer = new GifWriter(bytes, SIDE, SIDE, { palette: [0, 0xffffff] });
    const frame = { transparent: 1, disposal: 2 };
    writer.addFrame(0, 0, SIDE, SIDE, bits.toReversed(), frame);
    writer.addFrame(0, 0, SIDE, SIDE, bits, frame);
    expectSample(await parseAny(bytes.subarray(0, writer.end()), { index: 1 }));
  });

  test('a GIF whose codes are damaged is refused', async () => {
    await expect(parseAny(Buffer.from(FILES.gif).fill(255, 60, 120))).rejects.toThrow('damaged');
  });

  test.each([2, 3, 4, 5, 6, 7, 8])(
    'a JPEG of orientation %i is turned upright',
    async (orientation) => {
      // By the Exif standard: the sides of the picture that the first stored row and column are.
      const [row, col] = ['', 'tl', 'tr', 'br', 'bl', 'lt', 'rt', 'rb', 'lb'][orientation];
      const data = picture.data.map((_, sample) => {
        const seen = {};
        for (const [side, at] of [
          [row, Math.floor(sample / 4 / SIDE)],
          [col, (sample >> 2) % SIDE],
        ])
          seen['tb'.includes(side) ? 'y' : 'x'] = 'tl'.includes(side) ? at : SIDE - 1 - at;
        return picture.data[4 * (seen.y * SIDE + seen.x) + (sample & 3)];
      });
      const exifBuffer = Buffer.from(
        `004d4d002a000000080001011200030000000100${'0' + orientation}000000000000`,
        'hex',
      );
      expectSample(await parseAny(encodeJpeg({ ...picture, data, exifBuffer }, 80).data));
    },
  );

  test('a PGM may have a comment anywhere in its header', async () => {
    const head = `P5# a\n${SIDE}# b\n # c\r${SIDE} 1# d\n`;
    expectSample(await parseAny(Buffer.concat([Buffer.from(head), Buffer.from(bits)])));
  });

  test('ends in pixels are told to count in pixels', async () => {
    const options = { start: at(50, 50), goal: at(110, 130) };
    await expect(parseAny(FILES.gif, options)).rejects.toMatchObject({
      suggestions: [{ tileSize: 1 }],
    });
  });

  test('strokes of the pen are the ends of a scan', async () => {
    const slope = Array.from({ length: 90 }, (_, at) => [
      40.5 + at,
      30 + at,
      44.5 + at,
      34 + at,
      BLACK,
    ]);
    const scan = paint(SIDE, SIDE, [...slope, [20, 99, 35, 102, GREEN], [150, 40, 153, 55, RED]]);
    const maze = await parseAny(encode(scan), { start: 'green', goal: 'red' });
    expect(maze).toMatchObject({ starts: [at(27, 100)], goals: [at(151, 47)] });
  });

  test('an animation needs its frame', async () => {
    const animation = gif(
      bits.map(() => 1),
      bits,
    );
    await expect(parseAny(animation)).rejects.toThrow('2 frames');
    expectSample(await parseAny(animation, { index: 1 }));
  });

  const svg = (body) =>
    `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">${body}</svg>`;
  const each = (draw) => WALLS.map((wall) => draw(...wall.map((post) => 10 * post))).join('');
  test.each([
    `<style>line { stroke: #000; stroke-width: 1.5 }</style><text>A title</text>${each((y1, x1, y2, x2) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`)}`,
    `<g transform="translate(5 90) scale(1 -1)"><path fill="none" stroke="navy" d="${each((y1, x1, y2, x2) => `M${x1} ${-y1}l${x2 - x1} ${y1 - y2}`)}"/></g>`,
    `<rect x="-9" y="-9" width="70" height="60" fill="#fff"/>${each((y1, x1, y2, x2) => `<rect x="${x1}" y="${y1}" width="${x2 - x1 + 2}" height="${y2 - y1 + 2}"/>`)}`,
    `<rect x="-9" y="-9" width="70" height="60"/>${each((y1, x1, y2, x2) => `<polyline style="stroke:white" points="${x1},${y1} ${x2},${y2}"/>`)}`,
    `<style>.grid line { stroke: #eee } .walls line { stroke: #000 }</style><g class="grid"><line x1="0" y1="10" x2="50" y2="10"/></g><g class="walls">${each((y1, x1, y2, x2) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`)}</g>`,
    `<symbol id="m" viewBox="-1 -1 52 42"><path stroke="#000" d="${each((y1, x1, y2, x2) => `M${x1} ${y1}L${x2} ${y2}`)}"/><path stroke="#000" opacity="0%" d="M0 20H50"/></symbol><use href="#m" width="104" height="84"/>`,
  ])('SVG %# is read', async (body) => {
    expectSample(await parseAny(svg(body)));
  });

  test('circles in an SVG are its ends, and a drawing that is no lattice is refused', async () => {
    const walls = `<path stroke="black" d="${each((y1, x1, y2, x2) => `M${x1} ${y1}L${x2} ${y2}`)}"/>`;
    const marks =
      '<circle cx="15" cy="25" r="3" fill="green"/><circle cx="35" cy="15" r="3" fill="red"/>';
    expect(await parseAny(svg(walls + marks))).toMatchObject({
      starts: [at(2, 1)],
      goals: [at(1, 3)],
    });
    await expect(parseAny(svg('<circle r="30" stroke="black" fill="none"/>'))).rejects.toThrow(
      'no even lattice',
    );
  });

  test('an SVG whose style would be painted wrongly is refused', async () => {
    const svg =
      '<svg viewBox="0 0 9 9"><style>rect:not(.w){fill:none}</style><rect width="9" height="9"/></svg>';
    await expect(parseAny(svg)).rejects.toThrow('uses :not()');
  });

  test('an SVG reaches for no other file', async () => {
    await expect(parseAny(svg('<image href="maze.png" width="9" height="9"/>'))).rejects.toThrow(
      'from elsewhere',
    );
  });

  test('a PGM of one pixel a tile is tiles', async () => {
    const file = `P2 11 9 255\n${text(withDoors(0, 254), ' ')}`;
    expect(answerOf(await parseAny(file, { start: START, goal: GOAL }))).toBe(`pnm 9x11 ${MOVES}`);
  });
});

test('`wall` turns our own picture round too, and a bad tone is refused', () => {
  const picture = format(parseText('S#\n.E'), { format: 'png' });
  expect(parse(picture, { wall: 'light', start: [], goal: [] }).grid.isOpen(at(0, 1))).toBe(true);
  expect(() => parse(picture, { wall: '#' })).toThrow('dark or light');
});

test('a transparent colour is floor, even in an RGB picture of two pixels', () => {
  const plain = Buffer.from(
    encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(0, 0, 0, 9, 9, 9) }),
  );
  const blackIsClear = Buffer.from('0000000674524e530000000000006ea60791', 'hex');
  const { grid } = parse(Buffer.concat([plain.subarray(0, 33), blackIsClear, plain.subarray(33)]));
  expect([grid.isOpen(at(0, 0)), grid.isOpen(at(0, 1))]).toEqual([true, false]);
});
