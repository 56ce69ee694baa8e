import { describe, expect, test } from 'vitest';
import { answer, fixture } from './support.js';

const eachLine = (change) => (text) => text.trimEnd().split('\n').map(change).join('\n') + '\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

const WAYS_TO_SAVE = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a BOM': (text) => `\ufeff${text}`,
  'UTF-16 LE': utf16,
  'UTF-16 BE': (text) => utf16(text).swap16(),
  'no final newline': (text) => text.trimEnd(),
  'blank lines around': (text) => `\n \n${text}\n\n`,
  'a title': (text) => `My maze, level 3\n\n${text}`,
  'a caption': (text) => `${text}Path: 6 moves.\n`,
  'a margin': eachLine((line) => `    ${line}`),
  'a tab margin': eachLine((line) => `\t${line}`),
  'a Markdown fence': (text) => `Try this:\n\n\`\`\`text\n${text}\`\`\`\n\n1. Good luck!\n`,
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'trailing spaces': eachLine((line, index) => line + ' '.repeat(index % 3)),
  'stripped spaces': eachLine((line) => line.trimEnd()),
};

describe.each([
  'walls-5x5.txt',
  'walls-gaps.txt',
  'stars-short-row.txt',
  'matrix-4x4.txt',
  'matrix-braces.txt',
  'underscore-3x3.txt',
  'tiles.txt',
  'tiles-doubled.txt',
  'box.txt',
  'micromouse.txt',
])('%s', (name) => {
  test.each(Object.entries(WAYS_TO_SAVE))('gives the same answer with %s', (_, save) => {
    expect(answer(save(fixture(name)))).toBe(answer(fixture(name)));
  });
});
