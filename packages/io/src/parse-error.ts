import { MazeError } from '@mazeworks/core';

/** Counted from 1, in characters, as an editor does. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Input that is no maze (`malformed-input`), or that needs an option to settle it (`ambiguous-input`). */
export class ParseError extends MazeError {
  override name = 'ParseError';
  /** Undefined where the fault has no one place. */
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(code: 'malformed-input' | 'ambiguous-input', cause: string, at?: Position) {
    super(code, at ? `line ${at.line}, column ${at.column}: ${cause}` : cause);
    this.line = at?.line;
    this.column = at?.column;
  }
}

export function malformed(cause: string, at?: Position): ParseError {
  return new ParseError('malformed-input', cause, at);
}

export function ambiguous(cause: string, at?: Position): ParseError {
  return new ParseError('ambiguous-input', cause, at);
}
