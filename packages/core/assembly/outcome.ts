/** How a search of Dial's or of jump points stands. */
export const enum Outcome {
  Running,
  Found,
  Unreachable,
  OutOfRoom,
}
