/** How a search stands. */
export const enum Outcome {
  Running,
  Found,
  Unreachable,
  OutOfRoom,
  NeedsPatch,
}
