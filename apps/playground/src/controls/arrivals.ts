import { isTypingIn } from '../dom.js';

/** Hears of a file or a text that is dropped or pasted anywhere on the page. */
export function listenForArrivals(receive: (source: File | string) => void): void {
  function take(event: Event, data: DataTransfer | null): void {
    const source = data?.files.item(0) ?? data?.getData('text/plain');
    if (!source || (isTypingIn(event.target) && typeof source === 'string')) return;
    event.preventDefault();
    receive(source);
  }
  document.addEventListener('paste', (event) => {
    take(event, event.clipboardData);
  });
  document.addEventListener('drop', (event) => {
    take(event, event.dataTransfer);
  });
  document.addEventListener('dragover', (event) => {
    event.preventDefault();
  });
  for (const type of ['dragover', 'dragleave', 'drop']) {
    document.addEventListener(type, () =>
      document.body.classList.toggle('dropping', type === 'dragover'),
    );
  }
}
