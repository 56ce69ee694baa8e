// What each of the two frontiers keeps in memory.

/** What one frontier knows of one block. The other frontier's marks lie beside them. */
@unmanaged
export class Marks {
  seen: u64;
  /** The cells seen on an odd level, which is enough to trace a path back. */
  odd: u64;
  /** The cells that wait for their block's turn, on an even level and on an odd one. */
  waitingEven: u64;
  waitingOdd: u64;
}

/** It lives in the board's memory, so any thread can carry on with it. */
@unmanaged
export class Frontier {
  offset: usize;
  originBlock: usize;
  originBit: i32;
  /** Which way along each axis is free. A move the other way is a detour. */
  isEastward: bool;
  isSouthward: bool;
  level: u32;
  visited: u32;
  /** This level's blocks. Those before `head` have had their turn. */
  queue: usize;
  checked: usize;
  head: usize;
  tail: usize;
  nextQueue: usize;
  nextTail: usize;
  /** A cell that both frontiers have seen. */
  contactBlock: usize;
  contactBit: i32;

  @inline marksOf(block: usize): Marks {
    return changetype<Marks>((block << 2) + this.offset);
  }
}
