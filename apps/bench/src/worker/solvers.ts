import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { type Solver, type SolverName, solvers } from '@mazeworks/core';
import { type Post, startClock, stopClock } from './post.js';

export interface SolverSpec {
  readonly name: string;
  /** The file that exports it, unless it is one of ours. */
  readonly plugin?: string;
}

export async function findSolver({ name, plugin }: SolverSpec, post: Post): Promise<Solver> {
  if (plugin === undefined) return solvers[name as SolverName];
  const solver = (await importSolvers(plugin, post)).find((entry) => entry.name === name);
  if (!solver) throw new Error(`${plugin} no longer exports ${name}`);
  return solver;
}

export async function solversOf({
  plugin,
  post,
}: {
  plugin: string;
  post: Post;
}): Promise<string[]> {
  const names = (await importSolvers(plugin, post)).map(({ name }) => name);
  if (names.length > 0) return names;
  throw new Error('it exports no solver, which is an object with a name and a begin function');
}

async function importSolvers(plugin: string, post: Post): Promise<Solver[]> {
  if (!existsSync(plugin)) throw new Error('no such file');
  startClock(post);
  const exported = (await import(pathToFileURL(plugin).href).catch((error: unknown) => {
    // Node shows the place of a syntax error only when nothing catches it.
    if (error instanceof SyntaxError) error.message += ' (running the file with node shows where)';
    throw error;
  })) as Record<string, unknown>;
  stopClock(post);
  return [...new Set(Object.values(exported).flat())].filter(isSolver);
}

function isSolver(value: unknown): value is Solver {
  const { name, begin } = Object(value) as Partial<Record<keyof Solver, unknown>>;
  return typeof name === 'string' && name !== '' && typeof begin === 'function';
}
