import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Solver } from '@mazeworks/core';
import type { Contender } from './contender.js';
import { type Finder, finderContender, type Question } from './finder.js';
import { withoutInlining } from './no-inlining.js';
import { solverContender } from './solver.js';

type Find = (question: Question) => unknown;

export interface PluginExport {
  readonly name: string;
  readonly contender: Contender;
  /** It is timed only if the run names it. */
  readonly isHelper: boolean;
}

/** A module's contenders. A `Solver` has its own name, and the others have their export's. */
export async function importPlugin(file: string, isProfiled = false): Promise<PluginExport[]> {
  if (!existsSync(file)) throw new Error('no such file');
  const exported = (await import(pathToFileURL(file).href).catch((error: unknown) => {
    // Node shows the place of a syntax error only when nothing catches it.
    if (error instanceof SyntaxError) error.message += ' (running the file with node shows where)';
    throw error;
  })) as Record<string, unknown>;
  const { default: unnamed, ...named } = exported;
  const solvers = [...new Set(Object.values(exported).flat())].filter(isSolver);
  // An array of { name, find } is for contenders that are made in a loop.
  const listed = Object.values(exported).flatMap((value): unknown[] =>
    Array.isArray(value) ? value : [],
  );
  const entries = Object.entries(named);
  for (const value of new Set(listed))
    if (isFinder(value)) entries.push([ownName(value, file), value]);
  if (!Object.values(named).includes(unnamed)) entries.push([ownName(unnamed, file), unnamed]);

  const guard = <Value extends object>(value: Value): Value =>
    isProfiled ? withoutInlining(value) : value;
  const found = [
    ...solvers.map((it) => ({
      name: it.name,
      contender: solverContender(guard(it)),
      isHelper: false,
    })),
    ...entries.flatMap(([name, value]) => {
      if (isSolver(value)) return [];
      if (isFinder(value))
        return { name, contender: finderContender(guard(value)), isHelper: false };
      if (!isFunction(value)) return [];
      const find = guard(value);
      const contender = finderContender({ find: (_, question) => find(question) });
      // A module of Solvers has always been free to export its helpers too.
      return { name, contender, isHelper: solvers.length > 0 && !readsAQuestion(value) };
    }),
  ];
  if (found.length > 0) return found;
  throw new Error('it exports no solver: a function, a { setup, find } or a Solver');
}

function ownName(value: unknown, file: string): string {
  const { name } = Object(value) as { name?: unknown };
  return typeof name === 'string' && name !== '' && name !== 'default' ? name : parse(file).name;
}

function isSolver(value: unknown): value is Solver {
  const { name, begin } = Object(value) as Partial<Record<keyof Solver, unknown>>;
  return typeof name === 'string' && name !== '' && typeof begin === 'function';
}

function isFinder(value: unknown): value is Finder {
  const object = Object(value) as Partial<Finder>;
  // Arrays and typed arrays have a `find` of their own.
  return typeof object.find === 'function' && !(Symbol.iterator in object);
}

function isFunction(value: unknown): value is Find {
  return typeof value === 'function' && !/^class\b/.test(String(value));
}

function readsAQuestion(find: Find): boolean {
  return find.length <= 1 && /\bgoal\b|\.grid\b/.test(String(find));
}
