/**
 * Takes the places of a unit, as the bytes of a grid, to those of one that is a cell longer, eastward or southward. It fits
 * where a place is joined to the next. It can move where both can, and where the two that they would move to are joined as well.
 */
export function widen(from: usize, to: usize, count: i32, cols: i32, isEastward: bool): void {
  const along = isEastward ? 1 : cols;
  const aside = isEastward ? cols : 1;
  // The bit of the heading along, that of its opposite, and those of the sides toward lower and higher numbers.
  const ahead = i8x16.splat(isEastward ? 2 : 4);
  const behind = i8x16.splat(isEastward ? 8 : 1);
  const lower = i8x16.splat(isEastward ? 1 : 8);
  const higher = i8x16.splat(isEastward ? 4 : 2);
  for (let at = 0; at < count; at += 16) {
    const own = v128.load(from + at);
    const sides = v128.or(
      v128.and(has(from + at - aside, ahead), lower),
      v128.and(has(from + at + aside, ahead), higher),
    );
    const shared = v128.and(v128.load(from + at + along), v128.or(sides, ahead));
    const exits = v128.and(own, v128.or(shared, behind));
    v128.store(to + at, v128.bitselect(exits, i8x16.splat(16), has(from + at, ahead)));
  }
}

function has(at: usize, bit: v128): v128 {
  return i8x16.eq(v128.and(v128.load(at), bit), bit);
}
