import { onClick } from '../dom.js';
import type { Session } from '../model/session.js';
import { fromAddress, toAddress } from '../model/settings.js';

/** Generates what the address says, now and when it changes. Returns a function that writes it back. */
export function setUpAddress(session: Session): () => void {
  function follow(): void {
    const { settings, ignored } = fromAddress(location.hash);
    session.generate(settings);
    if (ignored.length > 0) session.say(`Ignored in the link: ${ignored.join(', ')}.`);
  }
  addEventListener('hashchange', follow);
  follow();

  async function copy(): Promise<void> {
    const caveat = session.isAsGenerated
      ? ''
      : ' It gives the generated maze, without your edits or file: save those.';
    try {
      await navigator.clipboard.writeText(location.href);
      session.say(`Link copied.${caveat}`);
    } catch {
      session.say(`Copy the link from the address bar.${caveat}`);
    }
  }
  onClick('#copy-link', () => void copy());

  let written: unknown;
  return () => {
    if (written !== session.settings) history.replaceState(null, '', toAddress(session.settings));
    written = session.settings;
  };
}
