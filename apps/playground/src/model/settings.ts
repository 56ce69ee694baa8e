import { type SolverName, solvers } from '@mazeworks/core';
import { type GeneratorName, generators } from '@mazeworks/generators';

export const MOST_LANES = 4;

/** All that it takes to generate one maze. */
export interface Recipe {
  readonly generator: GeneratorName;
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
  /** In percent. */
  readonly braid: number;
}

export interface Settings extends Recipe {
  readonly solvers: readonly SolverName[];
  readonly diagonal: boolean;
  readonly heat: boolean;
}

const DEFAULTS: Settings = {
  generator: 'backtracker',
  rows: 20,
  cols: 32,
  seed: 1,
  braid: 30,
  solvers: ['bfs'],
  diagonal: false,
  heat: false,
};

export function toAddress({
  generator,
  rows,
  cols,
  seed,
  braid,
  solvers,
  diagonal,
  heat,
}: Settings): string {
  const maze = `generator=${generator}&rows=${rows}&cols=${cols}&seed=${seed}&braid=${braid}`;
  return `#${maze}&solvers=${solvers.join()}${diagonal ? '&diagonal' : ''}${heat ? '&heat' : ''}`;
}

/** What is missing or wrong takes its default, and the wrong is named. */
export function fromAddress(hash: string): { settings: Settings; ignored: string[] } {
  const fields = new URLSearchParams(hash.slice(1));
  const ignored: string[] = [];
  function read<Key extends keyof Settings>(
    key: Key,
    convert: (text: string) => Settings[Key] | false,
  ): Settings[Key] {
    const text = fields.get(key);
    const value = text === null ? DEFAULTS[key] : convert(text);
    if (value !== false) return value;
    ignored.push(`${key}=${String(text)}`);
    return DEFAULTS[key];
  }
  const whole = (least: number, most: number) => (text: string) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most && Number(text);
  const isOn = (key: string): boolean => ![null, '0', 'false'].includes(fields.get(key));
  const settings = {
    generator: read(
      'generator',
      (name) => Object.hasOwn(generators, name) && (name as GeneratorName),
    ),
    rows: read('rows', whole(1, 4096)),
    cols: read('cols', whole(1, 4096)),
    seed: read('seed', whole(0, Number.MAX_SAFE_INTEGER)),
    braid: read('braid', whole(0, 100)),
    solvers: read('solvers', (text) => {
      const names = text.split(',') as SolverName[];
      return (
        names.length <= MOST_LANES && names.every((name) => Object.hasOwn(solvers, name)) && names
      );
    }),
    diagonal: isOn('diagonal'),
    heat: isOn('heat'),
  };
  return { settings, ignored };
}
