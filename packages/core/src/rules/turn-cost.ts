import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import { checkSummable } from '../grid/weights.js';
import { type GridSpace, reversed, statesAt } from '../space/grid-space.js';
import { MoveList, NO_HEADING, type Space } from '../space/space.js';
import { type Direction, DIRECTIONS } from '../topology/square.js';
import type { MoveOptions } from './diagonal.js';
import { headingOf, type MovementRule } from './rule.js';

export interface TurnOptions extends MoveOptions {
  /** What each quarter turn costs. */
  readonly turnCost?: number;
  /** With `turnCost`, where the unit faces at first. Without it the first move needs no turn. */
  readonly heading?: Direction;
}

export interface Turning {
  readonly cost: number;
  /** -1 for any. */
  readonly heading: number;
  readonly facingBits: number;
}

/** Each heading's angle, in eighths of a full turn. */
const ANGLE = [0, 2, 4, 6, 1, 3, 5, 7];

export function quarterTurns(from: number, to: number): number {
  const eighths = Math.abs(ANGLE[from] - ANGLE[to]);
  return Math.min(eighths, 8 - eighths) / 2;
}

/** A state also says where the unit faces. A turn is paid with the move that follows it. */
export const turnCost: MovementRule<TurnOptions, Turning> = {
  options: { turnCost: is.cost, heading: /* @__PURE__ */ is.oneOf(DIRECTIONS) },
  read({ turnCost: cost = 0, heading, diagonal }, grid) {
    checkSummable(grid, 'turnCost', cost);
    const facingBits = diagonal ? 3 : 2;
    if (grid.rows * grid.cols > 2 ** (31 - facingBits))
      throw new MazeError('too-large', `turnCost takes at most 2^${31 - facingBits} cells`);
    return { cost, facingBits, heading: heading ? headingOf('heading', heading, diagonal) : -1 };
  },
  apply(space, { cost, heading: first, facingBits }) {
    const mask = (1 << facingBits) - 1;
    const turning: typeof space = {
      ...space,
      facingBits,
      stateCount: space.stateCount * 2 ** facingBits,
      undo: undefined,
      startsAt: (cell) => (first < 0 ? statesAt(turning, cell) : [(cell << facingBits) | first]),
      movesFrom(state, moves) {
        const facing = state & mask;
        space.movesFrom(state >> facingBits, moves, NO_HEADING);
        const { states, costs, headings } = moves;
        for (let move = 0; move < moves.count; move++) {
          const heading = headings[move] === NO_HEADING ? facing : headings[move];
          states[move] = (states[move] << facingBits) | heading;
          costs[move] += cost * quarterTurns(facing, heading);
        }
      },
    };
    return turning;
  },
};

/** The moves into each state, turned about. `plain` is the space before this rule. */
export function reversedTurning(plain: GridSpace, { cost, facingBits }: Turning): Space {
  const [backwards, entries, facings] = [reversed(plain), new MoveList(), 1 << facingBits];
  return {
    stateCount: plain.stateCount * facings,
    movesFrom(state, moves) {
      const facing = state % facings;
      backwards.movesFrom(state >> facingBits, entries, NO_HEADING);
      moves.count = 0;
      for (let entry = 0; entry < entries.count; entry++) {
        const [first, heading] = [entries.states[entry] << facingBits, entries.headings[entry]];
        if (heading === NO_HEADING) moves.add(first + facing, entries.costs[entry], heading);
        for (let before = 0; (heading ^ 2) === facing && before < facings; before++) {
          const turn = cost * quarterTurns(before, facing);
          moves.add(first + before, entries.costs[entry] + turn, heading);
        }
      }
    },
  };
}
