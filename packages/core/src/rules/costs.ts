import { checkArgument, invalidOption } from '../errors/arguments.js';
import * as is from '../errors/rules.js';
import { checkSummable } from '../grid/weights.js';
import { firstHeading } from '../topology/square.js';
import { type MovementRule, reweighted } from './rule.js';

export interface CostOptions {
  /** This unit's cost for each stored weight, such as `{ 3: 1, 8: Infinity }`. Any other weight costs itself, and Infinity bars a cell. */
  readonly costs?: Readonly<Record<number, number>>;
}

/** Its value leaves out the weights that cost themselves. */
export const costs: MovementRule<CostOptions, ReadonlyMap<number, number>> = {
  options: {
    costs: [
      'an object such as { 3: 1, 8: Infinity }',
      (value) => typeof value === 'object' && !(Symbol.iterator in Object(value)),
    ],
  },
  takesShapes: true,
  read({ costs: given = {} }, grid) {
    const changed = new Map<number, number>();
    for (const [key, cost] of Object.entries(given)) {
      const weight = key.trim() === '' ? NaN : Number(key);
      if (!is.cost[1](weight)) throw invalidOption('each key of costs', 'a weight', key);
      checkArgument(`the cost of ${key}`, cost, is.amount);
      if (cost < Infinity) checkSummable(grid, `the cost of ${key}`, cost);
      if (cost !== weight && (grid.weighted || weight === 1)) changed.set(weight, cost);
    }
    return changed.size > 0 ? changed : undefined;
  },
  apply(space, changed) {
    const { topology, exitsOf, isVacant, costs: stored } = space;
    const costOf = (cell: number): number => {
      const weight = stored.into(cell, 0);
      return changed.get(weight) ?? weight;
    };
    const least = [...changed.values()].reduce((a, b) => Math.min(a, b), stored.least);
    const costed = { ...space, costs: reweighted(space, least, costOf) };
    if (![...changed.values()].includes(Infinity)) return costed;
    // A barred cell is like a blocked one: it can be left, but not entered.
    return {
      ...costed,
      isSymmetric: false,
      isVacant: (cell) => isVacant(cell) && costOf(cell) < Infinity,
      exitsOf(cell) {
        let exits = exitsOf(cell);
        for (let open = exits; open !== 0; open &= open - 1)
          if (costOf(topology.next(cell, firstHeading(open))) === Infinity) exits ^= open & -open;
        return exits;
      },
    };
  },
};
