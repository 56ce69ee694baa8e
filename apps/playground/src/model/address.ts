// The fragment of the page's address. People keep these as links, so a field never changes its meaning.
import {
  DEFAULTS,
  isOfRecipe,
  KEYS,
  readSetting,
  type Settings,
  writeSetting,
} from './settings.js';

/** Where a maze that no recipe gives is found: in the address itself, or under a key of the browser's store. */
export interface Source {
  readonly kind: 'maze' | 'stored';
  readonly text: string;
}

const ALWAYS_WRITTEN: readonly string[] = ['generator', 'rows', 'cols', 'seed', 'braid', 'solvers'];
const LONGEST_QUOTE = 40;

/** All that an address says. */
export interface Link {
  readonly settings: Settings;
  readonly source?: Source;
  /** Where the run waits. Without it, the run goes on to its end. */
  readonly step?: number;
}

export function toAddress({ settings, source, step }: Link): string {
  const keys = KEYS.filter((key) => counts(key, !!source, settings.shape));
  const fields = keys.flatMap((key) => {
    const text = writeSetting(settings, key);
    return ALWAYS_WRITTEN.includes(key) || text !== writeSetting(DEFAULTS, key)
      ? `${key}=${text}`
      : [];
  });
  if (step !== undefined) fields.push(`step=${step}`);
  if (source) fields.push(`${source.kind}=${source.text}`);
  return `#${fields.join('&')}`;
}

/** What is missing or wrong takes its default. The wrong is named, and so is what another field overrules. */
export function fromAddress(hash: string): Link & { ignored: string[] } {
  const fields = [...new URLSearchParams(hash.slice(1))];
  const isSource = (key: string): key is Source['kind'] => key === 'maze' || key === 'stored';
  const hasSource = fields.some(([key]) => isSource(key));
  const shape = fields.findLast(([key]) => key === 'shape')?.[1];
  const settings = { ...DEFAULTS };
  const taken = new Set<string>();
  const ignored: string[] = [];
  let source: Source | undefined;
  let step: number | undefined;
  // Of two fields with one name, the later counts.
  for (const [key, text] of fields.reverse()) {
    const setting = counts(key, hasSource, shape) ? readSetting(key, text) : undefined;
    if (setting && !taken.has(key)) {
      Object.assign(settings, setting);
      taken.add(key);
    } else if (isSource(key) && !source) source = { kind: key, text };
    else if (key === 'step' && step === undefined && /^\d{1,15}$/.test(text)) step = Number(text);
    else ignored.push((text ? `${key}=${text}` : key).slice(0, LONGEST_QUOTE));
  }
  return { settings, source, step, ignored: ignored.reverse() };
}

/** A maze that is given needs no recipe, and a circle's columns follow from its rings. */
function counts(key: string, hasSource: boolean, shape: string | undefined): boolean {
  return hasSource ? !isOfRecipe(key) : key !== 'cols' || shape !== 'circle';
}
