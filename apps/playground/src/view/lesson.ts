// The panel that says why: pseudocode, the reason for the last step, and the solver's list of cells.
import type { SearchNode } from '@mazeworks/core';
import { DEMO_TABLE, rulesLeftOut } from '../demos/table.js';
import { create, find, replaceIfChanged, setText } from '../dom.js';
import { isAt } from '../model/cells.js';
import { type Lane, MOST_LISTED } from '../model/lane.js';
import { labelOf } from '../model/labels.js';
import type { Moment } from '../model/lessons.js';
import type { Session } from '../model/session.js';
import type { Settings } from '../model/settings.js';
import { costsOf, number, place } from './words.js';

const ROWS = 8;

/** While a maze is made or a run catches up, no line is current and no cell is listed. */
export function showLesson({ carving, race, player, settings }: Session, lane: Lane): void {
  const { lesson } = lane;
  const hasLesson = !carving && !race.demo;
  const isCurrent = hasLesson && !lane.refusal && (!player.isBehind || player.isPlaying);
  const moment = isCurrent && momentOf(lane);
  const lineAt = (it: Moment): number => lesson.lines.findIndex((line) => line.includes(it));
  const current = moment && (lineAt(moment) < 0 ? lineAt('visit') : lineAt(moment));
  const lines = lesson.lines.map(([text], at) =>
    Object.assign(create('li', text), { ariaCurrent: at === current ? 'step' : null }),
  );
  find('#lesson', HTMLElement).hidden = !hasLesson;
  setText(find('#lesson summary', HTMLElement), `How ${lane.name} works`);
  replaceIfChanged(find('#code', HTMLElement), lines);
  setText(find('#why', HTMLElement), isCurrent ? reasonFor(lane) : carving ? '' : about(settings));
  showList(isCurrent ? lane : undefined);
}

function about(settings: Settings): string {
  if (settings.demo === 'none') return '';
  const unused = rulesLeftOut(settings).map(labelOf).join(' and ');
  return DEMO_TABLE[settings.demo].about + (unused && ` It leaves out ${unused}.`);
}

function momentOf(lane: Lane): Moment {
  const { result, last, lesson } = lane;
  if (result) return result.path ? 'found' : 'failed';
  if (!last) return 'begin';
  if (last.action !== 'visit') return last.action;
  if (!lesson.frontier) return lane.nodeAt(last.cell)?.parent ? 'visit' : 'round';
  if (lesson.frontier === 'listed')
    return lane.frontier(MOST_LISTED).some(newIn(lane)) ? 'add' : 'visit';
  const { row, col } = last.cell;
  const around = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({ row: row + down, col: col + across })),
  );
  const reached = [...around, ...(last.jumps ?? [])].filter((cell) => lane.maze.grid.isOpen(cell));
  return reached.flatMap((cell) => lane.nodeAt(cell) ?? []).some(newIn(lane)) ? 'add' : 'visit';
}

/** Tells whether the last step queued a node. */
function newIn({ last, lesson, listedBefore }: Lane): (node: SearchNode) => boolean {
  if (lesson.frontier !== 'listed')
    return ({ parent }) => !!parent && !!last && isAt(last.cell)(parent);
  const known = new Set(listedBefore.map((node) => JSON.stringify(node)));
  return (node) => known.size > 0 && !known.has(JSON.stringify(node));
}

function reasonFor(lane: Lane): string {
  const { last, lesson, listedBefore } = lane;
  if (!last) return '';
  const cell = place(last.cell) + (last.heading ? `, facing ${last.heading}` : '');
  const limit = lane.name === 'iddfs' ? ` The limit is ${lane.rounds - 1}.` : '';
  if (last.action === 'fill') return `Filled ${cell}, because it had at most one way out.`;
  if (lane.reason) {
    const known = last.action === 'mark' ? ' It has been here before, so it will turn round.' : '';
    return `${last.action === 'backtrack' ? 'Back at' : 'Went to'} ${cell}, because ${lane.reason}.${known}`;
  }
  if (!lesson.reason) return `It begins at ${cell}.`;
  if (last.action === 'backtrack')
    return `Back at ${cell}, because there was no new way on${limit && ' within the limit'}.${limit}`;
  const node =
    listedBefore.find((it) => isAt(last.cell)(it.cell) && it.heading === last.heading) ??
    lane.nodeAt(last.cell);
  const isLaterLeg = node && node.cost > 0;
  const reason =
    node?.parent !== null
      ? lesson.reason
      : isLaterLeg
        ? 'the next leg begins there'
        : 'the search begins there';
  return `Took ${cell}${node ? ` (${costsOf(node, lane)})` : ''}, because ${reason}.${limit}`;
}

function showList(lane: Lane | undefined): void {
  const { list, key } = lane?.lesson ?? {};
  const table = find('#frontier', HTMLTableElement);
  table.hidden = !list;
  if (!lane || !list) return;
  const nodes = lane.frontier(ROWS + 1);
  const isNew = newIn(lane);
  const columns = key === 'f' ? ['g', 'h', 'f'] : key === 'h' ? ['g', 'h'] : [key ?? 'Cost'];
  const rows = nodes.slice(0, ROWS).map((node) => {
    const { cell, parent, cost, estimate = 0, heading = '' } = node;
    const places = [
      `${cell.row},${cell.col} ${heading}`.trim(),
      parent ? `${parent.row},${parent.col}` : 'none',
    ];
    const values = [cost, estimate, cost + estimate].slice(0, columns.length).map(number);
    const row = create('tr', ...[...places, ...values].map((text) => create('td', text)));
    row.classList.toggle('new', isNew(node));
    return row;
  });
  const note =
    nodes.length === 0
      ? ', empty'
      : nodes.length > ROWS
        ? `, the next ${ROWS} to leave`
        : ', next to leave first';
  setText(find('caption', HTMLElement, table), list + note);
  replaceIfChanged(
    find('thead tr', HTMLElement, table),
    ['Cell', 'Parent', ...columns].map((text) => create('th', text)),
  );
  replaceIfChanged(find('tbody', HTMLElement, table), rows);
}
