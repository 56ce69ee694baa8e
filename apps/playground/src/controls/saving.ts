import { find, messageOf, onClick, setText } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { Offer, SaveFormat } from '../jobs/saving.js';
import { inPageTerms } from '../model/labels.js';
import { isShaped } from '../model/recipe.js';
import type { Session } from '../model/session.js';
import type { Address } from './address.js';

const URL_LIFE_MS = 60_000;

/** The ways to take a maze away: as a file, or as a link. */
export function setUpSaving(session: Session, jobs: Jobs, address: Address): void {
  const dialog = find('#saver', HTMLDialogElement);
  const select = find('#save-format', HTMLSelectElement);
  const others = find('optgroup', HTMLElement, select);
  const pathBox = find('#save-path', HTMLInputElement);
  /** They take a moment to work out. The four formats that are listed until then hold any maze whole. */
  let offers: Partial<Record<string, Offer>> = {};

  function showLosses(): void {
    const { losses = [], showsPath = true } = offers[select.value] ?? {};
    const note = find('#save-losses', HTMLElement);
    const kept = losses.join('; ') || 'It keeps the whole maze, with its ends, weights and rules';
    note.classList.toggle('error', losses.length > 0);
    setText(note, `${kept}.${showsPath ? '' : ' It has no place for a path.'}`);
    pathBox.disabled = !showsPath;
  }

  async function show(hint = ''): Promise<void> {
    const { maze, settings } = session.state;
    setText(find('#save-hint', HTMLElement), hint);
    offers = {};
    others.replaceChildren();
    showLosses();
    dialog.showModal();
    const { pack } = await import('../jobs/packed-maze.js');
    if (!dialog.open) return;
    offers = await jobs.run('offers', { maze: pack(maze), settings });
    const listed = [...select.options].map(({ value }) => value);
    const names = Object.keys(offers).filter((name) => !listed.includes(name));
    others.append(...names.map((name) => new Option(name)));
    showLosses();
  }

  async function save(): Promise<void> {
    const { maze, settings, isGenerated } = session.state;
    const [as, wantsPath] = [select.value as SaveFormat, pathBox.checked];
    const { pack } = await import('../jobs/packed-maze.js');
    const saved = await jobs.run('save', { maze: pack(maze), as, settings, wantsPath });
    const file = `${isGenerated ? `${settings.generator}-${settings.seed}` : 'maze'}.${saved.extension}`;
    download(file, saved.content);
    session.say(`${[`Saved ${file}`, ...saved.losses].join('; ')}.`);
  }

  async function copyLink(): Promise<void> {
    const link = await address.link();
    if (!link) {
      select.value = isShaped(session.state.maze.grid) ? 'text' : 'binary';
      await show('This maze is too large for a link. Save it, and share the file.');
      return;
    }
    await navigator.clipboard.writeText(link);
    session.say('Link copied.');
  }

  const onceFinished =
    (act: () => Promise<void>, failure: (error: unknown) => string) => (): void => {
      if (session.carving) session.say('The maze is not finished yet.');
      else
        act().catch((error: unknown) => {
          session.say(failure(error));
        });
    };
  const notSaved = (error: unknown): string => `Not saved: ${inPageTerms(messageOf(error))}.`;
  select.addEventListener('change', showLosses);
  dialog.addEventListener('close', () => !dialog.open && jobs.cancel('offers'));
  onClick('#show-saver', onceFinished(show, notSaved));
  onClick('#save', onceFinished(save, notSaved));
  onClick(
    '#copy-link',
    onceFinished(copyLink, () => 'Copy the link from the address bar.'),
  );
}

function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, URL_LIFE_MS);
}
