// The inner loop of src/engines/bitboard/lattice.ts.
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const EXITS: u8 = 15;

/**
 * Reads `2 * rows + 1` rows of tiles, and writes a byte for each room with the exits whose doors lead
 * on. False if a post has an exit.
 */
export function halve(tiles: usize, width: usize, rows: usize, rooms: usize): bool {
  const east = i16x8.splat(EAST);
  const south = i16x8.splat(SOUTH);
  let manyPosts = i16x8.splat(0);
  let posts = 0;
  for (let row: usize = 0; row < rows; row++) {
    // Each post is followed by a door or a wall, and a row down by a door and a room.
    let post = tiles + 2 * row * width;
    const last = post + width - 1;
    for (; post + 16 <= last; post += 16, rooms += 8) {
      const room = post + width + 1;
      const doors = v128.or(
        v128.and(v128.load(room + 1), east),
        v128.and(v128.load(room + width), south),
      );
      const exits = v128.and(v128.load(room), doors);
      store<u64>(rooms, i64x2.extract_lane(i8x16.narrow_i16x8_u(exits, exits), 0));
      manyPosts = v128.or(manyPosts, v128.or(v128.load(post), v128.load(post + 2 * width)));
    }
    for (; post <= last; post += 2) {
      posts |= load<u8>(post) | load<u8>(post + 2 * width);
      if (post == last) break;
      const room = post + width + 1;
      store<u8>(
        rooms++,
        load<u8>(room) & ((load<u8>(room + 1) & EAST) | (load<u8>(room + width) & SOUTH)),
      );
    }
  }
  return (posts & EXITS) == 0 && !v128.any_true(v128.and(manyPosts, i16x8.splat(EXITS)));
}
