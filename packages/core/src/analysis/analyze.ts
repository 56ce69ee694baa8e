import { DisjointSets } from '../collections/disjoint-sets.js';
import { checkMaze } from '../grid/checks.js';
import { type Grid, anyStorageOf } from '../grid/grid.js';
import { type Maze, withRulesOf } from '../rules/maze.js';
import { assertNotAborted, type Limits } from '../search/limits.js';
import { checkQueryOptions, readProblem, ROUTE, type RouteOptions } from '../search/request.js';
import { auto } from '../solvers/auto.js';
import { answer } from '../solvers/begin.js';
import { solve } from '../solvers/solve.js';
import { spaceOf } from '../space/grid-space.js';
import { cellList } from '../topology/cell.js';
import { Bit, countMoves, firstHeading } from '../topology/square.js';
import { measureDifficulty } from './difficulty.js';
import { type FarthestCells, farthestCells } from './farthest.js';

interface Census {
  readonly openCells: number;
  /** Regions that no passage joins. */
  readonly components: number;
  /** Independent cycles: how many passages could be closed with every region staying whole. */
  readonly loops: number;
  /** Cells with one exit. */
  readonly deadEnds: number;
  /** Cells with three or more exits. */
  readonly junctions: number;
}

export interface Analysis extends Census {
  readonly rows: number;
  readonly cols: number;
  /** Exactly one route joins any two open cells. */
  readonly perfect: boolean;
  readonly solvable: boolean;
  /** The measures of a cheapest solution, or null without one. */
  readonly moves: number | null;
  readonly cost: number | null;
  /** McClendon's measure, for a solution in straight moves under no rule. It and the next two are null without one. */
  readonly difficulty: number | null;
  /** How often that solution changes direction. */
  readonly turns: number | null;
  /** Its cells that offer more than one way on. */
  readonly decisionPoints: number | null;
  /** The two cells most moves apart. Null unless the maze is perfect. */
  readonly farthest: FarthestCells | null;
}

/** Describes a maze. The options count for the solution only, and their ends and rules replace the maze's. Nearly linear time; four bytes a cell. */
export function analyze(maze: Maze, options: Partial<RouteOptions> & Limits = {}): Analysis {
  checkMaze(maze);
  const { grid } = maze;
  checkQueryOptions('analyze', grid, options, ROUTE);
  options = withRulesOf(maze, options);
  assertNotAborted(options.signal);
  const ends = { start: options.start ?? maze.starts, goal: options.goal ?? maze.goals };
  const problem = cellList(ends.start).length > 0 ? readProblem(grid, options, ends) : undefined;
  const solution = problem && answer({ problem }, auto);
  const isPlain = !problem || Object.keys(problem.rules).length === 0;
  const plain = (isPlain ? solution : solve(grid, ends))?.path;
  const census = takeCensus(grid);
  const perfect = census.components === 1 && census.loops === 0;
  return {
    rows: grid.rows,
    cols: grid.cols,
    ...census,
    perfect,
    solvable: solution?.status === 'found',
    moves: solution?.moves ?? null,
    cost: solution?.cost ?? null,
    ...(plain
      ? measureDifficulty(grid, plain)
      : { difficulty: null, turns: null, decisionPoints: null }),
    farthest: perfect ? farthestCells(grid, { approximate: true }) : null,
  };
}

function takeCensus(grid: Grid): Census {
  const { cells } = anyStorageOf(grid);
  const space = spaceOf(grid);
  const regions = new DisjointSets(cells.length);
  let [openCells, passages, joins, deadEnds, junctions] = [0, 0, 0, 0, 0];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & Bit.Solid) continue;
    const exits = countMoves(space.exitsOf(index));
    openCells++;
    passages += exits / 2;
    if (exits === 1) deadEnds++;
    if (exits >= 3) junctions++;
    // Of each pair of opposite sides one is enough: here north and west, and their like in a shape.
    for (let open = space.exitsOf(index) & 0b1001_1001; open !== 0; open &= open - 1)
      if (regions.union(index, space.topology.next(index, firstHeading(open)))) joins++;
  }
  return { openCells, components: openCells - joins, loops: passages - joins, deadEnds, junctions };
}
