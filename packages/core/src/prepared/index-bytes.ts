// The stored form of an index, which docs/prepare.md sets out. Any change to a table is a new version.
import { MazeError } from '../errors/maze-error.js';
import type { GridStorage } from '../grid/storage.js';
import { type DiagonalRule, diagonalRules } from '../rules/diagonal.js';
import type { Table } from './budget.js';
import type { IndexTables } from './build.js';
import { Checksum, fingerprintOf } from './checksum.js';
import { byWay } from './hierarchy/shrinking-graph.js';

/** "MZIX" on a little-endian machine. */
const MAGIC = 0x58495a4d;
/** Version 2 adds the form with landmarks. */
const VERSION = 2;

/** The words of the header. */
const enum Field {
  Magic,
  Version,
  /** Of all that follows it. */
  Checksum,
  Rows = Checksum + 2,
  Cols,
  Fingerprint,
  Rule = Fingerprint + 2,
  Form,
  End,
}

const enum Form {
  Search,
  Corridors,
  Subgoals,
  Landmarks,
}

interface TableType<Made> {
  new (buffer: ArrayBufferLike, offset: number, length: number): Made;
  readonly BYTES_PER_ELEMENT: number;
}

export interface StoredIndex {
  readonly rule: DiagonalRule | false;
  readonly tables: IndexTables | undefined;
}

/** In the order in which they are stored. A table that both ways share comes once. */
export function listTables(tables: IndexTables | undefined): Table[] {
  if (!tables) return [];
  if ('bounds' in tables) return [tables.unit, tables.bounds];
  const { overlay: it, hierarchy, labels } = tables;
  const overlay =
    'clearances' in it
      ? [it.numbers, it.nodeCells, it.clearances]
      : [
          it.parents,
          it.depths,
          it.tops,
          it.anchors,
          it.nodeCells,
          it.corridors,
          it.upCosts,
          it.downCosts,
        ];
  const { ranks, nodes, firsts, heads, costs, middles } = hierarchy;
  const labelTables = labels.flatMap((label) => [label.firsts, label.hubs, label.costs]);
  return [
    ...new Set([...overlay, ranks, nodes, firsts, heads, ...costs, ...middles, ...labelTables]),
  ];
}

export function writeIndex(grid: GridStorage, { rule, tables }: StoredIndex): Uint8Array {
  const list = listTables(tables);
  const bytes = new Uint8Array(
    list.reduce((sum, it) => sum + 8 + padded(it.byteLength), 4 * Field.End),
  );
  const words = new Int32Array(bytes.buffer);
  const form = !tables
    ? Form.Search
    : 'bounds' in tables
      ? Form.Landmarks
      : 'clearances' in tables.overlay
        ? Form.Subgoals
        : Form.Corridors;
  const ruleNumber = rule ? diagonalRules.indexOf(rule) + 1 : 0;
  words.set([MAGIC, VERSION, 0, 0, grid.rows, grid.cols, ...fingerprintOf(grid), ruleNumber, form]);
  let at = 4 * Field.End;
  for (const table of list) {
    words[at / 4] = table.length;
    bytes.set(new Uint8Array(table.buffer, table.byteOffset, table.byteLength), at + 8);
    at += 8 + padded(table.byteLength);
  }
  words.set(new Checksum().add(words.subarray(Field.Rows)).words, Field.Checksum);
  return bytes;
}

/** The tables are views of shared memory, and otherwise of a copy, which the caller cannot spoil. */
export function readIndex(grid: GridStorage, given: Uint8Array): StoredIndex {
  const isShared =
    typeof SharedArrayBuffer !== 'undefined' && given.buffer instanceof SharedArrayBuffer;
  const bytes = isShared && given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / 4));
  const holds = (field: Field, [low, high]: number[]): boolean =>
    words[field] === low && words[field + 1] === high;
  if (words[Field.Magic] !== MAGIC)
    throw new MazeError('malformed-input', 'these bytes are not an index');
  if (words[Field.Version] > VERSION)
    throw new MazeError(
      'unsupported',
      `the index has version ${words[Field.Version]}, and this release reads ${VERSION}`,
    );
  const isWhole = words[Field.Version] > 0 && bytes.length % 8 === 0;
  if (!isWhole || !holds(Field.Checksum, new Checksum().add(words.subarray(Field.Rows)).words))
    throw new MazeError('malformed-input', 'the index is damaged or cut short');
  if (!holds(Field.Rows, [grid.rows, grid.cols]) || !holds(Field.Fingerprint, fingerprintOf(grid)))
    throw new MazeError(
      'grid-changed',
      'the index was prepared for another grid, or for other weights',
    );

  let at = 4 * Field.End;
  const next = <Made extends Table>(Type: TableType<Made>): Made => {
    const table = new Type(bytes.buffer, bytes.byteOffset + at + 8, words[at / 4]);
    at += 8 + padded(table.byteLength);
    return table;
  };
  const rule = words[Field.Rule] > 0 && diagonalRules[words[Field.Rule] - 1];
  if (words[Field.Form] === Form.Search) return { rule, tables: undefined };
  if (words[Field.Form] === Form.Landmarks)
    return { rule, tables: { unit: next(Float64Array), bounds: next(Uint16Array) } };
  const isSymmetric = !grid.weights;
  const overlay =
    words[Field.Form] === Form.Subgoals
      ? { numbers: next(Int32Array), nodeCells: next(Int32Array), clearances: next(Uint16Array) }
      : {
          parents: next(Uint8Array),
          depths: next(Int32Array),
          tops: next(Int32Array),
          anchors: next(Int32Array),
          nodeCells: next(Int32Array),
          corridors: next(Int32Array),
          upCosts: next(Float64Array),
          downCosts: next(Float64Array),
        };
  const hierarchy = {
    ranks: next(Int32Array),
    nodes: next(Int32Array),
    firsts: next(Int32Array),
    heads: next(Int32Array),
    costs: byWay(isSymmetric, () => next(Float64Array)),
    middles: byWay(isSymmetric, () => next(Int32Array)),
  };
  const labels = byWay(isSymmetric, () => ({
    firsts: next(Int32Array),
    hubs: next(Int32Array),
    costs: next(Float64Array),
  }));
  return { rule, tables: { overlay, hierarchy, labels } };
}

function padded(bytes: number): number {
  return 8 * Math.ceil(bytes / 8);
}
