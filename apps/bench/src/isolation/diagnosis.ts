import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Crash, toError, WrongAnswer } from '../contenders/errors.js';
import type { Failure } from '../results/schema.js';
import type { Refusal, Request } from './protocol.js';

/** What something thrown during a request means for its case. */
export function diagnose(thrown: unknown, request: Request): Failure | Refusal {
  const error = toError(thrown);
  const { message, code } = error as NodeJS.ErrnoException;
  // By its code, since a plug-in may have a copy of core of its own. Core's advice is for other users.
  if (code === 'unsupported') return { refusal: message.replace(/: use .*/, '') };
  if (error instanceof WrongAnswer) return { failure: 'wrong', error: message };
  if (error instanceof Crash) return { failure: 'crashed', error: message };
  const isMemory = code === 'ERR_WORKER_OUT_OF_MEMORY' || message.includes('allocation failed');
  return {
    failure: isMemory ? 'out-of-memory' : 'threw',
    error: message + placeOf(error, request),
  };
}

/** The innermost line of the plug-in that an error passed through, as a suffix for its message. */
function placeOf({ stack = '' }: Error, request: Request): string {
  const source = 'contender' in request ? request.contender : request;
  if (!('file' in source)) return '';
  // A module's frames have its URL, and those of CommonJS have its path.
  const afterName =
    stack.split(pathToFileURL(source.file).href).at(1) ?? stack.split(source.file).at(1);
  const place = /^:\d+:\d+/.exec(afterName ?? '');
  return place ? `, at ${basename(source.file)}${place[0]}` : '';
}
