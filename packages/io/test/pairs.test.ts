import { parsePairs } from '@mazeworks/io';
import { expect, test } from 'vitest';
import { at } from '../../core/test/support/worlds.js';

test.each([
  '1,2 3,4\n5,6 7,8',
  '# queries\n(1, 2) (3, 4)\n#0,0 1,1\n[[5,6],[7,8]]\n',
  'start_row;start_col;goal_row;goal_col\r\n1;2;3;4\r\n;;;\r\n5;6;7;8;\r\n',
  'My queries\n\nStart\tGoal\n"1,2"\t"3,4"\n"5,6"\t"7,8"',
  'x1,y1,x2,y2\n2,1,4,3\n6.0,5.0,8.0,7.0',
  ',goalX,goalY,startX,startY\n0,4,3,2,1\n1,8,7,6,5',
  'id sx sy gx gy\n7 2 1 4 3\n8 6 5 8 7',
  Buffer.from('\ufeff1\t2\t3\t4\r\n5\t6\t7\t8', 'utf16le'),
])('pairs %# are read', (input) => {
  expect(parsePairs(input)).toMatchObject([
    { start: at(1, 2), goal: at(3, 4) },
    { start: at(5, 6), goal: at(7, 8) },
  ]);
});

test.each([
  ['1,2,3,4\n#DIV/0!,6,7,8', 'line 2, column 1: found "#DIV/0!"'],
  ['#N/A;2;3;4\n5;6;7;8', 'line 1, column 1: found "#N/A"'],
  ['1,2,3,4\n5,6,7', 'found 3 numbers'],
  ['1,2,3,4\n5,6.5,7,8', 'found "6.5"'],
])('%j is refused', (input, cause) => {
  expect(() => parsePairs(input)).toThrow(cause);
});
