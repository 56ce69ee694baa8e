import type { ParseOptions } from '@mazeworks/io';
import { rulesLeftOut } from '../demos/table.js';
import { addOptions, find, onClick, scrollToMaze, setText } from '../dom.js';
import type { Failure, Jobs } from '../jobs/jobs.js';
import { inPageTerms, labelOf } from '../model/labels.js';
import { rulesInForce, settingsOf } from '../model/rules.js';
import type { Session } from '../model/session.js';
import { describeChoice } from '../view/words.js';
import { listenForArrivals } from './arrivals.js';

/** A text box is slow with more. */
const MOST_BYTES_SHOWN = 200_000;

/** The dialog for opening a maze. */
export function setUpOpening(session: Session, jobs: Jobs): void {
  const dialog = find('#opener', HTMLDialogElement);
  const text = find('#maze-text', HTMLTextAreaElement);
  const picker = find('#maze-file', HTMLInputElement);
  const optionsForm = find('#open-options', HTMLFormElement);
  const error = find('#open-error', HTMLElement);
  const choices = find('#open-choices', HTMLElement);
  /** A file that is not in the text box. */
  let bytes: Uint8Array | undefined;
  /** The options have been tried on one input, and so are not for the next. */
  let areOptionsUsed = false;
  /** The input has been read or refused. Only text that has not is kept for the dialog's next use. */
  let isTried = false;

  function show(): void {
    dialog.showModal();
    void import('../jobs/formats.js').then(({ READABLE }) => {
      const select = find('[name=format]', HTMLSelectElement, optionsForm);
      if (select.length === 1) addOptions(select, READABLE);
    });
  }

  async function read(chosen: ParseOptions = {}): Promise<void> {
    const options = { ...optionsIn(optionsForm), ...chosen };
    areOptionsUsed = isTried = true;
    setText(error, '');
    choices.replaceChildren();
    try {
      const { maze, rules, notes } = await jobs.run('read', {
        input: bytes ?? text.value,
        options,
      });
      const { unpack } = await import('../jobs/packed-maze.js');
      const { settings, unshown } = settingsOf(rules);
      if (unshown.length > 0) notes.push(`the page cannot follow its ${unshown.join(' and ')}`);
      const inForce = rulesInForce(settings);
      const ended = rulesInForce(session.settings).filter((key) => !inForce.includes(key));
      if (ended.length > 0) notes.push(`it does not use ${ended.map(labelOf).join(' or ')}`);
      // An example that left out the file's rules would show another cost.
      const endsDemo = rulesLeftOut({ ...session.settings, ...settings }).length > 0;
      if (endsDemo) notes.push('the example is closed, since it cannot follow these rules');
      session.open(unpack(maze), { ...settings, ...(endsDemo && { demo: 'none' }) });
      session.sayFirst(`${notes.join('; ')}.`);
      dialog.close();
      scrollToMaze();
    } catch (failure) {
      showFailure(failure as Failure, chosen);
    }
  }

  function showFailure(
    { message, line, column = 1, suggestions = [] }: Failure,
    chosen: ParseOptions = {},
  ): void {
    show();
    setText(error, inPageTerms(message));
    choices.replaceChildren(
      ...suggestions.map((options) =>
        Object.assign(document.createElement('button'), {
          type: 'button',
          textContent: describeChoice(options),
          onclick: () => read({ ...chosen, ...options }),
        }),
      ),
    );
    if (line !== undefined && !bytes) selectCharacter(text, line, column);
  }

  async function receive(source: File | string): Promise<void> {
    const content =
      typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
    const shown = typeof content === 'string' ? content : asText(content);
    if (areOptionsUsed) optionsForm.reset();
    picker.value = '';
    text.value = shown ?? '';
    bytes = shown === undefined ? (content as Uint8Array) : undefined;
    await read();
  }

  onClick('#show-opener', show);
  onClick('#open', () => void read());
  dialog.addEventListener('close', () => {
    // The event comes late, and by then a dropped file may have opened the dialog again.
    if (dialog.open) return;
    optionsForm.reset();
    setText(error, '');
    choices.replaceChildren();
    if (isTried) [text.value, bytes] = ['', undefined];
  });
  optionsForm.addEventListener('input', () => (areOptionsUsed = false));
  optionsForm.addEventListener('submit', (event) => {
    event.preventDefault();
  });
  text.addEventListener('input', () => ([bytes, isTried] = [undefined, false]));
  picker.addEventListener('change', () => {
    if (picker.files?.length) receive(picker.files[0]).catch(showFailure);
  });
  listenForArrivals((source) => void receive(source).catch(showFailure));
}

function optionsIn(form: HTMLFormElement): ParseOptions {
  const filled = [...new FormData(form)].filter(([, value]) => value !== '');
  const { index, tileSize, arrows, ...texts } = Object.fromEntries(filled) as Partial<
    Record<keyof ParseOptions, string>
  >;
  const numberOf = (value: string | undefined): number | undefined =>
    value ? Number(value) : undefined;
  return {
    ...(texts as ParseOptions),
    index: numberOf(index),
    tileSize: numberOf(tileSize),
    arrows: !!arrows,
  };
}

function selectCharacter(box: HTMLTextAreaElement, line: number, column: number): void {
  const lines = box.value.split('\n');
  const start = Array.from(lines.at(line - 1) ?? '').slice(0, column - 1);
  const at = [...lines.slice(0, line - 1), start.join('')].join('\n').length;
  box.focus();
  box.setSelectionRange(at, at + 1);
}

/** Undefined for what a text box would alter or choke on. */
function asText(bytes: Uint8Array): string | undefined {
  if (bytes.length > MOST_BYTES_SHOWN || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes('\uFFFD') ? undefined : text;
}
