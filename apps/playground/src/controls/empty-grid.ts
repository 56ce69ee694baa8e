import type { GridKind } from '@mazeworks/core';
import { find, messageOf, onClick, scrollToMaze } from '../dom.js';
import type { Jobs } from '../jobs/jobs.js';
import type { Session } from '../model/session.js';

/** The dialog for starting from an empty grid. */
export function setUpEmptyGrid(session: Session, jobs: Jobs): void {
  const dialog = find('#empty', HTMLDialogElement);
  const form = find('form', HTMLFormElement, dialog);

  async function create(): Promise<void> {
    const fields = new FormData(form);
    const [rows, cols] = ['height', 'width'].map((name) => Number(fields.get(name)));
    const bytes = await jobs.run('empty', { rows, cols, kind: fields.get('kind') as GridKind });
    // At the end of its run, the path follows each stroke.
    session.open((await import('../jobs/packed-maze.js')).unpack(bytes), {}, { step: Infinity });
    find('[value=draw]', HTMLInputElement).checked = true;
  }

  onClick('#show-empty', () => {
    dialog.showModal();
  });
  form.addEventListener('submit', () => {
    scrollToMaze();
    create().catch((error: unknown) => {
      session.say(`No grid was made: ${messageOf(error)}.`);
    });
  });
}
