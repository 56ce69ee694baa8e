import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { isSameFile, saveFile } from '@mazeworks/io/node';
import type { ZodType } from 'zod';
import { messageOf, UsageError } from './failure.js';

/** Puts the file's name before whatever goes wrong with it. */
export async function naming<Value>(
  file: string,
  use: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await use();
  } catch (error) {
    const { errno = 0 } = error as NodeJS.ErrnoException;
    throw new UsageError(`${file}: ${getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)}`);
  }
}

export function validate<Value>(
  schema: ZodType<Value>,
  value: unknown,
  nameOf = (path: PropertyKey[]): string => path.join('.'),
): Value {
  const outcome = schema.safeParse(value);
  if (outcome.success) return outcome.data;
  const [{ path, message }] = outcome.error.issues;
  throw new UsageError(path.length > 0 ? `${nameOf(path)}: ${message}` : message);
}

export function readJson<Value>(file: string, schema: ZodType<Value>, name = file): Promise<Value> {
  return naming(name, () => {
    const text = readFileSync(file === '-' ? 0 : file, 'utf8').replace(/^\uFEFF/, '');
    return validate(schema, JSON.parse(text));
  });
}

/** For use before a long run, whose results would otherwise have nowhere to go. */
export function checkWritable(file: string, inputs: readonly string[]): Promise<void> {
  return naming(file, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('this is a folder');
    if (inputs.some((input) => isSameFile(input, file)))
      throw new Error('the run reads this file, so --out may not overwrite it');
    accessSync(existing ? file : dirname(file), constants.W_OK);
  });
}

export function save(file: string, text: string): Promise<void> {
  return naming(file, () => saveFile(file, [text]));
}

/** A device, a pipe or a descriptor, which can be neither read again nor written anew. */
export function isSpecial(file: string): boolean {
  return (
    /^\/dev\/(std|fd\/)/.test(file) || statSync(file, { throwIfNoEntry: false })?.isFile() === false
  );
}
