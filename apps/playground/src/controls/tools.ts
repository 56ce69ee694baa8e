import type { Cell, Grid } from '@mazeworks/core';
import { find, isTypingIn, onClick } from '../dom.js';
import { isAt } from '../model/cells.js';
import type { Draft } from '../model/draft.js';
import type { State } from '../model/history.js';
import { lackFor } from '../model/rules.js';
import type { Session } from '../model/session.js';

const MARKS = ['via', 'blocked', 'portal', 'oneWay', 'stairs'] as const;

const PICK_EXIT = 'Now pick the cell that the portal leads to.';

export type Tool =
  'pan' | 'draw' | 'erase' | 'weight' | 'starts' | 'goals' | (typeof MARKS)[number];

/** The toolbar, and what its tools do to a cell. The pointer and the keyboard share it. */
export class Tools {
  readonly #session: Session;
  readonly #weight = find('#weight', HTMLInputElement);
  readonly #rules = find('#rules', HTMLDetailsElement);
  readonly #inputs = [...document.querySelectorAll<HTMLInputElement>('#tools input')];
  /** It ends with the state that it was begun in. */
  #halfPortal: { from: Cell; state: State } | undefined;

  constructor(session: Session) {
    this.#session = session;
    onClick('#undo', () => {
      session.undo(1);
    });
    onClick('#redo', () => {
      session.undo(-1);
    });
    document.addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      const isTheirs = isTypingIn(event.target) || document.querySelector('dialog[open]');
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(key) || isTheirs) return;
      event.preventDefault();
      session.undo(key === 'y' || event.shiftKey ? -1 : 1);
    });
    find('#tools', HTMLElement).addEventListener('change', session.changed);
    this.#rules.addEventListener('toggle', session.changed);
  }

  get chosen(): Tool {
    return find('#tools :checked', HTMLInputElement).value as Tool;
  }

  /** Such a tool marks a start or a goal like any cell, where another would drag it. */
  get isMarking(): boolean {
    return MARKS.some((tool) => tool === this.chosen);
  }

  get portalFrom(): Cell | undefined {
    return this.#halfPortal?.from;
  }

  /** A stroke paints, erases or moves an end in each cell that it passes. Only a tap places a mark. */
  useOn(draft: Draft, cell: Cell, isTap: boolean): void {
    const tool = this.chosen;
    if (tool === 'draw' || tool === 'erase') {
      if (draft.state.maze.grid.kind === 'tiles') draft.setWall(cell, cell, tool === 'draw');
      else this.#session.say('Shift and an arrow, or a digit, switch a thin wall.');
    } else if (tool === 'weight') {
      if (this.#weight.reportValidity()) draft.setWeight(cell, this.#weight.valueAsNumber);
    } else if (tool === 'starts' || tool === 'goals') draft.moveEnd({ list: tool, index: 0 }, cell);
    else if (!isTap) return;
    else if (tool === 'via' || tool === 'blocked') draft.toggleMark(tool, cell);
    else if (tool === 'oneWay') draft.turnOneWay(cell);
    else if (tool === 'stairs') draft.turnStairs(cell);
    else if (tool === 'portal') this.#usePortal(draft, cell);
  }

  update(): void {
    const session = this.#session;
    const { state, carving, settings } = session;
    const { grid } = carving?.run ?? state.maze;
    find('#undo', HTMLElement).ariaDisabled = String(!session.canUndo(1));
    find('#redo', HTMLElement).ariaDisabled = String(!session.canUndo(-1));
    find('.of-rules', HTMLElement).hidden = !this.#rules.open || settings.demo !== 'none';
    find('.of-levels', HTMLElement).hidden = grid.levels === 1;
    for (const input of this.#inputs) {
      const lack = lackOf(input.value as Tool, grid);
      input.disabled = !!lack;
      (input.parentElement as HTMLElement).title = lack ? `This tool needs ${lack}` : '';
      if (input.checked && (lack ?? input.closest('[hidden]'))) this.#inputs[0].checked = true;
    }
    find('#weight-field', HTMLElement).hidden = this.chosen !== 'weight';
    const isOver = !!carving || this.chosen !== 'portal' || this.#halfPortal?.state !== state;
    if (!this.#halfPortal || !isOver) return;
    this.#halfPortal = undefined;
    if (session.notice === PICK_EXIT) session.say('');
  }

  #usePortal(draft: Draft, cell: Cell): void {
    const { state } = draft;
    const from = this.portalFrom;
    if (!state.maze.grid.isOpen(cell)) return;
    this.#halfPortal = from || draft.removePortals(cell) ? undefined : { from: cell, state };
    if (from && !isAt(from)(cell)) draft.addPortal(from, cell);
    this.#session.say(this.#halfPortal ? PICK_EXIT : '');
  }
}

/** Between tiles, stairs join all floor that lies one above the other. */
function lackOf(tool: Tool, grid: Grid): string | undefined {
  return tool === 'stairs' && grid.kind === 'tiles' ? 'thin walls' : lackFor(tool, grid);
}
