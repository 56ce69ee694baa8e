const LOOPS = 100_000;
const WARM_UP_READINGS = 30;
/** Of the time spent searching and checking, and at most this long at once. */
const SHARE = 0.15;
const LONGEST_MS = 50;

const numbers = Int32Array.from({ length: 1024 }, (_, index) => index * 7919);

/**
 * Times a fixed loop between searches. The loop never changes, so when it slows down the machine
 * has. Stored results rest on it: do not tune it.
 */
export class Gauge {
  #readings = 0;
  #totalMs = 0;
  #idleSince: number;

  constructor() {
    for (let reading = 0; reading < WARM_UP_READINGS; reading++) churn();
    this.#idleSince = performance.now();
  }

  get meanMs(): number {
    return this.#totalMs / this.#readings;
  }

  readIfDue(): void {
    const began = performance.now();
    const owedMs = Math.min(LONGEST_MS, SHARE * (began - this.#idleSince));
    if (owedMs < this.meanMs) return;
    do {
      churn();
      this.#readings++;
      this.#idleSince = performance.now();
    } while (this.#idleSince - began < owedMs);
    this.#totalMs += this.#idleSince - began;
  }
}

/** Several chains at once, so that it feels a neighbour on the same core as a tuned search does. */
function churn(): void {
  let a = 1;
  let b = 2;
  let c = 3;
  let d = 4;
  for (let loop = 0; loop < LOOPS; loop++) {
    a = (a + numbers[loop & 1023]) | 0;
    b ^= numbers[(loop + 7) & 1023] << 1;
    c = (c + (a >> 3)) | 0;
    d = (d + (b ^ loop)) | 0;
  }
  numbers[0] = c ^ d;
}
