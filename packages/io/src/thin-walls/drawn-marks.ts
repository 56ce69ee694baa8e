import type { Cell, Grid, Opening } from '@mazeworks/core';
import { cellAt, sameCell } from '@mazeworks/core/internal';
import { type Ends, markedOrStated } from '../ends/stated.js';
import type { Position } from '../parse-error.js';
import type { Source } from '../source.js';
import { noteArrows } from '../symbols/arrows.js';
import { assignLoneMarks, assignUsualMarks, unexplained } from '../symbols/marks.js';
import { Role, Roles } from '../symbols/roles.js';

/** Collects whatever stands in a drawing's cells and gaps, and lets the legend say which are ends. */
export class DrawnMarks {
  readonly #source: Source;
  readonly #places = new Map<string, { cells: Cell[]; at: Position }>();

  constructor(source: Source) {
    this.#source = source;
  }

  /** Notes the characters from `column` to before `end` that `strokes` calls marks. */
  add(
    isMark: (code: number) => boolean,
    line: number,
    [column, end]: [number, number],
    cell: Cell,
  ): void {
    const { body } = this.#source;
    const text = body.row(line).subarray(column, end);
    for (const code of new Set(text.filter(isMark))) {
      const symbol = body.characters.symbol(code);
      const at = body.position(line, column + text.indexOf(code));
      const place = this.#places.get(symbol) ?? { cells: [], at };
      this.#places.set(symbol, place);
      place.cells.push(cell);
    }
  }

  ends(grid: Grid, openings: readonly Opening[]): Ends {
    const source = this.#source;
    const census = [...this.#places].map(([symbol, { cells, at }], order) => ({
      symbol,
      count: cells.length,
      first: () => order,
      position: () => at,
    }));
    const roles = new Roles(census, source, false);
    assignUsualMarks(source, roles);
    const corners = [0, grid.rows * grid.cols - 1].map((cell) => cellAt(grid, cell));
    const usual = openings.length > 0 ? openings : corners;
    const bothEnds = assignLoneMarks(source, roles, ['X'], ({ symbol }) =>
      (this.#places.get(symbol)?.cells ?? []).every((it) => usual.some((at) => sameCell(at, it))),
    );
    roles.assign(['X'], Role.Floor);
    if (roles.undecided.length > 0)
      throw unexplained(roles, (symbols) => [
        { open: (source.options.open ?? '') + symbols.join('') },
      ]);

    noteArrows(source, roles.arrows, (arrow) => this.#places.get(arrow)?.cells ?? []);
    const cellsOf = (role: Role): Cell[] =>
      [...roles.with(role), ...roles.with(Role.BothEnds)]
        .flatMap((symbol) => this.#places.get(symbol)?.cells ?? [])
        .sort((a, b) => a.row - b.row || a.col - b.col);
    const pair = this.#places.get(bothEnds ?? '')?.cells;
    const marked = pair
      ? { starts: [pair[0]], goals: [pair[1]] }
      : { starts: cellsOf(Role.Start), goals: cellsOf(Role.Goal) };
    return markedOrStated(source, grid, marked);
  }
}
