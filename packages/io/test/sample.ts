// One small maze, as tiles and as thin walls, for the tests to spell in many ways.
import { at } from '../../core/test/support/worlds.js';

/** From S to E is 24 moves, by the bottom corridor. */
export const TILES = [
  '###########',
  '#S..#.....#',
  '###.#.###.#',
  '#...#.#E#.#',
  '#.###.#.#.#',
  '#.....#...#',
  '#.#######.#',
  '#.........#',
  '###########',
];
export const [START, GOAL, MOVES] = [at(1, 1), at(3, 7), 24];

/** The tiles as rows of other values, given for wall, floor, start and goal. */
export const spelled = (wall, floor, start = floor, goal = floor) =>
  TILES.map((row) => [...row].map((tile) => ({ '#': wall, '.': floor, S: start, E: goal })[tile]));

/** With a door at the top left and one at the bottom right in place of the marks. */
export function withDoors(wall, floor, start = floor, goal = floor) {
  const rows = spelled(wall, floor);
  [rows[0][1], rows[8][9]] = [start, goal];
  return rows;
}

export const text = (rows, separator = '') =>
  rows.map((row) => row.join(separator)).join('\n') + '\n';

/** Four rows of five cells, each with whether it has a wall to the north, east, south and west. */
export const CELLS = [0, 1, 2, 3].map((row) =>
  [0, 1, 2, 3, 4].map((col) =>
    [
      [0, 1],
      [1, 2],
      [2, 1],
      [1, 0],
    ].map(([down, across]) => TILES[2 * row + down][2 * col + across] === '#'),
  ),
);

/** Their exits as `Grid.toExits` gives them. */
export const EXITS = CELLS.flat().map((walls) =>
  walls.reduce((sum, isWall, side) => sum + (isWall ? 0 : 1 << side), 0),
);
