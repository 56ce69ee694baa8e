import { division, eller } from '@mazeworks/generators';
import { generating } from '../adapters/generator.js';
import { rotGenerator } from '../adapters/rot.js';

export default [
  { name: 'eller', ...generating(eller) },
  { name: 'rot-js EllerMaze', ...rotGenerator('EllerMaze') },
  { name: 'division', ...generating(division) },
  { name: 'rot-js DividedMaze', ...rotGenerator('DividedMaze') },
];
