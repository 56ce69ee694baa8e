import { create, find } from '../dom.js';
import type { Session } from '../model/session.js';
import { lengthOf, number } from './words.js';

const ENDS = { current: 'Current cell', path: 'Path', start: 'Start', goal: 'Goal' };
const SHADES = {
  visited: 'Visited',
  front: 'Front: next to a visited cell',
  backtracked: 'Backed out of',
  filled: 'Filled',
};

/** `farthest` is given while the heat map shows. */
export function showLegend({ carving }: Session, farthest: number | undefined): void {
  const fills =
    farthest === undefined ? SHADES : { heat: `Distance from the start: 0 to ${number(farthest)}` };
  const entries: Record<string, string> = carving
    ? { uncarved: 'Not yet carved', current: ENDS.current }
    : { ...fills, ...ENDS };
  const items = Object.entries(entries).map(([name, text]) => {
    const swatch = create('i');
    swatch.className = name;
    swatch.style.setProperty('--swatch', `var(--${name})`);
    return create('li', swatch, text);
  });
  replaceIfChanged(find('#legend', HTMLElement), items);
}

export function showScores({ carving, lanes }: Session): void {
  find('#scores', HTMLElement).hidden = carving !== undefined || lanes.length < 2;
  const rows = lanes.map(({ solver, visited, result, refusal }) => {
    const length = result ? lengthOf(result) : refusal ? 'cannot run here' : '…';
    const cells = [number(visited), length].map((text) => create('td', text));
    return create('tr', create('th', solver.name), ...cells);
  });
  replaceIfChanged(find('#score-rows', HTMLElement), rows);
}

function replaceIfChanged(parent: HTMLElement, children: HTMLElement[]): void {
  if (parent.textContent !== children.map(({ textContent }) => textContent).join(''))
    parent.replaceChildren(...children);
}
