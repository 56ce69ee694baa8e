// The estimates of best-first.ts. Each is a lower bound on the cost between a cell and the search's targets, as a key.

/** For each place in a block of 4 by 4 cells, two ways to weigh the block's corners, in quarters. */
const SHARES: usize = 29696;

/** The first and last places of the box around the targets. */
export let firstPlace = 0;
export let lastPlace = 0;
/** In two halves: what each move along the longer axis adds to a key, and what each along the other does. */
export let factors = 0;
/** The address of the target's own bounds, and what one unit of them adds, with 16 more bits of fraction. */
let targetBounds: usize = 0;
let boundFactor: i64 = 0;
/** The keys of the coarse lattice, and the bytes of one of its rows. */
let lattice: usize = 0;
let latticeRow = 0;

export function setBox(first: i32, last: i32, longer: i32, shorter: i32): void {
  firstPlace = first;
  lastPlace = last;
  factors = longer | (shorter << 16);
}

export function setLandmarks(bounds: usize, keysAUnit: f64): void {
  targetBounds = bounds;
  boundFactor = <i64>(keysAUnit * 65536);
}

export function setLattice(keys: usize, cols: i32): void {
  lattice = keys;
  latticeRow = 4 * cols;
  for (let at = 0; at < 32; at++) {
    const down = at >> 3;
    const across = (at >> 1) & 3;
    const far = at & 1 ? min(down, across) : max(0, down + across - 4);
    v128.store(16 * at, i32x4(4 - down - across + far, across - far, down - far, far), SHARES);
  }
}

export class Key {
  /** The octile or Manhattan estimate. The two halves of a place are two lanes, so both axes go at once. */
  @inline static box(place: i32, first: v128, last: v128, both: v128): i32 {
    const here = i32x4.splat(place);
    const apart = v128.or(i16x8.sub_sat_u(first, here), i16x8.sub_sat_u(here, last));
    const swapped = i32x4.shr_u(apart, 16);
    const ordered = i16x8.shuffle(
      i16x8.max_u(apart, swapped),
      i16x8.min_u(apart, swapped),
      0,
      8,
      1,
      9,
      2,
      10,
      3,
      11,
    );
    return i32x4.extract_lane(i32x4.dot_i16x8_s(ordered, both), 0);
  }

  /** Interpolates a block's corners over two triangles. Of its two diagonals it takes the one that gives less. */
  @inline static lattice(place: i32): i32 {
    const corner = lattice + (place >>> 18) * latticeRow + (place & 0xfffc);
    const keys = v128.load_lane<u64>(corner + latticeRow, v128.load_zero<u64>(corner), 1);
    const shares = <usize>(((place >> 9) & 0x180) | ((place & 3) << 5));
    const one = i32x4.mul(keys, v128.load(shares, SHARES));
    const other = i32x4.mul(keys, v128.load(shares, SHARES + 16));
    let sums = i32x4.add(
      i32x4.shuffle(one, other, 0, 4, 1, 5),
      i32x4.shuffle(one, other, 2, 6, 3, 7),
    );
    sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
    return i32x4.extract_lane(i32x4.min_s(sums, i32x4.shuffle(sums, sums, 1, 0, 3, 2)), 0) >> 2;
  }

  /**
   * The triangle inequality, for the way from the target to the cell with these bounds, or else `least`. A cell has its cost
   * from eight landmarks and to eight others. They are rounded down, so a difference may be one unit too high.
   */
  @inline static landmark(own: usize, least: i32): i32 {
    let most = i16x8.max_u(
      i16x8.sub_sat_u(v128.load(own), v128.load(targetBounds)),
      i16x8.sub_sat_u(v128.load(targetBounds, 16), v128.load(own, 16)),
    );
    most = i16x8.max_u(most, i32x4.shuffle(most, most, 2, 3, 0, 1));
    most = i16x8.max_u(most, i32x4.shuffle(most, most, 1, 0, 3, 2));
    most = i16x8.max_u(most, i32x4.shr_u(most, 16));
    const key = <i32>(
      min<i64>(((<i64>i16x8.extract_lane_u(most, 0) - 1) * boundFactor) >> 16, 1 << 30)
    );
    // V8 would compile `max` to a branch.
    return key - ((key - least) & ((key - least) >> 31));
  }
}
