import { DisjointSets } from '@mazeworks/core/internal/collections';
import { signX, signY } from './corners.js';
import { type FloorPlan, Portal, Run } from './floor-plan.js';
import { cellTowards, type Place } from './place.js';

/** Labelling this many runs takes about as long as a search takes to go round one corner. */
const RUNS_PER_VISIT = 64;

/** The connected parts of a floor plan, labelled when they are first asked for after an edit. */
export class Regions {
  readonly #plan: FloorPlan;
  #sets = new DisjointSets(0);
  #version = 0;

  constructor(plan: FloorPlan) {
    this.#plan = plan;
  }

  /** After so many visits a search should ask whether its ends are joined. A short one then never pays for labels. */
  get patience(): number {
    const { version, runs } = this.#plan;
    return this.#version === version ? 1 : Math.ceil(runs.data.length / Run.Size / RUNS_PER_VISIT);
  }

  of({ x, y, sectors }: Place): number {
    const quadrant = 31 - Math.clz32(sectors & -sectors);
    return this.ofCell(cellTowards(x, signX(quadrant)), cellTowards(y, signY(quadrant)));
  }

  /** The cell must be open. */
  ofCell(col: number, row: number): number {
    if (this.#version !== this.#plan.version) this.#label();
    return this.#sets.find(numberOf(this.#plan.runAt(col, row)));
  }

  #label(): void {
    const { runs, portals, rows, version } = this.#plan;
    const { data, starts, ends } = portals;
    const sets = (this.#sets = new DisjointSets(numberOf(runs.data.length)));
    for (let y = 1; y < rows; y++)
      for (let at = starts[y]; at < ends[y]; at += Portal.Size)
        sets.union(numberOf(data[at + Portal.RunAbove]), numberOf(data[at + Portal.RunBelow]));
    this.#version = version;
  }
}

function numberOf(run: number): number {
  return (run / Run.Size) | 0;
}
