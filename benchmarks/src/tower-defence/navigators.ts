// Two ways to move the units with Mazeworks.
import { type Cell, flowField, type Grid, type PathRequest, Planner } from '@mazeworks/core';
import type { Navigator, Unit } from './game.js';

/** One field serves every unit, since all of them want the base. They wait in a tick whose repair is not done. */
export function withFlowField(grid: Grid, base: Cell): Navigator {
  const field = flowField(grid, { goal: base, diagonal: true });
  let isReady = true;
  return {
    think(_, ms) {
      isReady = field.update({ ms });
    },
    stepOf: (unit) => (isReady ? (field.next(unit.cell) ?? undefined) : undefined),
  };
}

/** Each unit has a path of its own, as it must where goals differ. */
export function withPlanner(grid: Grid, base: Cell): Navigator {
  const planner = new Planner(grid, { goal: base, diagonal: true });
  const plans = new WeakMap<Unit, { request: PathRequest; ahead?: Cell[] }>();
  return {
    think(_, ms) {
      planner.advance({ ms });
    },
    stepOf(unit) {
      const plan = plans.get(unit);
      if (plan && !plan.request.result) return undefined;
      if (plan?.request.isGoodFrom(unit.cell)) {
        plan.ahead ??= [...(plan.request.result?.path ?? [])].slice(1).reverse();
        return plan.ahead.pop();
      }
      plans.set(unit, { request: planner.request({ start: unit.cell }) });
      return undefined;
    },
  };
}
