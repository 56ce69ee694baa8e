// The planes of best-first.ts: for each cell a cost, a weight, its legal moves, and perhaps its landmarks.
// They are filled a patch at a time as the search gets there, so a short query costs what it visits.
// A plane is cut into vertical stripes of 16 cells, which keeps a wide frontier within few pages of memory.

/** A patch is 16 rows of 128 cells. */
export const enum Patch {
  RowBits = 4,
  ColBits = 7,
}

const enum State {
  /** Its weights and moves are there. This outlasts a search. */
  Loaded = 1,
  /** Its costs are this search's. */
  Cleared = 2,
  /** It is loaded, and the patches around it are cleared, so its cells can be visited. */
  Ready = 4,
}

export const enum Rule {
  Straight,
  NoCutting,
  CutCorners,
  Squeeze,
}

/** The address of cell 0,0 in each plane. */
export let costs: usize = 0;
export let weights: usize = 0;
/** This search's moves are 0 until a patch is ready, which spares a visit any other test of that. */
export let moves: usize = 0;
let loadedMoves: usize = 0;
export let landmarks: usize = 0;
/** The cells of a stripe. */
export let stripe: i32 = 0;
let states: usize = 0;
let rows: i32 = 0;
let cols: i32 = 0;
let down: i32 = 0;
let across: i32 = 0;

export function layOutBoard(
  rowCount: i32,
  colCount: i32,
  cellsAStripe: i32,
  statesAt: usize,
  movesAt: usize,
  loadedMovesAt: usize,
  costsAt: usize,
  weightsAt: usize,
  landmarksAt: usize,
): void {
  rows = rowCount;
  cols = colCount;
  stripe = cellsAStripe;
  down = ((rowCount - 1) >> Patch.RowBits) + 1;
  across = ((colCount - 1) >> Patch.ColBits) + 1;
  states = statesAt;
  moves = movesAt;
  loadedMoves = loadedMovesAt;
  costs = costsAt;
  weights = weightsAt;
  landmarks = landmarksAt;
  memory.fill(states, 0, down * across);
}

export class Place {
  /** A place is a row and a column in 16 bits each. */
  @inline static cellOf(place: i32): i32 {
    return ((place & 0xffff) >> 4) * stripe + ((place >>> 16) << 4) + (place & 15);
  }

  @inline static stateOf(place: i32): usize {
    return states + (place >>> (16 + Patch.RowBits)) * across + ((place & 0xffff) >> Patch.ColBits);
  }

  @inline static isReady(place: i32): bool {
    return (load<u8>(Place.stateOf(place)) & State.Ready) != 0;
  }
}

export function unload(place: i32): void {
  store<u8>(Place.stateOf(place), 0);
}

export function forgetCosts(): void {
  const loaded = i8x16.splat(<i8>State.Loaded);
  for (let at = states; at < states + down * across; at += 16)
    v128.store(at, v128.and(v128.load(at), loaded));
}

/** False if its patch must be loaded first. */
export function makeReady(place: i32): bool {
  const state = Place.stateOf(place);
  if (Place.isReady(place)) return true;
  if (!(load<u8>(state) & State.Loaded)) return false;
  const row = place >>> (16 + Patch.RowBits);
  const col = (place & 0xffff) >> Patch.ColBits;
  for (let near = max(row - 1, 0); near < min(row + 2, down); near++)
    for (let beside = max(col - 1, 0); beside < min(col + 2, across); beside++) clear(near, beside);
  setMoves(row, col, true);
  store<u8>(state, load<u8>(state) | State.Ready);
  return true;
}

function clear(patchRow: i32, patchCol: i32): void {
  const state = states + patchRow * across + patchCol;
  if (load<u8>(state) & State.Cleared) return;
  store<u8>(state, load<u8>(state) | State.Cleared);
  setMoves(patchRow, patchCol, false);
  const top = patchRow << Patch.RowBits;
  const left = patchCol << Patch.ColBits;
  const bytes = 128 * min(1 << Patch.RowBits, rows - top);
  const unreached = f64x2.splat(Infinity);
  for (let col = left; col < min(left + (1 << Patch.ColBits), cols); col += 16) {
    const first = costs + 8 * Place.cellOf((top << 16) | col);
    for (let at = first; at < first + bytes; at += 64) {
      v128.store(at, unreached);
      v128.store(at, unreached, 16);
      v128.store(at, unreached, 32);
      v128.store(at, unreached, 48);
    }
  }
}

export function restoreMoves(): void {
  for (let patch = 0; patch < down * across; patch++)
    if (load<u8>(states + patch) & State.Ready) setMoves(patch / across, patch % across, true);
}

function setMoves(patchRow: i32, patchCol: i32, areLegal: bool): void {
  const top = patchRow << Patch.RowBits;
  const left = patchCol << Patch.ColBits;
  const bytes = 16 * min(1 << Patch.RowBits, rows - top);
  for (let col = left; col < min(left + (1 << Patch.ColBits), cols); col += 16) {
    const first = Place.cellOf((top << 16) | col);
    for (let cell = first; cell < first + bytes; cell += 16)
      v128.store(moves + cell, areLegal ? v128.load(loadedMoves + cell) : i8x16.splat(0));
  }
}

/**
 * Takes in the patch whose first cell is `place`. Each of the three addresses is that cell's in rows of `width`,
 * with a margin of one cell, since a visit reads what its neighbours hold. `bounds` is 0 without landmarks.
 */
export function loadPatch(
  place: i32,
  bytes: usize,
  values: usize,
  bounds: usize,
  width: i32,
  rule: Rule,
): void {
  const top = place >>> 16;
  const left = place & 0xffff;
  const height = min(1 << Patch.RowBits, rows - top);
  const length = min(1 << Patch.ColBits, cols - left);
  for (let col = 0; col < length; col += 16) {
    const cell = Place.cellOf(place + col);
    for (let row = 0; row < height; row++)
      v128.store(
        loadedMoves + cell + 16 * row,
        Lanes.movesAt(bytes + row * width + col, width, rule),
      );
  }
  const first = top > 0 ? -1 : 0;
  const end = top + height < rows ? height + 1 : height;
  for (let col = left > 0 ? -1 : 0; col <= length && left + col < cols; col += col < 0 ? 1 : 16) {
    const count = col < 0 || col == length ? 1 : 16;
    const cell = Place.cellOf(place + col);
    for (let row = first; row < end; row++) {
      Lanes.copy(weights + 8 * (cell + 16 * row), values + 8 * (row * width + col), 8 * count);
      if (bounds)
        Lanes.copy(
          landmarks + 32 * (cell + 16 * row),
          bounds + 32 * (row * width + col),
          32 * count,
        );
    }
  }
  store<u8>(Place.stateOf(place), load<u8>(Place.stateOf(place)) | State.Loaded);
}

class Lanes {
  /** `memory.copy` would call out of the module. */
  @inline static copy(to: usize, from: usize, bytes: i32): void {
    if (bytes == 8) store<u64>(to, load<u64>(from));
    else
      for (let at = 0; at < bytes; at += 32) {
        v128.store(to + at, v128.load(from + at));
        v128.store(to + at, v128.load(from + at, 16), 16);
      }
  }

  /** For 16 cells, as rules/diagonal.ts has it for one. */
  @inline static movesAt(at: usize, width: i32, rule: Rule): v128 {
    const straight = v128.and(v128.load(at), i8x16.splat(15));
    if (rule == Rule.Straight) return straight;
    return v128.or(
      v128.or(
        v128.or(straight, Lanes.corner(at, rule, 0, -width, 1, 1)),
        Lanes.corner(at, rule, 1, 1, 2, width),
      ),
      v128.or(Lanes.corner(at, rule, 2, width, 3, -1), Lanes.corner(at, rule, 3, -1, 0, -width)),
    );
  }

  /** The bit of the diagonal between two headings, which lead so far in memory. */
  @inline static corner(
    at: usize,
    rule: Rule,
    first: i32,
    toFirst: i32,
    second: i32,
    toSecond: i32,
  ): v128 {
    const oneWay = v128.and(Lanes.has(at, first), Lanes.has(at + toFirst, second));
    const otherWay = v128.and(Lanes.has(at, second), Lanes.has(at + toSecond, first));
    const isLegal =
      rule == Rule.NoCutting
        ? v128.and(oneWay, otherWay)
        : rule == Rule.CutCorners
          ? v128.or(oneWay, otherWay)
          : v128.not(Lanes.has(at + toFirst + toSecond, 4));
    return v128.and(isLegal, i8x16.splat(<i8>((<i32>16) << first)));
  }

  @inline static has(at: usize, bit: i32): v128 {
    const mask = i8x16.splat(<i8>((<i32>1) << bit));
    return i8x16.eq(v128.and(v128.load(at), mask), mask);
  }
}
