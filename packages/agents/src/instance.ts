import { type Cell, type Grid, MazeError } from '@mazeworks/core';
import { describeCell } from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, is } from '@mazeworks/core/internal/checks';

export interface Agent {
  readonly start: Cell;
  readonly goal: Cell;
}

/** The number of an open cell. An error names whose end it is. */
export function placeOf(grid: Grid, cell: Cell, role: 'start' | 'goal', owner: string): number {
  try {
    const index = checkedIndexOf(grid, cell, role);
    if (grid.isOpen(cell)) return index;
    throw new MazeError(`${role}-on-wall`, `the ${role} ${describeCell(cell)} is a wall`);
  } catch (error) {
    throw error instanceof MazeError
      ? new MazeError(error.code, `${owner}: ${error.message}`)
      : error;
  }
}

/** Each agent's start, or each one's goal. No two may share one. */
export function endsOf(grid: Grid, agents: readonly Agent[], role: 'start' | 'goal'): Int32Array {
  const owners = new Map<number, number>();
  return Int32Array.from(agents, (agent, index) => {
    checkArgument(`agent ${index}`, agent, ['{ start, goal }', is.object[1]]);
    const cell = placeOf(grid, agent[role], role, `agent ${index}`);
    const other = owners.get(cell);
    if (other !== undefined) {
      const message = `agents ${other} and ${index} have the same ${role}, ${describeCell(agent[role])}`;
      throw new MazeError(`invalid-${role}`, message);
    }
    owners.set(cell, index);
    return cell;
  });
}
