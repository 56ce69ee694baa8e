import type { Cell } from '@mazeworks/core';
import type { ParseError, ParseOptions } from '@mazeworks/io';
import { cellText } from './arguments.js';
import { quote } from './arguments.js';

const SYMBOL_FLAGS: Partial<Record<keyof ParseOptions, string>> = {
  format: '--input-format',
  wall: '--wall',
  open: '--open',
  start: '--start',
  goal: '--goal',
  index: '--index',
  tileSize: '--tile-size',
  arrows: '--arrows',
};
const END_FLAGS = { start: '--from', goal: '--to' };

/** A reader's error, with the options that it suggests as flags that can be pasted into a shell. */
export function withFlags({ reason, suggestions, missingEnds }: ParseError): string {
  const choices = suggestions.map((options, at) =>
    [flagsOf(options), ...missingEnds[at].map((end) => `${END_FLAGS[end]} ROW,COL`)].join(' '),
  );
  return choices.length > 0 ? `${reason}: give ${choices.join(' or ')}` : reason;
}

function flagsOf(options: ParseOptions): string {
  const entries = Object.entries(options) as [
    keyof ParseOptions,
    string | number | true | Cell[],
  ][];
  return entries
    .flatMap(([name, value]) =>
      Array.isArray(value)
        ? value.map((cell) => `${END_FLAGS[name as 'start' | 'goal']} ${cellText(cell)}`)
        : (SYMBOL_FLAGS[name] ?? name) + (value === true ? '' : ` ${quote(String(value))}`),
    )
    .join(' ');
}
