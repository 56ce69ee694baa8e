import { checkArgument } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import { checkSummable } from '../grid/weights.js';
import type { GridSpace } from '../space/grid-space.js';
import { NO_HEADING } from '../space/space.js';
import type { Cell } from '../topology/cell.js';
import { type MovementRule, openCell } from './rule.js';

/** A jump in one direction. It is one move, and whoever stands on `from` may also walk on. */
export interface Portal {
  readonly from: Cell;
  readonly to: Cell;
  /** The whole cost of the jump, whatever `to` weighs. Defaults to 1. */
  readonly cost?: number;
}

export interface PortalOptions {
  readonly portals?: readonly Portal[];
}

type Jumps = readonly Readonly<Record<keyof Portal, number>>[];

export const portals: MovementRule<PortalOptions, Jumps> = {
  options: { portals: is.array },
  takesShapes: true,
  read: ({ portals: given = [] }, grid) =>
    Array.from(given, (portal) => {
      checkArgument('a portal', portal, is.object);
      const { cost = 1 } = portal;
      checkArgument("a portal's cost", cost, is.cost);
      checkSummable(grid, "a portal's cost", cost);
      const from = openCell(grid, 'portal entrance', portal.from);
      return { from, to: openCell(grid, 'portal exit', portal.to), cost };
    }),
  apply(space, given) {
    const jumps = given.filter(
      ({ from, to }) => space.fits(from) && (space.mayJump?.(from) ?? true) && space.isVacant(to),
    );
    const adderOf = (
      here: 'from' | 'to',
      there: 'from' | 'to',
    ): Required<GridSpace>['addJumpsInto'] => {
      const byCell = new Map<number, Jumps[number][]>(jumps.map((jump) => [jump[here], []]));
      for (const jump of jumps) byCell.get(jump[here])?.push(jump);
      return (cell, moves) => {
        const group = byCell.get(cell);
        if (group) for (const jump of group) moves.add(jump[there], jump.cost, NO_HEADING);
      };
    };
    const addJumpsFrom = adderOf('from', 'to');
    return {
      ...space,
      undo: undefined,
      addJumpsInto: adderOf('to', 'from'),
      movesFrom(cell, moves, arrival) {
        space.movesFrom(cell, moves, arrival);
        addJumpsFrom(cell, moves);
      },
      // A path either walks to a goal, or walks to some portal and at last from some portal to a goal.
      // So the lesser of those two bounds is never too high.
      estimateTo(goals, heuristic) {
        const entrances = jumps.map(({ from }) => from);
        const [toGoal, toPortal] = [goals, entrances].map((it) => space.estimateTo(it, heuristic));
        const beyond = jumps.reduce(
          (least, { to, cost }) => Math.min(least, cost + toGoal(to)),
          Infinity,
        );
        return (cell) => Math.min(toGoal(cell), toPortal(cell) + beyond);
      },
    };
  },
};
