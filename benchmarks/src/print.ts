import { geometricMean } from './measure.js';

/** Prints a Markdown table, which reads well on a terminal and pastes into the docs. */
export function printTable(
  title: string,
  head: readonly string[],
  rows: readonly string[][],
): void {
  const widths = head.map((name, col) =>
    Math.max(3, name.length, ...rows.map((row) => row[col].length)),
  );
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, col) => cell.padEnd(widths[col])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${title}\n\n${[head, rule, ...rows].map(line).join('\n')}`);
}

export function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function times(ratio: number): string {
  return `${figure(ratio)}×`;
}

/** For each contest, our time and a rival's on each workload, with how many times faster ours is. */
export function printDuels(
  title: string,
  workloads: readonly string[],
  duels: readonly { name: string; times: number[][] }[],
): void {
  const rows = duels.map((duel) => [
    duel.name,
    ...duel.times.map(
      ([ours, theirs]) => `${figure(ours)} / ${figure(theirs)} (${times(theirs / ours)})`,
    ),
    times(geometricMean(duel.times.map(([ours, theirs]) => theirs / ours))),
  ]);
  printTable(title, ['algorithm', ...workloads, 'overall'], rows);
}
