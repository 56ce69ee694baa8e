/** What a cell was given as. It starts the code of an error about that cell. */
export type CellRole = 'start' | 'goal' | 'cell';

export type MazeErrorCode =
  | `${CellRole}-off-grid`
  | `${CellRole}-on-wall`
  | `invalid-${CellRole}`
  | 'invalid-size'
  | 'invalid-weight'
  | 'invalid-option'
  | 'invalid-path'
  | 'too-large'
  | 'not-adjacent'
  | 'unsupported'
  | 'grid-changed'
  | 'no-more-steps'
  | 'cancelled'
  | 'thread-failed'
  | 'exhausted'
  | 'malformed-input'
  | 'ambiguous-input';

/** Misuse or bad input. A maze with no path is a result, never an error. */
export class MazeError extends Error {
  override name = 'MazeError';
  readonly code: MazeErrorCode;

  constructor(code: MazeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
