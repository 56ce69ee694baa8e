import { diagonalRules, shapes } from '@mazeworks/core';
import { generators } from '@mazeworks/generators';
import { DEMO_TABLE } from '../demos/table.js';
import {
  addOptions,
  create,
  find,
  messageOf,
  onClick,
  replaceIfChanged,
  scrollToMaze,
  setText,
} from '../dom.js';
import { inPageTerms } from '../model/labels.js';
import { commandFor, describeSize, isShaped, recipeAfter } from '../model/recipe.js';
import { lackFor, markedCells, rulesInForce } from '../model/rules.js';
import type { GenerateOptions, Session, Transaction } from '../model/session.js';
import {
  isOfRecipe,
  MOST_LANES,
  NO_MARKS,
  readSetting,
  type Settings,
  SIDES,
  writeSetting,
} from '../model/settings.js';

type Control = HTMLInputElement | HTMLSelectElement;

const SIZE_FIELDS = '[name=rows], [name=cols]';
const SHAPE_HINT =
  'Diagonals, Wrap edges, Unit size, Turn cost and One-way need square cells on one level.';
const WRAP_HINT = 'Wrap edges needs tiles, since thin walls close a maze all round.';
const CHOICES = {
  generator: Object.keys(generators),
  shape: shapes,
  corners: diagonalRules,
  heading: ['any', ...SIDES],
};

/** Binds each named control of the sidebar to the setting of that name. Returns a function that brings them up to date. */
export function setUpSettingsForm(session: Session): () => void {
  const form = find('#settings', HTMLFormElement);
  const controls = [...form.querySelectorAll<Control>('[name]')];
  /** So that a number being typed is left alone until its setting changes. */
  const shown = new Map<Control, string>();
  /** The change to one of the size fields, while the focus stays in the two. A change to the other joins it. */
  let resizing: { field: string; transaction: Transaction } | undefined;
  let shownRules = '';
  for (const [name, values] of Object.entries(CHOICES))
    addOptions(find(`[name=${name}]`, HTMLSelectElement), values);

  function complain(notice: string): void {
    session.say(notice);
    scrollToMaze();
  }

  function generate(chosen: Partial<Settings>, options?: GenerateOptions): void {
    const { ownMaze, settings } = session;
    const recipe = ownMaze ? recipeAfter(ownMaze.grid, settings, chosen) : chosen;
    try {
      session.generate(recipe, options);
    } catch (error) {
      complain(`The maze stays as it was, because ${inPageTerms(messageOf(error))}.`);
    }
  }

  function resize(changes: Partial<Settings>, field: string): void {
    const [before, within] = [
      session.transaction,
      resizing?.field === field ? undefined : resizing?.transaction,
    ];
    generate(changes, { within });
    const { transaction } = session;
    resizing = transaction === before ? undefined : { field, transaction };
  }

  form.addEventListener('change', ({ target }) => {
    const control = target as Control;
    const text = isCheckbox(control) ? String(control.checked) : control.value;
    const changes = readSetting(control.name, text);
    shown.delete(control);
    if (!changes) complain(complaintAbout(control as HTMLInputElement));
    else if (control.matches(SIZE_FIELDS)) resize(changes, control.name);
    else if (isOfRecipe(control.name)) generate(changes);
    else session.change(changes);
  });
  form.addEventListener('focusout', ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Element && relatedTarget.matches(SIZE_FIELDS)))
      resizing = undefined;
  });
  onClick('#carve', () => {
    generate({}, { isWatched: true });
    scrollToMaze();
  });
  onClick('#shuffle', () => {
    generate({ seed: Math.floor(Math.random() * 1e6) });
    scrollToMaze();
  });
  onClick('#add-lane', () => {
    const rival = session.race.nextRival();
    if (rival) session.change({ solvers: [...session.settings.solvers, rival] });
    else complain('No other solver can run on this maze with these rules.');
  });
  onClick('#clear-marks', () => {
    session.change(NO_MARKS);
  });
  onClick('#clear-weights', () => {
    session.edit((draft) => {
      draft.clearWeights();
    });
    session.finishEdit();
  });

  return () => {
    const { settings, state, carving, ownMaze } = session;
    const { grid } = carving?.run ?? state.maze;
    const isOwn = !!ownMaze;
    const demo = settings.demo === 'none' ? undefined : DEMO_TABLE[settings.demo];
    for (const control of controls) {
      control.disabled = !!lackFor(control.name, grid);
      const text =
        isOwn && control.name === 'generator'
          ? ''
          : writeSetting(settings, control.name as keyof Settings);
      if (shown.get(control) === text) continue;
      shown.set(control, text);
      if (isCheckbox(control)) control.checked = text === 'on';
      else control.value = text;
    }
    const hidden = {
      '.of-recipe': isOwn,
      '#cols-field': isOwn || settings.shape === 'circle',
      '#clear-weights': !state.maze.grid.weighted,
      '#clear-marks': markedCells(settings).length === 0,
      '.of-search': !!demo,
      'label:has([name=diagonal])': !!demo && !demo.settings.includes('diagonal'),
      'label:has([name=radius])': !demo?.settings.includes('radius'),
      'label:has([name=units])': !demo?.settings.includes('units'),
    };
    for (const [selector, isHidden] of Object.entries(hidden))
      for (const element of document.querySelectorAll<HTMLElement>(selector))
        element.hidden = isHidden;
    setText(
      find('#maze-summary', HTMLElement),
      isOwn
        ? `${describeSize(grid).replace(/^a/, 'A')}, drawn or opened.`
        : generators[settings.generator].summary,
    );
    setText(find('#shape-hint', HTMLElement), isShaped(grid) ? SHAPE_HINT : '');
    setText(find('#wrap-hint', HTMLElement), lackFor('wrap', grid) === 'tiles' ? WRAP_HINT : '');
    // The panel opens on rules that came from a link, a file or an undo. It may then be closed again.
    const rules = panelRules(settings);
    if (rules && rules !== shownRules) find('#rules', HTMLDetailsElement).open = true;
    shownRules = rules;
    // A line may break between flags, but not after their hyphens.
    const parts = isOwn ? [] : commandFor(settings).split(/(?<= )(?=--)/);
    replaceIfChanged(
      find('#command', HTMLElement),
      parts.map((part) => create('span', part)),
    );
    find('#add-lane', HTMLButtonElement).disabled =
      !!carving || settings.solvers.length >= MOST_LANES;
  };
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: 'checkbox' } {
  return control.type === 'checkbox';
}

function complaintAbout({ labels, min, max, step }: HTMLInputElement): string {
  return `${labels?.[0].textContent.trim() ?? ''} must be a ${step ? '' : 'whole '}number from ${min} to ${max}.`;
}

/** The names of what is switched on in the panel of rules. */
function panelRules(settings: Settings): string {
  const rules = rulesInForce(settings).filter((key) => key !== 'diagonal');
  return [...rules, settings.flow && 'flow', settings.range > 0 && 'range'].filter(Boolean).join();
}
