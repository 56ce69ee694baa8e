import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Pipe {
  readonly ours: Socket;
  /** The file descriptor for the child, to be closed once that has it. */
  readonly theirs: number;
}

/**
 * Real pipes for a child's standard input and some outputs. Node would give it sockets,
 * which a program cannot open again as `/dev/stdin` or `/dev/stderr`.
 */
export function openPipes(outputs: number): Pipe[] {
  const folder = mkdtempSync(join(tmpdir(), 'mazeworks-'));
  try {
    const paths = Array.from({ length: 1 + outputs }, (_, at) => join(folder, String(at)));
    execFileSync('mkfifo', paths);
    return paths.map((path, at) => {
      // To open one end waits for the other, unless it is this way.
      const first = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
      const [writer, reader] = [openSync(path, 'w'), openSync(path, 'r')];
      closeSync(first);
      const [fd, theirs] = at === 0 ? [writer, reader] : [reader, writer];
      return { ours: new Socket({ fd, readable: at > 0, writable: at === 0 }), theirs };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
