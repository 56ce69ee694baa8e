import { getSystemErrorMap } from 'node:util';
import { MazeError } from '@mazeworks/core';
import { CommanderError } from 'commander';

export const enum ExitCode {
  Done = 0,
  NoPath = 1,
  BadInput = 2,
  /** A fault of the program itself, which must not pass for either of the above. */
  Internal = 70,
}

/** Something that the user can mend. */
export class UsageError extends Error {}

export function notice(message: string): void {
  process.stderr.write(`maze: ${message}\n`);
}

/** Names the file and the system's reason; any other error passes through. */
export function fileError(verb: string, path: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return reason ? new UsageError(`cannot ${verb} ${path}: ${reason}`) : error;
}

/** Prints one message for an error and returns the status to exit with. */
export function report(error: unknown): ExitCode {
  if (error instanceof CommanderError)
    return error.exitCode === 0 ? ExitCode.Done : ExitCode.BadInput;
  if (error instanceof MazeError || error instanceof UsageError) {
    notice(error.message);
  } else if (error instanceof RangeError && error.message.includes('allocation failed')) {
    notice('there is not enough memory for a maze of this size');
  } else {
    console.error(error);
    return ExitCode.Internal;
  }
  return error instanceof MazeError && error.code === 'thread-failed'
    ? ExitCode.Internal
    : ExitCode.BadInput;
}
