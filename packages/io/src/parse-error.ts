import { MazeError } from '@mazeworks/core';
import type { ParseOptions } from './options.js';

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
  /** The message without its advice, for a program that words the suggestions itself. */
  readonly reason: string;
  /** Options to add, one set for each way in which this input could be read. */
  readonly suggestions: readonly ParseOptions[];
  /** For each suggestion, the ends that the caller would still have to give. */
  readonly missingEnds: readonly (readonly ('start' | 'goal')[])[];
  readonly #cause: string;

  constructor(
    code: 'malformed-input' | 'ambiguous-input',
    cause: string,
    at?: Position,
    suggestions: readonly ParseOptions[] = [],
    missingEnds: ParseError['missingEnds'] = suggestions.map(() => []),
  ) {
    const reason = at ? `line ${at.line}, column ${at.column}: ${cause}` : cause;
    const advice = suggestions.map((options) => JSON.stringify(options)).join(' or ');
    super(code, advice === '' ? reason : `${reason}: pass the options ${advice}`);
    this.line = at?.line;
    this.column = at?.column;
    this.reason = reason;
    this.suggestions = suggestions;
    this.missingEnds = missingEnds;
    this.#cause = cause;
  }

  /** @internal The same fault with other advice. */
  suggesting(
    suggestions: readonly ParseOptions[],
    missingEnds?: ParseError['missingEnds'],
  ): ParseError {
    const { line, column = 1 } = this;
    const code = this.code as 'malformed-input' | 'ambiguous-input';
    const at = line === undefined ? undefined : { line, column };
    return new ParseError(code, this.#cause, at, suggestions, missingEnds);
  }
}

export function malformed(cause: string, at?: Position): ParseError {
  return new ParseError('malformed-input', cause, at);
}

export function ambiguous(
  cause: string,
  at?: Position,
  suggestions?: readonly ParseOptions[],
): ParseError {
  return new ParseError('ambiguous-input', cause, at, suggestions);
}

/** Calls a library's decoder, and turns whatever that throws into a typed error. */
export function decoding<Value>(what: string, decode: () => Value): Value {
  try {
    return decode();
  } catch (error) {
    if (error instanceof MazeError) throw error;
    const cause = String(error instanceof Error ? error.message : error).split('\n')[0];
    throw malformed(`the ${what} is damaged, cut short or of a rare kind (${cause})`);
  }
}

/** Refuses a file past a container's limit before any work is spent on it. */
export function checkLength(bytes: ArrayLike<unknown>, what: string, megabytes: number): void {
  if (bytes.length > megabytes * 1e6)
    throw new MazeError('too-large', `${what} is read up to ${megabytes} MB`);
}

/** Refuses a job before it takes more memory than the caller allows. */
export function checkMemory(bytes: number, maxMemory?: number): void {
  if (!maxMemory || bytes <= maxMemory) return;
  const [needed, allowed] = [Math.ceil(bytes / 1e6), Math.floor(maxMemory / 1e6)];
  throw new MazeError(
    'too-large',
    `reading it needs ${needed} MB of memory or more, and the limit is ${allowed} MB`,
  );
}
