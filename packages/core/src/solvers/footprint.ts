/** About how many bytes a cell a search takes beyond the grid, for the programs to warn by. */
export function searchBytesPerCell(solver: string, keepsCosts: boolean): number {
  if (keepsCosts || solver === 'greedy') return 9;
  return solver === 'dead-end-fill' ? 2 : solver === 'auto' ? 1.45 : 1;
}
