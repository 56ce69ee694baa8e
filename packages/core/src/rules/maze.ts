import type { GridWithEnds } from '../grid/maze.js';
import type { MovementRules } from './table.js';

/** A grid with its ends, and with the rules by which one moves in it. */
export interface Maze extends GridWithEnds {
  /** Spread them into the options of `solve`. A function that takes the whole maze goes by them. */
  readonly rules?: MovementRules;
}

/** A thin-wall maze that arrives a row at a time, and is never in memory as a whole. */
export interface StreamedMaze extends Omit<Maze, 'grid'> {
  readonly rows: number;
  readonly cols: number;
  /** Each row's exits as `Grid.toExits` gives them. A row is valid only until the next is asked for. */
  readonly exitRows: Iterable<Uint8Array>;
}

/** An option that is set goes before the maze's rule of that name. */
export function withRulesOf<Options extends MovementRules>(
  { rules }: Pick<Maze, 'rules'>,
  options: Options,
): Options {
  if (!rules) return options;
  const unset = Object.entries(rules).filter(([it]) => options[it as keyof Options] === undefined);
  return { ...options, ...Object.fromEntries(unset) };
}
