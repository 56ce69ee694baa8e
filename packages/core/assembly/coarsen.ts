// The weights of a lattice of every fourth row and column. A block is the 5 by 5 cells between four nodes. It shares
// its outer cells with its neighbours, so that each move lies within one.

const SOLID = 0x10101010;

/**
 * Lowers two rows of nodes to the least weight of each block between them, unless it is solid. The band's `rows`
 * are at `values` and `cells`. Its first row of weights is overwritten.
 */
export function coarsenBand(
  values: usize,
  cells: usize,
  rows: i32,
  cols: i32,
  nodes: usize,
  nodeCols: i32,
): void {
  for (let row = 1; row < rows; row++) {
    const other = values + 8 * row * cols;
    for (let at = 0; at < 8 * (cols - 1); at += 16)
      v128.store(values + at, f64x2.pmin(v128.load(values + at), v128.load(other + at)));
    store<f64>(
      values + 8 * (cols - 1),
      min(load<f64>(values + 8 * (cols - 1)), load<f64>(other + 8 * (cols - 1))),
    );
  }
  for (let col = 0; col < cols; col += 4) {
    const at = values + 8 * col;
    let least = v128.load_splat<f64>(at);
    if (col + 4 < cols) {
      if (isSolid(cells + col, rows, cols)) continue;
      least = f64x2.pmin(least, f64x2.pmin(v128.load(at, 8), v128.load(at, 24)));
      least = f64x2.pmin(least, f64x2.shuffle(least, least, 1, 0));
    } else {
      for (let rest = col + 1; rest < cols; rest++)
        least = f64x2.pmin(least, v128.load_splat<f64>(values + 8 * rest));
    }
    const upper = nodes + 2 * col;
    const lower = upper + 8 * nodeCols;
    v128.store_lane<f64>(upper, f64x2.pmin(v128.load_zero<u64>(upper), least), 0);
    v128.store_lane<f64>(upper + 8, f64x2.pmin(v128.load_zero<u64>(upper + 8), least), 0);
    v128.store_lane<f64>(lower, f64x2.pmin(v128.load_zero<u64>(lower), least), 0);
    v128.store_lane<f64>(lower + 8, least, 0);
  }
}

function isSolid(cell: usize, rows: i32, cols: i32): bool {
  for (let end = cell + rows * cols; cell < end; cell += cols)
    if ((load<i32>(cell) & load<i32>(cell, 1) & SOLID) != SOLID) return false;
  return true;
}
