import { InvalidArgumentError } from 'commander';
import type { Shard } from './suite/suite.js';

export function toList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',')];
}

export function toWhole(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number.');
}

export function toWholes(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...toList(text).map(toWhole)];
}

export function toAmount(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number of 0 or more.');
}

export function toAmounts(text: string, earlier: number[] = []): number[] {
  return [...earlier, ...toList(text).map(toAmount)];
}

export function toShard(text: string): Shard {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Expected I/N with I from 1 to N, such as 2/4.');
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function examples(...commands: string[]): string {
  return ['\nExamples:', ...commands].join('\n  maze-bench ');
}
