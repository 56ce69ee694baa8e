import { Choice } from '../engines/choice.js';
import { aStar } from '../engines/general/engines.js';
import { REPAIRING, Repairing } from '../engines/general/repairing.js';
import { ENGINES } from '../engines/table.js';
import { MazeError } from '../errors/maze-error.js';
import { anyStorageOf, type Grid } from '../grid/grid.js';
import { editsSince, startJournal } from '../grid/journal.js';
import { runToEnd } from '../search/answer.js';
import { Attempts } from '../search/attempts.js';
import { deadlineOf, STEPS_IN_A_TURN, type TimeLimit } from '../search/deadline.js';
import type { CostTree } from '../search/engine.js';
import type { LastingQuestion } from '../search/lasting-question.js';
import { assertNotAborted, type Limits } from '../search/limits.js';
import type { Problem } from '../search/problem.js';
import { type Cell, checkedIndexOf } from '../topology/cell.js';

/** What the distance field and the flow field share. Once the grid is edited, reading one throws `grid-changed` until it is updated. */
export interface Field {
  /** The name of the engine that made it. */
  readonly engine: string;
  /** Repairs what the edits have touched. False if the time ran out first, and then the next call goes on. */
  update(limit?: TimeLimit): boolean;
}

export interface FieldOptions extends Limits {
  /** Leaves the making of the field to `update`, which can be sliced. */
  readonly lazy?: boolean;
}

/** A repair gives way to a new search once it has taken this share of the time of one. */
const REPAIR_SHARE = 0.15;
/** In nanoseconds: a step of a repair, and a visit of an engine that works in bulk. */
const STEP_TIME = 300;
const BULK_VISIT_TIME = 10;
const FEWEST_STEPS = 256;
/** A touched cell is checked, and then takes an offer. */
const STEPS_AN_EDIT = 18;
/** Past this ratio of the greatest weight to the least, a move may vanish in the rounding of a sum. */
const WIDEST_WEIGHTS = 2 ** 16;

/** The cheapest ways between a problem's starts and every cell, which the distance field and the flow field both read. */
export class CostField {
  engine = REPAIRING;
  readonly #grid: Grid;
  readonly #question: LastingQuestion;
  /** It ends only the first search. */
  #signal: Limits['signal'];
  /** The grid's, as of the tree or of the work under way. */
  #revision = -1;
  #making: Attempts | undefined;
  #made: CostTree | undefined;
  #mayRepair = false;
  #repairing: Repairing | undefined;
  /** The steps that a repair may take, and those that this one has left. */
  #allowance = 0;
  #stepsLeft = 0;
  /** Since it was last up to date. Each doubles the allowance, or sliced work could begin again for ever. */
  #searches = 0;

  /** The question has no goals, and one of the two fields as its purpose. */
  constructor(question: LastingQuestion, options: FieldOptions = {}) {
    const { grid, rules } = question.question;
    const signal = (this.#signal = options.signal);
    this.#grid = grid;
    this.#question = question;
    startJournal(anyStorageOf(grid));
    assertNotAborted(signal);
    if (options.lazy) return;
    this.#revision = grid.revision;
    const problem = question.problemOn(grid);
    const search = runToEnd(searchOf(problem), () => {
      assertNotAborted(signal);
    });
    this.#keep(search);
    // Under these rules the tree reads the grid, so the first update searches a copy.
    this.#mayRepair = takesBase(problem) && !(rules.blocked ?? rules.costs ?? rules.unitSize);
    this.#settle();
  }

  get starts(): readonly Cell[] {
    return this.#question.question.starts;
  }

  get tree(): CostTree {
    if (this.#isCurrent()) return (this.#repairing ?? this.#made) as CostTree;
    const cause =
      this.#revision === this.#grid.revision || this.#revision < 0
        ? 'the field is not finished'
        : 'the grid was edited after its field was made';
    throw new MazeError('grid-changed', `${cause}: call update() until it gives true`);
  }

  /** Infinity where there is no way. */
  costAt(cell: Cell): number {
    return this.tree.costOf(checkedIndexOf(this.#grid, cell));
  }

  update(limit: TimeLimit = {}): boolean {
    const isLate = deadlineOf('update', limit);
    while (!this.#isCurrent()) {
      assertNotAborted(this.#signal);
      this.#work();
      if (isLate() && !this.#isCurrent()) return false;
    }
    this.#settle();
    return true;
  }

  #isCurrent(): boolean {
    const isAtRest = !this.#making && this.#repairing?.search.isDone !== false;
    return isAtRest && this.#revision === this.#grid.revision;
  }

  #settle(): void {
    this.#signal = undefined;
    this.#searches = 0;
    this.#stepsLeft = this.#allowance;
  }

  #work(): void {
    if (!this.#making && this.#revision !== this.#grid.revision) this.#followEdits();
    const search = this.#repairing?.search;
    if (this.#making) {
      this.#making.advance(STEPS_IN_A_TURN);
      if (this.#making.status !== 'running') this.#keep(this.#making);
    } else if (search) {
      this.#stepsLeft -= search.advance(STEPS_IN_A_TURN);
      if (!this.#made) this.#allowance = Math.max(FEWEST_STEPS, REPAIR_SHARE * search.held);
      if (this.#stepsLeft < 0 && !search.isDone) this.#searchAgain();
    }
  }

  #followEdits(): void {
    const edited = this.#mayRepair && editsSince(anyStorageOf(this.#grid), this.#revision);
    if (!edited || STEPS_AN_EDIT * edited.length > this.#stepsLeft) {
      this.#searchAgain();
      return;
    }
    const problem = this.#question.problemOn(this.#grid);
    this.#repairing ??= new Repairing(problem, undefined, this.#made);
    this.#repairing.follow(problem, edited);
    this.#revision = this.#grid.revision;
  }

  /** An engine searches a copy of the grid, so that edits cannot disturb it. */
  #searchAgain(): void {
    const problem = this.#question.problemOn(this.#grid);
    this.#revision = this.#grid.revision;
    this.#made = this.#repairing = undefined;
    this.#mayRepair = true;
    this.#searches++;
    if (takesBase(problem)) {
      this.#making = searchOf(this.#question.problemOn(this.#grid.clone()));
    } else {
      this.#repairing = new Repairing(problem);
      this.#stepsLeft = Infinity;
      this.engine = REPAIRING;
    }
  }

  #keep(search: Attempts): void {
    const { visitTime = BULK_VISIT_TIME } = ENGINES.find((it) => it.name === search.engine) ?? {};
    this.engine = search.engine;
    this.#making = undefined;
    this.#made = search.costTree();
    const steps = (REPAIR_SHARE * search.visited * visitTime) / STEP_TIME;
    this.#allowance = Math.max(FEWEST_STEPS, steps);
    this.#stepsLeft = this.#allowance * 2 ** this.#searches;
  }
}

function searchOf(problem: Problem): Attempts {
  const search = new Attempts(problem, aStar, () => new Choice(ENGINES, problem));
  search.skipSteps();
  return search;
}

/** Whether a repair can go by an engine's costs alone, and find each parent as a cheaper neighbour. A range must not copy the grid. */
function takesBase({ grid, rules, starts, maxCost }: Problem): boolean {
  const { least = 1, most = 1 } = anyStorageOf(grid).weights ?? {};
  const weights = [least, most, ...(rules.costs?.values() ?? [])].filter((it) => it < Infinity);
  const isNarrow = weights.every((a) => a > 0 && weights.every((b) => b <= WIDEST_WEIGHTS * a));
  return (
    isNarrow && starts.length > 0 && maxCost === Infinity && !(rules.portals ?? rules.turnCost)
  );
}
