/** The memory that a worker shares with its watchdog and its fellow workers. */
export interface Post {
  /** When the search under way began, or Infinity. */
  readonly busySince: Float64Array;
  /** How many workers of the group are still warming up. */
  readonly notReady: Int32Array;
}

export function startClock({ busySince }: Post): void {
  busySince[0] = Date.now();
}

export function stopClock({ busySince }: Post): void {
  busySince[0] = Infinity;
}

/** Returns once every worker of the group has called it, so that their timing overlaps. */
export function awaitOthers({ notReady }: Post): void {
  Atomics.sub(notReady, 0, 1);
  Atomics.notify(notReady, 0);
  for (let left; (left = Atomics.load(notReady, 0)) > 0;) Atomics.wait(notReady, 0, left);
}
