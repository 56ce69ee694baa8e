/** The memory that a worker shares with its watchdog and its fellow workers. */
export interface HeartbeatMemory {
  /** When the work under way began, or Infinity, and how many queries have been answered. */
  readonly own: Float64Array;
  /** How many workers of the group are still warming up. */
  readonly notReady: Int32Array;
}

const enum Slot {
  BusySince,
  Answered,
}

/** Shows from outside what a worker is doing, since a thread that hangs can report nothing. */
export class Heartbeat {
  readonly memory: HeartbeatMemory;

  constructor(memory: HeartbeatMemory) {
    this.memory = memory;
  }

  static forGroup(workers: number): Heartbeat[] {
    const notReady = new Int32Array(new SharedArrayBuffer(4)).fill(workers);
    return Array.from({ length: workers }, () => {
      const heartbeat = new Heartbeat({
        own: new Float64Array(new SharedArrayBuffer(16)),
        notReady,
      });
      heartbeat.rest();
      return heartbeat;
    });
  }

  get busyMs(): number {
    return Date.now() - this.memory.own[Slot.BusySince];
  }

  get answered(): number {
    return this.memory.own[Slot.Answered];
  }

  /** Starts the time limit afresh. */
  begin(): void {
    this.memory.own[Slot.BusySince] = Date.now();
  }

  rest(): void {
    this.memory.own[Slot.BusySince] = Infinity;
  }

  countAnswer(): void {
    this.memory.own[Slot.Answered]++;
  }

  /** A barrier: returns once every worker of the group has called it, so that their timing overlaps. */
  awaitOthers(): void {
    const { notReady } = this.memory;
    this.rest();
    Atomics.sub(notReady, 0, 1);
    Atomics.notify(notReady, 0);
    for (let left; (left = Atomics.load(notReady, 0)) > 0;) Atomics.wait(notReady, 0, left);
  }
}
