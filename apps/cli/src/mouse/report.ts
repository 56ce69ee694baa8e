import type { Statistics } from '@mazeworks/mouse';
import { count } from '../summary.js';
import type { Verdict } from './judge.js';

export interface MouseResult extends Verdict, Statistics {
  readonly file: string;
  readonly moves: number;
}

const WORST_NAMED = 3;
const HEADINGS = ['status', 'score', 'best run', 'distance', 'turns'];

/** Lines are printed as their mazes end, so the widths cannot depend on the results. */
function lineOf(width: number, file: string, [status, ...numbers]: readonly string[]): string {
  return `${printable(file).padEnd(width)}  ${status.padEnd(11)}${numbers.map((it) => it.padStart(10)).join('')}`;
}

export function headingLine(width: number): string {
  return `${lineOf(width, 'maze', HEADINGS)}\n`;
}

export function resultLines(width: number, result: MouseResult): string {
  const { file, status, score, bestRunTurns, bestRunEffectiveDistance, reason, output } = result;
  const best =
    bestRunTurns === null ? '' : (bestRunTurns + Number(bestRunEffectiveDistance)).toFixed(1);
  const line = lineOf(width, file, [
    status,
    score.toFixed(2),
    best,
    String(result.totalDistance),
    String(result.totalTurns),
  ]);
  const lastWords = output?.split('\n').slice(-3) ?? [];
  return (
    [
      reason ? `${line}  ${reason}` : line,
      ...lastWords.map((it) => `    ${printable(it).slice(0, 200)}`),
    ].join('\n') + '\n'
  );
}

export function closingLines(results: readonly MouseResult[]): string {
  const meanOf = (some: readonly MouseResult[]): string =>
    (some.reduce((sum, { score }) => sum + score, 0) / some.length).toFixed(2);
  const reached = results.filter(({ status }) => status === 'reached');
  const ofReached =
    reached.length > 0 && reached.length < results.length
      ? `, or ${meanOf(reached)} over those`
      : '';
  const worst = results.toSorted((a, b) => b.score - a.score).slice(0, WORST_NAMED);
  return (
    `\nReached the goal in ${reached.length} of ${count(results.length, 'maze')}. The mean score is ${meanOf(results)}${ofReached}.\n` +
    `Worst: ${worst.map(({ file, score }) => `${printable(file)} (${score.toFixed(2)})`).join(', ')}\n`
  );
}

/** A control character would act on the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
