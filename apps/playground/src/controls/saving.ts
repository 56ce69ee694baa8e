import { formats } from '@mazeworks/io';
import { find, onClick } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { SaveFormat } from '../jobs/tasks.js';
import { pack } from '../jobs/packed-maze.js';
import type { Session } from '../model/session.js';

const USUAL = { text: 'Text', svg: 'SVG', png: 'PNG', binary: '.maze' };
const URL_LIFE_MS = 60_000;

/** Saves the maze, with the first solver's path if it has one. */
export function setUpSaving(session: Session, jobs: Jobs): void {
  const select = find('#save-format', HTMLSelectElement);
  const others = Object.assign(document.createElement('optgroup'), { label: 'Other formats' });
  others.append(...Object.keys(formats).flatMap((name) => (name in USUAL ? [] : new Option(name))));
  select.append(...Object.entries(USUAL).map(([value, label]) => new Option(label, value)), others);

  onClick('#save', () => {
    const { maze, carving, lanes, settings } = session;
    if (!maze || carving) {
      session.say('The maze is not finished yet, so there is nothing to save.');
      return;
    }
    const as = select.value === 'text' ? maze.grid.kind : (select.value as SaveFormat);
    const name = session.isAsGenerated ? `${settings.generator}-${settings.seed}` : 'maze';
    const file = `${name}.${as === 'svg' ? as : (formats[as].extension ?? 'txt')}`;
    const { heat, diagonal } = settings;
    jobs.start('save', { maze: pack(maze), as, path: lanes[0].path, heat, diagonal }, (reply) => {
      if ('failure' in reply) {
        session.say(`Not saved: ${reply.failure.message}.`);
        return;
      }
      download(file, reply.value.content);
      session.say(`${[`Saved ${file}`, ...reply.value.losses].join('; ')}.`);
    });
  });
}

function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, URL_LIFE_MS);
}
