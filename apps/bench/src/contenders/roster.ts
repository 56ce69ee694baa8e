import { solvers } from '@mazeworks/core';
import { notice, UsageError } from '../failure.js';
import { HostFailure, type HostProcess } from '../isolation/host-process.js';
import { distinct } from '../statistics.js';
import type { Suite } from '../suite/suite.js';
import { BUILT_IN } from './built-in.js';
import type { ContenderSpec } from './contender.js';

/** Those that the suite names, then all that its plug-ins export and its programs, and the baseline. */
export async function listContenders(suite: Suite, host: HostProcess): Promise<ContenderSpec[]> {
  const known = new Map<string, ContenderSpec>(
    Object.keys(BUILT_IN).map((name) => [name, { kind: 'built-in', name }]),
  );
  const wanted = [...suite.solvers];
  const baseline = suite.baseline === undefined ? [] : [suite.baseline];
  const enter = (spec: ContenderSpec, source: string): void => {
    const holder = known.get(spec.name);
    // Only the solvers' names are reserved, so that no new built-in can break a plug-in.
    if (holder && (holder.kind !== 'built-in' || Object.hasOwn(solvers, spec.name)))
      throw new UsageError(`${source}: the name ${spec.name} is already taken`);
    known.set(spec.name, spec);
    wanted.push(spec.name);
  };

  for (const file of suite.plugins) {
    const exported = await host.exportsOf(file).catch((error: unknown) => {
      throw error instanceof HostFailure ? new UsageError(`${file}: ${error.message}`) : error;
    });
    for (const { name, isHelper } of exported) {
      const isNamed = [...suite.solvers, ...baseline].includes(name) && !known.has(name);
      if (!isHelper || isNamed) enter({ kind: 'plugin', name, file }, file);
      else notice(`${file}: ${name} looks like a helper, and is timed only if --solvers names it`);
    }
  }
  for (const spec of suite.programs) enter(spec, `--${spec.kind}`);

  const names = distinct([...wanted, ...baseline]);
  if (names.length === 0) throw new UsageError('the suite has no contender');
  const stranger = suite.suboptimal.find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw new UsageError(`--suboptimal: the run has no "${stranger}", only ${names.join(', ')}`);
  return names.map((name) => {
    const spec = known.get(name);
    if (spec) return { ...spec, suboptimal: suite.suboptimal.includes(name) };
    throw new UsageError(
      `unknown solver "${name}": the known names are ${[...known.keys()].join(', ')}`,
    );
  });
}
