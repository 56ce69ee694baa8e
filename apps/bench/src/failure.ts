import { MazeError } from '@mazeworks/core';
import { CommanderError } from 'commander';

export const enum ExitCode {
  Done = 0,
  FailedCheck = 1,
  BadInput = 2,
  Internal = 70,
  Interrupted = 130,
}

/** Something that the user can mend. */
export class UsageError extends Error {}

export function notice(message: string): void {
  // A contender's words must not steer the terminal.
  process.stderr.write(`maze-bench: ${message.replace(/(?!\n)\p{Cc}/gu, ' ')}\n`);
}

/** Also prints the error, unless commander already has. */
export function exitCodeFor(error: unknown): ExitCode {
  if (error instanceof CommanderError) return error.exitCode ? ExitCode.BadInput : ExitCode.Done;
  if (error instanceof UsageError || error instanceof MazeError) {
    notice(error.message);
    return ExitCode.BadInput;
  }
  console.error(error);
  return ExitCode.Internal;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
