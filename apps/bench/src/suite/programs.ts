import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { ContenderSpec } from '../contenders/contender.js';
import { UsageError } from '../failure.js';
import { naming } from '../files.js';

/** From `NAME: COMMAND`, or from a command alone, which is then its own name. */
export function programSpec(text: string, folder: string): ContenderSpec {
  const [, name = text, command = text] = /^([\w+*.-]+):\s+(.*)$/s.exec(text) ?? [];
  if (command.trim() === '') throw new UsageError('--program: expected a command');
  return { kind: 'program', name, command, folder };
}

/** An entry's program, or a command's program and script. Its later words may be files that it writes. */
export function filesOf(spec: ContenderSpec): string[] {
  if (spec.kind === 'gppc') return [join(spec.folder, 'run')];
  if (spec.kind !== 'program') return [];
  const paths = spec.command
    .split(/[\s'"]+/)
    .filter(Boolean)
    .slice(0, 2)
    .map((word) => resolve(spec.folder, word));
  return paths.filter((path) => existsSync(path) && statSync(path).isFile());
}

export async function gppcSpec(folder: string): Promise<ContenderSpec> {
  const program = join(folder, 'run');
  await naming(`the entry must be built: ${program}`, () => {
    accessSync(program, constants.X_OK);
  });
  return { kind: 'gppc', name: basename(folder), folder };
}
