import { find, messageOf, onClick, setText } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { SaveFormat } from '../jobs/saving.js';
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
  /** The four formats that the dialog always offers hold any maze whole. */
  let losses: Partial<Record<string, string[]>> = {};

  function showLosses(): void {
    const lost = losses[select.value] ?? [];
    const note = find('#save-losses', HTMLElement);
    note.classList.toggle('error', lost.length > 0);
    setText(
      note,
      lost.length > 0
        ? `${lost.join('; ')}.`
        : 'It keeps the whole maze, with its ends, weights and rules.',
    );
  }

  async function show(hint = ''): Promise<void> {
    const { maze, settings } = session.state;
    setText(find('#save-hint', HTMLElement), hint);
    others.replaceChildren();
    showLosses();
    dialog.showModal();
    const { pack } = await import('../jobs/packed-maze.js');
    if (!dialog.open) return;
    losses = await jobs.run('losses', { maze: pack(maze), settings });
    const listed = [...select.options].map(({ value }) => value);
    const names = Object.keys(losses).filter((name) => !listed.includes(name));
    others.append(...names.map((name) => new Option(name)));
    showLosses();
  }

  async function save(): Promise<void> {
    const { maze, settings, isGenerated } = session.state;
    const [as, hasPath] = [
      select.value as SaveFormat,
      find('#save-path', HTMLInputElement).checked,
    ];
    const { pack } = await import('../jobs/packed-maze.js');
    const saved = await jobs.run('save', { maze: pack(maze), as, settings, hasPath });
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
  dialog.addEventListener('close', () => !dialog.open && jobs.cancel('losses'));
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
