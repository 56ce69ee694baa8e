import { type InputFormatName, inputFormats, type ParseOptions } from '@mazeworks/io';
import { addOptions, find, messageOf, onClick, setText } from '../dom.js';
import type { Failure, Jobs } from '../jobs/jobs.js';
import { type PackedMaze, unpack } from '../jobs/packed-maze.js';
import type { Session } from '../model/session.js';
import { describeChoice } from '../view/words.js';

const MOST_CELLS = 2 ** 26;
/** A text box is slow with more. */
const MOST_BYTES_SHOWN = 200_000;

/** The dialog for opening a maze, and dropping or pasting one anywhere. */
export function setUpOpening(session: Session, jobs: Jobs): void {
  const dialog = find('#opener', HTMLDialogElement);
  const form = find('#open-form', HTMLFormElement);
  const text = find('#maze-text', HTMLTextAreaElement);
  const picker = find('#maze-file', HTMLInputElement);
  const format = find('#open-format', HTMLSelectElement);
  const index = find('#open-index', HTMLInputElement);
  const error = find('#open-error', HTMLElement);
  const choices = find('#open-choices', HTMLElement);
  /** A file that is not in the text box. */
  let bytes: Uint8Array | undefined;
  addOptions(format, Object.keys(inputFormats));

  function read(chosen: ParseOptions = {}): void {
    const options = {
      format: (format.value || undefined) as InputFormatName | undefined,
      wall: find('#open-wall', HTMLInputElement).value || undefined,
      index: index.value === '' ? undefined : index.valueAsNumber,
      ...chosen,
    };
    setText(error, '');
    choices.replaceChildren();
    jobs.start('read', { input: bytes ?? text.value, options }, (reply) => {
      const failure = 'failure' in reply ? reply.failure : open(reply.value);
      if (failure) showFailure(failure, chosen);
    });
  }

  function open({
    maze: packed,
    notes,
  }: {
    maze: PackedMaze;
    notes: string[];
  }): Failure | undefined {
    const maze = unpack(packed);
    if (maze.grid.rows * maze.grid.cols > MOST_CELLS)
      return { message: 'this page takes at most 8192 by 8192 cells' };
    session.open(maze);
    session.say(`${notes.join('; ')}.`);
    dialog.close();
    return undefined;
  }

  function showFailure(
    { message, line, column = 1, suggestions = [] }: Failure,
    chosen: ParseOptions = {},
  ): void {
    dialog.showModal();
    setText(error, message);
    choices.replaceChildren(
      ...suggestions.map((options) => {
        const button = Object.assign(document.createElement('button'), {
          type: 'button',
          textContent: describeChoice(options),
        });
        button.addEventListener('click', () => {
          read({ ...chosen, ...options });
        });
        return button;
      }),
    );
    if (suggestions.some((options) => 'index' in options))
      find('#open-index-field', HTMLElement).hidden = false;
    if (line === undefined || bytes) return;
    const lines = text.value.split('\n');
    const before = [
      ...lines.slice(0, line - 1),
      Array.from(lines.at(line - 1) ?? '')
        .slice(0, column - 1)
        .join(''),
    ];
    text.focus();
    text.setSelectionRange(before.join('\n').length, before.join('\n').length + 1);
  }

  async function receive(source: File | string): Promise<void> {
    try {
      const content =
        typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
      const shown = typeof content === 'string' ? content : asText(content);
      // Options set in the dialog are for its own file, and not for one dropped later.
      if (!dialog.open) form.reset();
      picker.value = '';
      text.value = shown ?? '';
      bytes = shown === undefined ? (content as Uint8Array) : undefined;
      read();
    } catch (cause) {
      showFailure({ message: messageOf(cause) });
    }
  }

  onClick('#show-opener', () => {
    dialog.showModal();
  });
  onClick('#close-opener', () => {
    dialog.close();
  });
  text.addEventListener('input', () => (bytes = undefined));
  picker.addEventListener('change', () => {
    if (picker.files?.length) void receive(picker.files[0]);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    read();
  });
  listenForArrivals((source) => void receive(source));
}

function listenForArrivals(receive: (source: File | string) => void): void {
  function take(event: Event, data: DataTransfer | null): void {
    const source = data?.files.item(0) ?? data?.getData('text/plain');
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('textarea, input:not([type=radio], [type=checkbox], [type=range])');
    if (!source || (isTyping && typeof source === 'string')) return;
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

/** Undefined for what a text box would alter or choke on. */
function asText(bytes: Uint8Array): string | undefined {
  if (bytes.length > MOST_BYTES_SHOWN || bytes.includes(0)) return undefined;
  const text = new TextDecoder().decode(bytes);
  return text.includes('\uFFFD') ? undefined : text;
}
