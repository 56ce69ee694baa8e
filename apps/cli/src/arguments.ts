import type { Cell } from '@mazeworks/core';
import { InvalidArgumentError, Option } from 'commander';

/** Only the spelling is judged here. The libraries judge the value, and name it. */
export function toNumber(text: string): number {
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number.');
}

export function toCount(text: string): number {
  if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number of 1 or more.');
}

export function addCell(text: string, earlier: Cell[] = []): Cell[] {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Expected ROW,COL counted from 0, such as 0,3.');
  return [...earlier, { row: Number(match[1]), col: Number(match[2]) }];
}

/** A cell as `addCell` reads it. */
export function cellText({ row, col }: Cell): string {
  return `${row},${col}`;
}

/** A word as a shell would need it typed. */
export function quote(text: string): string {
  return /^[\w,./][\w,./-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** An option whose value is a name from one of the libraries' tables. */
export function nameOption(flags: string, description: string, table: object): Option {
  return new Option(flags, description).choices(Object.keys(table));
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}
