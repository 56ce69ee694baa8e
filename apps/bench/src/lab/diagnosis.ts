import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../failure.js';
import type { Failure } from '../results.js';
import { type Request, WRONG_ANSWER } from './protocol.js';

/** What an error from a worker means for its case. */
export function failureOf(error: unknown, request: Request): Failure {
  const { cause, code } = Object(error) as { cause?: unknown; code?: unknown };
  const message = messageOf(error);
  if (cause === 'timeout' || cause === 'out-of-memory') return { failure: cause, error: message };
  if (cause === WRONG_ANSWER) return { failure: 'wrong', error: message };
  const isMemory = code === 'ERR_WORKER_OUT_OF_MEMORY' || message.includes('allocation failed');
  const plugin = request.task === 'solversOf' ? request.plugin : request.solver.plugin;
  return { failure: isMemory ? 'out-of-memory' : 'threw', error: message + placeOf(error, plugin) };
}

/** The innermost line of the plug-in that an error passed through, as a suffix for its message. */
function placeOf(error: unknown, plugin: string | undefined): string {
  if (plugin === undefined || !(error instanceof Error)) return '';
  const frames = error.stack ?? '';
  // A module's frames have its URL, and those of CommonJS have its path.
  const afterName = frames.split(pathToFileURL(plugin).href).at(1) ?? frames.split(plugin).at(1);
  const place = /^:\d+:\d+/.exec(afterName ?? '');
  return place ? `, at ${basename(plugin)}${place[0]}` : '';
}
