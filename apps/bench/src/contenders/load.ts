import { BUILT_IN } from './built-in.js';
import type { Contender, ContenderSpec } from './contender.js';
import { importPlugin } from './plugin.js';

/** The kinds that start processes are loaded late, since every worker would otherwise pay for them. */
export async function loadContender(spec: ContenderSpec, isProfiled: boolean): Promise<Contender> {
  switch (spec.kind) {
    case 'built-in':
      return BUILT_IN[spec.name];
    case 'program':
      return (await import('./program.js')).programContender(spec);
    case 'gppc':
      return (await import('./gppc.js')).gppcContender(spec.folder);
    case 'plugin': {
      const found = (await importPlugin(spec.file, isProfiled)).find(
        ({ name }) => name === spec.name,
      );
      if (found) return found.contender;
      throw new Error(`${spec.file} no longer exports ${spec.name}`);
    }
  }
}
