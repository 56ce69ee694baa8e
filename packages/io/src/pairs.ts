import type { Cell } from '@mazeworks/core';
import { malformed } from './parse-error.js';
import { Characters, toBytes } from './text/characters.js';
import { Lines } from './text/lines.js';
import { insideFence } from './text/sections.js';
import { roleNamed } from './text/statements.js';

/** A query, and the line of its file. */
export interface Pair {
  readonly start: Cell;
  readonly goal: Cell;
  readonly line: number;
}

const WHOLE = /^-?\d+(\.0*)?$/;
const SEPARATORS = /[\s,;|()[\]"']+/;
/** A spreadsheet's error, such as `#DIV/0!` or `#N/A`, stands where a number should. */
const ERROR_VALUE = /^#(\S*[!?]|[A-Z/]+|#+)$/;

/**
 * Reads lines of a start and a goal, as `ROW,COL ROW,COL` or as four columns. Text above them is passed
 * over, but a header row that names the columns gives their order.
 */
export function parsePairs(input: string | Uint8Array): Pair[] {
  const lines = insideFence(new Lines(new Characters(toBytes(input))));
  const pairs: Pair[] = [];
  let [columns, width] = [[0, 1, 2, 3], 4];
  for (const line of lines.nonEmpty()) {
    const text = lines.characters.slice(lines.start(line), lines.start(line) + lines.length(line));
    const fields = text.split(SEPARATORS).filter(Boolean);
    const numbers = fields.filter((field) => WHOLE.test(field));
    const isSpoilt =
      ERROR_VALUE.test(fields[0]) &&
      fields.length === width &&
      (numbers.length > 0 || fields.every((it) => ERROR_VALUE.test(it)));
    const isAbove = pairs.length === 0 && numbers.length < 2;
    if (fields.length === 0 || (!isSpoilt && (isAbove || fields[0].startsWith('#')))) {
      const header = isAbove ? headerIn(text) : undefined;
      if (header) ({ columns, width } = header);
      continue;
    }
    const values = columns.map((column) => fields.at(column) ?? '');
    if (fields.length !== width || !values.every((value) => WHOLE.test(value))) {
      const odd = fields.find((field) => !WHOLE.test(field));
      const found =
        odd === undefined ? `${fields.length} numbers` : JSON.stringify(odd.slice(0, 20));
      const cause = `found ${found}, but expected a start and a goal, as ROW,COL ROW,COL`;
      throw malformed(cause, lines.position(line));
    }
    const [row, col, goalRow, goalCol] = values.map(Number);
    pairs.push({
      start: { row, col },
      goal: { row: goalRow, col: goalCol },
      line: lines.position(line).line,
    });
  }
  if (
    pairs.length === 0 &&
    lines.nonEmpty().some((line) => /^\s*[^#\s].*\d/.test(lines.text(line)))
  )
    throw malformed('no line has a start and a goal, as ROW,COL ROW,COL');
  return pairs;
}

/** Where the start's row and column and the goal's are, from names such as `start_x`, `Goal row` or `y2`. */
function headerIn(text: string): { columns: number[]; width: number } | undefined {
  const names = text
    .replace(/^\s*#/, '')
    .split(/[,;\t|]/.test(text) ? /[,;\t|]/ : /(?<=\S)\s+(?=\S)/);
  // pandas gives its index no name.
  const labels = names
    .map((name) => name.replace(/["']/g, '').trim())
    .filter((name, at) => name || at === 0);
  const parts = labels.map((label) => {
    const [, before = '', axis = '', after = ''] =
      /^(.*?)(row|col(?:umn)?|[xyrc])([\W_]*\d?)$/i.exec(label) ??
      /^()(row|col(?:umn)?|[xy])(.*)$/i.exec(label) ??
      [];
    const end = (before + after).replace(/[\W_]/g, '');
    return {
      isRow: /^[ry]/i.test(axis),
      axis,
      isGoal: /^[get]$/i.test(end) || roleNamed(end) === 'goal',
    };
  });
  const [rows, cols] = [true, false].map((isRow) =>
    [...parts.keys()]
      .filter(
        (at) =>
          parts[at].axis &&
          parts[at].isRow === isRow &&
          !/^(index|number|order)$/i.test(labels[at]),
      )
      .sort((a, b) => Number(parts[a].isGoal) - Number(parts[b].isGoal)),
  );
  if (rows.length !== 2 || cols.length !== 2) return undefined;
  return { columns: [rows[0], cols[0], rows[1], cols[1]], width: labels.length };
}
