import { Crowd, type Unit as Member } from '@mazeworks/agents';
import { type Cell, flowField, type Grid } from '@mazeworks/core';
import { isSame, type Navigator, type Unit } from './game.js';

/** No two units ever share a tile. They all steer by one field, and wait in a tick whose repair is not done. */
export function withCrowd(grid: Grid, base: Cell): Navigator {
  const [field, crowd] = [flowField(grid, { goal: base }), new Crowd(grid)];
  const members = new WeakMap<Unit, Member>();
  return {
    avoidsCollisions: true,
    think(_, ms, units) {
      const arrived = crowd.unitAt(base);
      if (arrived) crowd.remove(arrived);
      for (const unit of units)
        if (!members.has(unit)) members.set(unit, crowd.add({ start: unit.cell, goal: field }));
      if (field.update({ ms })) crowd.step();
    },
    stepOf(unit) {
      const cell = members.get(unit)?.cell ?? unit.cell;
      return isSame(cell, unit.cell) ? undefined : cell;
    },
  };
}
