import { Choice } from '../engines/choice.js';
import { ENGINES, enginesOf } from '../engines/table.js';
import type { Engine } from '../search/engine.js';
import type { Solver } from '../search/solver.js';
import { solverWith } from '../search/strategy.js';
import { AUTO } from './descriptions.js';

/** On a small grid any engine takes microseconds, and it is worth more that steps and result agree. */
const FEWEST_CELLS_TO_CHOOSE = 1024;

export function autoAmong(engines: readonly Engine[]): Solver {
  return solverWith(AUTO, {
    engines: enginesOf('auto'),
    checksEnds: true,
    choice: {
      engines,
      applies: (problem) =>
        problem.grid.rows * problem.grid.cols >= FEWEST_CELLS_TO_CHOOSE && !problem.has('explain'),
      plan: (problem) => new Choice(engines, problem),
    },
  });
}

/** The default. It promises a shortest path, but not which one, nor the order of its steps. */
export const auto = /* @__PURE__ */ autoAmong(ENGINES);
