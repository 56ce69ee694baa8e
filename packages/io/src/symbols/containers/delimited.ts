// CSV, and values parted by spaces.
import { Char } from '../../text/characters.js';
import { graphemes } from '../../text/graphemes.js';
import type { Lines } from '../../text/lines.js';
import { isNumber, type SymbolTable, TableBuilder } from '../table.js';

const REMARK = /(^|\s)(\/\/|#(?=#|\s+\p{L}{2})).*/u;

/** What parts the values of this text, or undefined if each character is a tile. */
export function delimiterOf(body: Lines): string | undefined {
  const lines = body.sample().filter((line) => line.trim() !== '');
  const isMost = <Item>(items: Item[], holds: (item: Item) => boolean): boolean =>
    items.filter(holds).length > 0.7 * items.length;
  if (lines.every((line) => /^(\|[^|])+\|$/.test(line))) return '|';
  const delimiter = [',', ';', '\t', '|'].find((mark) => {
    const fields = lines.flatMap((line) => line.split(mark)).map((field) => unquoted(field.trim()));
    const isValue = (field: string): boolean =>
      isNumber(field) ||
      (mark !== '|' && (graphemes(field).length <= 1 || /^\w{2,8}$/.test(field)));
    const marked = lines.filter((line) => line.includes(mark)).length;
    // A tab is no tile, so it need not be in every line.
    const isEverywhere =
      mark === '\t' ? marked > 0 : lines[0].includes(mark) && marked > 0.7 * lines.length;
    const isFilled = (field: string): boolean => mark !== '|' || field !== '';
    return isEverywhere && isMost(fields.filter(isFilled), isValue);
  });
  if (delimiter) return delimiter;

  const rows = lines.map((line) => line.replace(REMARK, '').trim().split(/\s+/));
  const fields = rows.flat();
  const isValue = (field: string): boolean => isNumber(field) || /^(true|false)$/i.test(field);
  const isBinary = fields.includes('0') && fields.includes('1');
  // Digits may also be walls around a floor of spaces. They then come in runs, and in no columns.
  const hasRuns = fields.some((field) => /^(\d)\1{2,}$|^0\d|^\d{5,}$/.test(field));
  const isEven = rows.every((row) => row.length === rows[0].length);
  const isSpaced =
    rows[0].length > 1 &&
    new Set(fields.filter(isValue).map((field) => field.replace(/^(\d)\1+$/, '$1'))).size > 1 &&
    isMost(fields, (field) => isValue(field) || (isBinary && field.length === 1)) &&
    (isEven || body.length(0) >= 400 ? !/^\d{5}/.test(rows[0][0]) : !hasRuns);
  return isSpaced ? ' ' : undefined;
}

export function readDelimited(body: Lines, delimiter: string): SymbolTable {
  const table = new TableBuilder((at) => body.positionAt(at));
  const mark = delimiter.charCodeAt(0);
  const { first, skip, hasLastMark } = frameOf(body, delimiter);
  const hasRemarks =
    /^[^#2-9]*[01][^2-9#]*[01]/.test(body.text(first)) && body.sample().join().includes('0');
  // Editors strip the tabs that stand for empty fields at the end of a line.
  const mayBeShort = mark === Char.Tab;
  for (const line of mayBeShort ? body.sample() : [])
    table.cols = Math.max(table.cols, line.split('\t').length - skip);
  table.reserve(Math.ceil(body.codes.length / 2));
  for (let line = first; line < body.count; line++) {
    const text = body.row(line);
    const start = body.start(line);
    if (text.length === 0) refuseSecondTable(body, line);
    if (skip === 0 && table.addPlainRow(text, mark)) continue;
    let field = 0;
    for (let from = 0; from < text.length || (from === text.length && field > 0); from++, field++) {
      while (from < text.length && text[from] === Char.Space) from++;
      if (hasRemarks && beginsRemark(text, from)) break;
      let to = text[from] === Char.Quote ? text.indexOf(Char.Quote, from + 1) + 1 || from : from;
      while (to < text.length && text[to] !== mark) to++;
      if (from === text.length && hasLastMark) break;
      const isPlain = to - from === 1 && text[from] < 128;
      if (field >= skip && isPlain) table.addCode(text[from], start + from);
      else if (field >= skip) {
        const value = body.characters.slice(start + from, start + to);
        table.add(
          unquoted((hasRemarks ? value.replace(/\s(#|\/\/).*/, '') : value).trim()),
          start + from,
        );
        if (hasRemarks && /\s(#|\/\/)/.test(value)) break;
      }
      from = to;
    }
    table.endRow(start + text.length, mayBeShort);
  }
  return table.finish();
}

/** What a spreadsheet or pandas puts around the values: labels, empty columns and a last delimiter. */
function frameOf(
  body: Lines,
  delimiter: string,
): { first: number; skip: number; hasLastMark: boolean } {
  const rows = body
    .sample()
    .filter((line) => line !== '')
    .map((line) =>
      line.split(delimiter === ' ' ? /\s+/ : delimiter).map((it) => unquoted(it.trim())),
    );
  const countsUp = (labels: string[], from: number): boolean =>
    labels.every((label, at) => label.replace(/^[VX]/, '') === String(from + at));
  const [head, ...rest] = rows;
  const labels = head.slice(head[0] === '' ? 1 : 0, body.length(0) < 400 ? undefined : -1);
  const hasHead =
    labels.length >= 3 &&
    rest.length > 0 &&
    (countsUp(labels, 0) || (!/^1$/.test(head[0]) && countsUp(labels, 1)));
  const firsts = rest.map(([field]) => field);
  const hasIndex = hasHead && rest.length > 1 && (countsUp(firsts, 0) || countsUp(firsts, 1));
  const empty = Math.min(
    ...rows.map((row) => row.findIndex((field) => field !== '')).filter((at) => at >= 0),
  );
  const endsInMark = (line: number): boolean => body.row(line).at(-1) === delimiter.charCodeAt(0);
  const isDigits = rows.flat().includes('0') && rows.flat().includes('1');
  return {
    first: Number(hasHead),
    skip: hasIndex ? 1 : empty,
    hasLastMark: isDigits || body.nonEmpty().every(endsInMark),
  };
}

function unquoted(field: string): string {
  return field.replace(/^(["'])(.*)\1$/, '$2');
}

/** `//` or `# `. A spreadsheet's `#N/A` is a bad value, and must not hide its row. */
function beginsRemark(text: Uint8Array, at: number): boolean {
  if (text[at] !== Char.Hash && text[at] !== 47) return false;
  const [next = Char.Space, afterNext = 97] = text.subarray(at + 1, at + 3);
  return next === text[at] || (next === Char.Space && afterNext >= 65);
}

/** A blank line after every row is only spacing. One after several rows parts two tables. */
export function refuseSecondTable(body: Lines, line: number): void {
  if (line < 2 || body.length(line - 1) === 0 || body.length(line - 2) === 0) return;
  throw body.blankInside(line);
}
