// It asks the grid only through its public methods, and shares nothing with the planner.
import type { Cell, Grid } from '@mazeworks/core';
import { anyStorageOf, describeCell, sameCell } from '@mazeworks/core/internal';
import { checkArgument, checkCell, is } from '@mazeworks/core/internal/checks';

export type PlanCheck =
  | { readonly valid: true }
  | {
      readonly valid: false;
      /** Two agents on one `cell`, two that `swap`, or one that is on a `wall` or makes no legal `move`. */
      readonly conflict: 'cell' | 'swap' | 'wall' | 'move';
      readonly agents: number[];
      /** Where the last of the agents is after the step `time`. */
      readonly cell: Cell;
      readonly time: number;
      readonly reason: string;
    };

/** Finds the first step at which a plan breaks the rules. An agent stays on the last cell of its path. */
export function checkPlan(grid: Grid, paths: readonly Iterable<Cell>[]): PlanCheck {
  anyStorageOf(grid);
  checkArgument('paths', paths, is.array, 'invalid-path');
  const routes = Array.from(paths, (path, agent) => {
    checkArgument(`path ${agent}`, path, is.iterable, 'invalid-path');
    const cells = Array.from(path, (cell) => (checkCell(cell), { row: cell.row, col: cell.col }));
    checkArgument(
      `path ${agent}`,
      cells,
      ['one cell or more', () => cells.length > 0],
      'invalid-path',
    );
    return cells;
  });
  const keyOf = ({ row, col }: Cell): number => row * grid.cols + col;
  const parked = new Map<number, number>();
  let before = new Map<number, number>();
  for (let time = 0, moving = [...routes.keys()]; moving.length > 0; time++) {
    const now = new Map<number, number>();
    for (const agent of moving) {
      const [from, cell] = [routes[agent][Math.max(0, time - 1)], routes[agent][time]];
      const fault = (
        conflict: Exclude<PlanCheck, { valid: true }>['conflict'],
        what: string,
        other?: number,
      ): PlanCheck => {
        const agents = other === undefined ? [agent] : [other, agent].sort((a, b) => a - b);
        const who = `${other === undefined ? 'agent' : 'agents'} ${agents.join(' and ')}`;
        const reason = `at step ${time}, ${who} ${what} ${describeCell(cell)}`;
        return { valid: false, conflict, agents, cell, time, reason };
      };
      if (!grid.isOpen(cell)) return fault('wall', 'is on a wall or off the grid at');
      if (!sameCell(from, cell) && !grid.neighbors(from).some((it) => sameCell(it, cell)))
        return fault('move', `has no move from ${describeCell(from)} to`);
      const holder = now.get(keyOf(cell)) ?? parked.get(keyOf(cell));
      if (holder !== undefined) return fault('cell', 'are both on', holder);
      const other = now.get(keyOf(from));
      if (other !== undefined && other === before.get(keyOf(cell)))
        return fault('swap', `swap ${describeCell(from)} and`, other);
      now.set(keyOf(cell), agent);
    }
    for (const agent of moving)
      if (routes[agent].length === time + 1) parked.set(keyOf(routes[agent][time]), agent);
    [before, moving] = [now, moving.filter((agent) => routes[agent].length > time + 1)];
  }
  return { valid: true };
}
