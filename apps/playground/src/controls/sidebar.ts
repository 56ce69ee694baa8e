import type { SolverName } from '@mazeworks/core';
import { type GeneratorName, generators } from '@mazeworks/generators';
import { addOptions, find, onClick, setText } from '../dom.js';
import type { Session } from '../model/session.js';
import { MOST_LANES, type Settings } from '../model/settings.js';

const NUMBERS = ['rows', 'cols', 'seed', 'braid'] as const;
/** Solvers that look unlike each other, in the order that they join a race. */
const RIVALS: readonly SolverName[] = ['astar', 'dfs', 'bidirectional', 'bfs'];

/** Wires the maze and search settings, and returns a function that brings them up to date. */
export function setUpSidebar(session: Session): () => void {
  const form = find('#recipe', HTMLFormElement);
  const generator = find('#generator', HTMLSelectElement);
  const input = (name: string): HTMLInputElement => find(`#${name}`, HTMLInputElement);
  addOptions(generator, Object.keys(generators));

  function generate(isWatched = false): void {
    if (!form.reportValidity()) return;
    const [rows, cols, seed, braid] = NUMBERS.map((name) => input(name).valueAsNumber);
    session.generate(
      { generator: generator.value as GeneratorName, rows, cols, seed, braid },
      isWatched,
    );
  }
  form.addEventListener('change', () => {
    generate();
  });
  onClick('#carve', () => {
    generate(true);
  });
  onClick('#shuffle', () => {
    input('seed').valueAsNumber = Math.floor(Math.random() * 1e6);
    generate();
  });
  onClick('#add-lane', () => {
    const { solvers } = session.settings;
    session.setSearch({
      solvers: [...solvers, RIVALS.find((name) => !solvers.includes(name)) ?? 'auto'],
    });
  });
  input('diagonal').addEventListener('change', () => {
    session.setSearch({ diagonal: input('diagonal').checked });
  });
  input('heat').addEventListener('change', () => {
    session.settings = { ...session.settings, heat: input('heat').checked };
    session.changed();
  });

  let shown: Settings | undefined;
  return () => {
    const { settings } = session;
    if (settings === shown) return;
    // Only what changed, so that a number being typed is left alone.
    for (const name of NUMBERS)
      if (settings[name] !== shown?.[name]) input(name).valueAsNumber = settings[name];
    shown = settings;
    generator.value = settings.generator;
    setText(find('#generator-summary', HTMLElement), generators[settings.generator].summary);
    for (const name of ['diagonal', 'heat'] as const) input(name).checked = settings[name];
    find('#add-lane', HTMLButtonElement).disabled = settings.solvers.length >= MOST_LANES;
  };
}
