import type { Place, Point } from './place.js';

/** The shortest paths of one body. */
export interface Search {
  /** How many corners the last search went round. */
  readonly visited: number;
  /** The ends and the turns of a shortest path between two different places. */
  find(start: Place, goal: Place): Point[] | undefined;
  /** Where the body can get to. That holds until the grid is edited. */
  reachOf(start: Place): Reach;
}

export interface Reach {
  /** A quick test that rules out an open cell. */
  mayHold(col: number, row: number): boolean;
  /** For a place in a cell that has passed it. */
  holds(place: Place): boolean;
}
