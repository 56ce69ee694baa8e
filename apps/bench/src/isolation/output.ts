// How what a contender prints gets from its worker to the main process.
import { writeFileSync } from 'node:fs';

/** A pipe from the host to the main process. Node never opens it as a stream, so a write is done at once. */
export const OUTPUT_FD = 4;

/** Names a folder that the main process removes when the host has ended. */
export const SCRATCH_VARIABLE = 'MAZE_BENCH_SCRATCH';

export function printOutput(text: string | Uint8Array): void {
  writeFileSync(OUTPUT_FD, text);
}

/** A worker's own streams wait for its event loop, so they would lose what it prints before a hang. */
export function redirectOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream._writev = undefined;
    stream._write = (chunk: string | Uint8Array, _, done) => {
      printOutput(chunk);
      done();
    };
  }
}
