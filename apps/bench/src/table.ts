import Table from 'cli-table3';
import type { CaseResult } from './results.js';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function resultsTable(results: readonly CaseResult[]): string {
  const figures = ['moves', 'visited', 'median ms', 'samples', 'cells/s', 'ns/visited'];
  const table = new Table({
    head: ['maze', 'size', 'solver', ...figures],
    colAligns: ['left', 'right', 'left', ...figures.map(() => 'right' as const)],
    style: { head: [], border: [], compact: true },
  });
  for (const result of results) {
    table.push([
      result.generator,
      `${result.rows}×${result.cols}`,
      result.solver,
      result.moves ?? result.status,
      result.visited,
      Number(result.medianMs.toPrecision(3)),
      result.samples,
      compact.format(result.cellsPerSecond),
      result.nsPerVisited.toFixed(1),
    ]);
  }
  return table.toString();
}
