import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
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
export async function checkOutputs(
  outputs: Readonly<Record<'out' | 'samples', string | undefined>>,
  inputs: readonly string[],
): Promise<void> {
  const { out, samples } = outputs;
  if (
    out !== undefined &&
    samples !== undefined &&
    (resolve(out) === resolve(samples) || isSameFile(out, samples))
  )
    throw new UsageError('--out and --samples name the same file');
  for (const [flag, file] of Object.entries(outputs)) {
    if (file === undefined) continue;
    await naming(file, () => {
      const existing = statSync(file, { throwIfNoEntry: false });
      if (existing?.isDirectory()) throw new Error('this is a folder');
      if (inputs.some((input) => isSameFile(input, file)))
        throw new Error(`the command reads this file, so --${flag} may not overwrite it`);
      if (flag === 'samples' && /\.json$/i.test(file)) throw new Error('--samples writes CSV');
      accessSync(existing ? file : dirname(file), constants.W_OK);
    });
  }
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
