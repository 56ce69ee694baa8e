import { Mark, MarkingSearch } from './marking-search.js';

/** A search that walks from cell to cell, and tries the next start when one is exhausted. */
export abstract class Walker extends MarkingSearch {
  /** Whether the next step enters a start. */
  protected atRest = true;
  #nextStart = 0;

  protected enterStart(): void {
    this.atRest = false;
    this.#enter(this.starts[this.#nextStart], Mark.Start);
  }

  /** Steps into a cell that has not been reached. */
  protected goOn(heading: number): void {
    this.#enter(this.topology.next(this.cell, heading), heading + 1);
  }

  /** Undoes a move on `heading`: by default, the one that first reached this cell. */
  protected goBack(heading = (this.marks[this.cell] & Mark.Arrival) - 1): void {
    this.cell = this.topology.next(this.cell, heading ^ 2);
    this.action = 'backtrack';
  }

  protected get isAtStart(): boolean {
    return (this.marks[this.cell] & Mark.Arrival) === Mark.Start;
  }

  protected abandonStart(): void {
    const { starts, marks } = this;
    this.atRest = true;
    while (this.#nextStart < starts.length && marks[starts[this.#nextStart]] & Mark.Arrival)
      this.#nextStart++;
    if (this.#nextStart === starts.length) this.status = 'unreachable';
  }

  #enter(cell: number, arrival: number): void {
    this.mark(cell, arrival);
    this.cell = cell;
    this.action = 'visit';
    this.visited++;
  }
}
