import type { Profiler } from 'node:inspector';
import { basename, join } from 'node:path';
import { group, sum } from 'd3-array';
import { save } from '../files.js';
import { caseName } from '../results/names.js';
import type { CaseIdentity } from '../results/schema.js';

const HOTTEST = 5;

/** Saves CPU profiles in a folder, and sums each up. */
export class Profiles {
  readonly summaries: string[] = [];
  readonly #folder: string;
  readonly #stems = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async keep(identity: CaseIdentity, profile: Profiler.Profile): Promise<void> {
    const name = caseName(identity);
    let stem = name
      .replace('×', 'x')
      .replace(/[^\w-]+/g, '-')
      .slice(0, 200);
    while (this.#stems.has(stem)) stem += '+';
    this.#stems.add(stem);
    const file = join(this.#folder, `${stem}.cpuprofile`);
    await save(file, JSON.stringify(profile));
    this.summaries.push([`${name}: ${file}`, ...hottestFunctions(profile)].join('\n'));
  }
}

/** By self time. V8 counts a function that it inlined as its caller. */
function hottestFunctions({ nodes, samples = [] }: Profiler.Profile): string[] {
  const hits = group(samples, (id) => id);
  const functions = group(nodes, ({ callFrame: { functionName, url, lineNumber } }) => {
    const place = url ? `  ${basename(url)}:${lineNumber + 1}` : '';
    return (functionName || '(anonymous)') + place;
  });
  return [...functions]
    .map(([name, calls]) => ({ name, own: sum(calls.map(({ id }) => hits.get(id)?.length ?? 0)) }))
    .filter(({ own }) => own > 0)
    .sort((a, b) => b.own - a.own)
    .slice(0, HOTTEST)
    .map(({ name, own }) => `${((100 * own) / samples.length).toFixed(1).padStart(7)}%  ${name}`);
}
