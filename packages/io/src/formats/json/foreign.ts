// Finds the maze in another program's JSON, with whatever the fields beside it state.
import { malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { tableOfList, tableOfRows } from '../../symbols/containers/nested.js';
import { readTable } from '../../symbols/read.js';
import type { SymbolTable } from '../../symbols/table.js';
import { type Pair, roleNamed, stateSymbol } from '../../text/statements.js';
import type { Reading } from '../codec.js';
import { isCellRecord, readCellRecords } from './cell-records.js';
import type { Fields } from './layout.js';

const MAZE_KEY = /maze|grid|map|layout|tiles|cells|matrix|data|board|level|rows/i;
const DEEPEST = 4;

interface Candidate {
  readonly key: string;
  readonly read: () => Reading;
  /** The objects around it, the outermost first. */
  readonly parents: readonly Fields[];
}

export function readForeignJson(source: Source, value: unknown): Reading {
  const all = [...candidates(source, value, 'maze', [])];
  const named = all.filter(
    ({ key }) => MAZE_KEY.test(key) && !/visit|solution|path|cost|weight/i.test(key),
  );
  const mazes = named.length > 0 ? named : all;
  if (mazes.length === 0)
    throw malformed(
      'this JSON is not a maze: it holds no rows of symbols, and no cells with walls',
    );
  const keys = [...new Set(mazes.map(({ key }) => JSON.stringify(key)))].slice(0, 6).join(', ');
  const { key, read, parents } = source.pick(mazes, `tables (${keys})`);
  if (mazes.length < all.length)
    source.assumptions.push(`only the table ${JSON.stringify(key)} is read`);
  for (const fields of parents) readStatements(source, fields);
  const reading = read();
  source.omitted.push("the layout of another program's JSON");
  const metadata = Object.entries(parents.at(0) ?? {}).filter(
    ([name, field]) => isScalar(field) && name !== key && !roleNamed(name),
  );
  return { ...reading, format: 'json', metadata: Object.fromEntries(metadata) };
}

function* candidates(
  source: Source,
  value: unknown,
  key: string,
  parents: Fields[],
  depth = 0,
): Iterable<Candidate> {
  const table = tableIn(value, key, parents.at(-1));
  const first: unknown = Array.isArray(value)
    ? Array.isArray(value[0])
      ? value[0][0]
      : value[0]
    : undefined;
  if (table) yield { key, parents, read: () => readTable(source, table()) };
  else if (isCellRecord(first))
    yield {
      key,
      parents,
      read: () => readCellRecords(source, value as unknown[], widthIn(parents.at(-1))),
    };
  else if (depth < DEEPEST && typeof value === 'object' && value !== null) {
    const around = Array.isArray(value) ? parents : [...parents, value];
    for (const [name, field] of Object.entries(value)) {
      if (isScalar(field) && typeof field !== 'string') continue;
      const role = roleNamed(name);
      if (role && role !== 'wall') continue;
      yield* candidates(source, field, Array.isArray(value) ? key : name, around, depth + 1);
    }
  }
}

/** Rows of values, strings as rows, one string of lines, or one list beside its width. */
function tableIn(value: unknown, key: string, parent?: Fields): (() => SymbolTable) | undefined {
  const isNamed = MAZE_KEY.test(key);
  const rows: unknown =
    typeof value === 'string' && isNamed ? value.replace(/^\n+|\n+$/g, '').split(/\r?\n/) : value;
  if (!Array.isArray(rows) || rows.length < 2) return undefined;
  if (rows.every((row) => Array.isArray(row) && row.length > 0 && row.every(tileOf)))
    return () => tableOfRows((rows as unknown[][]).map((row) => row.map(tileOf)));
  const width = widthIn(parent);
  const isRow = (row: unknown): row is string | unknown[] =>
    typeof row === 'string' ? row.length > 1 : Array.isArray(row) && row.every(isScalar);
  if (rows.every(isRow)) {
    // Pairs are more likely a list of places, and words a list of tags.
    const isEven = rows[0].length >= 3 && rows.every((row) => row.length === rows[0].length);
    return isNamed || isEven ? () => tableOfRows(rows) : undefined;
  }
  const isFlat =
    isNamed && width !== undefined && rows.length % width === 0 && rows.every(isScalar);
  return isFlat ? () => tableOfList(rows, width) : undefined;
}

function widthIn({ width, cols, columns }: Fields = {}): number | undefined {
  return [cols, columns, width].find((it): it is number => Number.isInteger(it) && Number(it) > 0);
}

function isScalar(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}

/** Notes ends such as `"start": {"x": 1, "y": 2}`, and symbols such as `"wall": "#"`. */
function readStatements({ stated }: Source, fields: Fields): void {
  const legend = Object(fields.legend ?? fields.symbols ?? fields.key) as Fields;
  for (const [name, value] of [
    ...Object.entries(fields),
    ...Object.entries(legend),
    ...placesInParts(fields),
  ]) {
    const role = roleNamed(name);
    const inverse =
      legend[name] === value && typeof value === 'string' ? roleNamed(value) : undefined;
    if (inverse) stateSymbol(stated, inverse, name);
    const isPlace =
      typeof value === 'object' || (typeof value === 'string' && /^\W*\d+\W+\d+\W*$/.test(value));
    if (!role || value === null) continue;
    if (!isPlace && isScalar(value)) stateSymbol(stated, role, String(value));
    if (!isPlace || role === 'wall' || role === 'open') continue;
    const places = (Array.isArray(value) && !isScalar(value[0]) ? value : [value]).map((it) =>
      placeOf(it, name),
    );
    if (places.length === 0) continue;
    stated.ends = {
      ...stated.ends,
      ordered: places[0].ordered,
      [role]: places.map(({ pair }) => pair),
    };
  }
}

/** Gathers fields such as `startRow` and `start_col` into places. */
function placesInParts(fields: Fields): [string, Fields][] {
  const places = new Map<string, Fields>();
  for (const [name, value] of Object.entries(fields)) {
    const [, end = '', axis = ''] = /^(.+?)_?(row|col|column|x|y)$/i.exec(name) ?? [];
    if (/^(start|goal)$/.test(roleNamed(end) ?? ''))
      places.set(end, { ...places.get(end), [axis.toLowerCase()]: value });
  }
  return [...places];
}

/** A cell of a pathfinding visualizer, such as `{"isWall": true, "isStart": false}`, as a tile. */
function tileOf(cell: unknown): string | undefined {
  const { isWall, wall = isWall, isStart, isFinish, isEnd, isGoal } = Object(cell) as Fields;
  if (typeof wall !== 'boolean') return undefined;
  return isStart ? 'S' : (isFinish ?? isEnd ?? isGoal) ? 'E' : wall ? '#' : '.';
}

function placeOf(value: unknown, name: string): { pair: Pair; ordered: boolean } {
  const { row, r, y, col, column, c, x } = Object(value) as Fields;
  const listed: unknown = typeof value === 'string' ? value.match(/\d+/g)?.map(Number) : value;
  const pair: unknown[] = Array.isArray(listed) ? listed : [row ?? r ?? y, col ?? column ?? c ?? x];
  if (pair.length !== 2 || !pair.every(Number.isInteger))
    throw malformed(
      `${JSON.stringify(name)} is no cell: expected a row and a column, or an x and a y`,
    );
  return { pair: pair as [number, number], ordered: !Array.isArray(listed) };
}
