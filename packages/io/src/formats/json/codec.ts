import { checkLength, malformed } from '../../parse-error.js';
import type { Source } from '../../source.js';
import { decodeText } from '../../text/characters.js';
import { EVERYTHING } from '../../writing/losses.js';
import type { Codec, Reading } from '../codec.js';
import { readForeignJson } from './foreign.js';
import { type Fields, FORMAT } from './layout.js';
import { readOwnJson } from './read.js';
import { writeJson } from './write.js';

/** One maze as a JSON object, with a line for each row. Other programs' JSON is read too. */
export const json: Codec = {
  summary: 'lossless JSON for programs',
  bytesPerByte: 24,
  extension: 'json',
  holds: EVERYTHING,
  recognizes: looksLikeJson,
  read: (source) => readValue(source, parseJson(jsonText(source))),
  write: (maze) => writeJson(maze, '\n'),
};

/** Any number of mazes, one JSON object a line. */
export const jsonl: Codec = {
  ...json,
  summary: 'one JSON maze a line',
  extension: 'jsonl',
  recognizes: (source) =>
    looksLikeJson(source) && /^\s*\{.*\}\s*[\r\n]\s*\{/.test(jsonText(source)),
  read: readLine,
  write: (maze) => writeJson(maze, ''),
};

/** A bare array of values is an array literal like any other, so this asks for an object. */
export function looksLikeJson({ head }: Source): boolean {
  return /^\s*(```\w*\s*|\/\/.*\n\s*)?(\[\s*){0,2}\{\s*"[^"]*"\s*:/.test(head);
}

export function jsonText({ bytes }: Source): string {
  checkLength(bytes, 'JSON', 500);
  const text = decodeText(bytes).trim();
  return text.startsWith('```') ? text.replace(/^```\w*|```$/g, '') : text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw malformed(`this is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

function readLine(source: Source): Reading {
  const lines = jsonText(source)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '');
  // A trace is no better with an index.
  if (lines.length === 0 || (Object(parseJson(lines[0])) as Fields).drawing !== undefined)
    throw malformed('these JSON Lines are not a maze');
  return readValue(source, parseJson(source.pick(lines, 'mazes')));
}

function readValue(source: Source, value: unknown): Reading {
  const fields = Object(value) as Fields;
  if (fields.format === FORMAT) return readOwnJson(fields);
  // Read as a stranger's, our own exit codes would pass for walls.
  if (fields.version !== undefined && fields.kind !== undefined && fields.cells !== undefined)
    throw malformed(`this JSON is not a maze: it lacks "format": "${FORMAT}"`);
  return readForeignJson(source, value);
}
