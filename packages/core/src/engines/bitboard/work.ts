/** Work in pieces of about a tenth of a millisecond. Each yields how many cells it dealt with. */
export type Work<Result = void> = Generator<number, Result>;

/** Round-robin scheduling: a piece of each in turn, until all are done. */
export function* takeTurns<Result>(works: readonly Work<Result>[]): Work<Result[]> {
  const results: Result[] = [];
  for (const running = new Map(works.entries()); running.size > 0;) {
    for (const [index, work] of running) {
      const piece = work.next();
      if (piece.done) {
        results[index] = piece.value;
        running.delete(index);
      } else {
        yield piece.value;
      }
    }
  }
  return results;
}
