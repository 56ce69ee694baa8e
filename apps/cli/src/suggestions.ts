import type { Cell } from '@mazeworks/core';
import type { ParseError, ParseOptions } from '@mazeworks/io';
import { cellText } from './arguments.js';

const SYMBOL_FLAGS: Partial<Record<keyof ParseOptions, string>> = {
  format: '--input-format',
  wall: '--wall',
  open: '--open',
  start: '--start',
  goal: '--goal',
  index: '--index',
  tileSize: '--tile-size',
};

/** A reader's error, with the options that it suggests as flags that can be pasted into a shell. */
export function withFlags({ reason, suggestions }: ParseError): string {
  return suggestions.length > 0
    ? `${reason}: give ${suggestions.map(flagsOf).join(' or ')}`
    : reason;
}

function flagsOf(options: ParseOptions): string {
  const entries = Object.entries(options) as [keyof ParseOptions, string | number | Cell[]][];
  return entries
    .flatMap(([name, value]) =>
      Array.isArray(value)
        ? value.map((cell) => `${name === 'start' ? '--from' : '--to'} ${cellText(cell)}`)
        : `${SYMBOL_FLAGS[name] ?? name} ${quote(String(value))}`,
    )
    .join(' ');
}

function quote(text: string): string {
  return /^[\w,.]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
