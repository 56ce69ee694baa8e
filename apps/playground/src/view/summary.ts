import { create, find, replaceIfChanged } from '../dom.js';
import type { Fields } from '../jobs/fields.js';
import type { Moment } from '../model/lessons.js';
import type { Session } from '../model/session.js';
import { SMALLEST_MARKED_CELL } from './paint-marks.js';
import { lengthOf, number } from './words.js';

/** What the canvases can show now, by the name of its colour. */
function legendOf(
  { carving, race: { lanes, demo }, state, settings }: Session,
  { heat, flow }: Fields,
  cellSize: number,
): Record<string, string | false | undefined> {
  const current = 'Current cell';
  const { levels } = carving?.run.grid ?? state.maze.grid;
  const stairs = levels > 1 && '▲ Stairs to the next level, ▼ to the one before';
  if (carving) {
    return {
      uncarved: 'Not yet carved',
      start: !!carving.run.root && 'The first cell of the maze',
      frontier: settings.generator === 'hunt-and-kill' && 'The last scan',
      path: !!carving.last?.from && 'Random walk',
      current,
      stairs,
    };
  }
  if (demo) return demo.legend;
  const may = (moment: Moment): boolean =>
    lanes.some(({ lesson }) => lesson.lines.some((line) => line.includes(moment)));
  const zoom = cellSize < SMALLEST_MARKED_CELL ? ', once you zoom in' : '';
  return {
    visited: 'Visited',
    frontier: lanes.some(({ lesson }) => lesson.frontier) && 'Frontier',
    backtracked: may('backtrack') && 'Backed out of',
    filled: may('fill') && 'Filled',
    strokes: may('mark') && `A stroke for each walk through a passage${zoom}`,
    heavy: state.maze.grid.weighted && 'Costly to enter',
    heat: heat && `Distance from the start: 0 to ${number(heat.farthest)}`,
    flow: flow && `Arrows lead to the goal${zoom}`,
    current,
    path: 'Path',
    stairs,
  };
}

export function showLegend(session: Session, fields: Fields, cellSize: number): void {
  const items = Object.entries(legendOf(session, fields, cellSize)).flatMap(([name, text]) => {
    if (!text) return [];
    const swatch = create('i');
    swatch.className = name;
    swatch.style.setProperty('--swatch', `var(--${name})`);
    return create('li', swatch, text);
  });
  replaceIfChanged(find('#legend', HTMLElement), items);
}

export function showScores({ carving, race: { lanes, demo } }: Session): void {
  find('#scores', HTMLElement).hidden = !!(carving ?? demo) || lanes.length < 2;
  const rows = lanes.map(({ solver, visited, result, refusal }) => {
    const length = result ? lengthOf(result) : refusal ? 'cannot run here' : '…';
    const cells = [number(visited), length].map((text) => create('td', text));
    return create('tr', create('th', solver.name), ...cells);
  });
  replaceIfChanged(find('#score-rows', HTMLElement), rows);
}
