import { find, onClick, scrollToMaze } from '../dom.js';

/** The dialog of examples. Each is a link, which the address then follows. */
export function setUpGallery(): void {
  const dialog = find('#gallery', HTMLDialogElement);
  onClick('#show-gallery', () => {
    dialog.showModal();
  });
  for (const link of dialog.querySelectorAll('a')) {
    link.addEventListener('click', () => {
      dialog.close();
      find('[value=draw]', HTMLInputElement).checked = true;
      scrollToMaze();
    });
  }
}
