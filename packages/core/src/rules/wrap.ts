import { MazeError } from '../errors/maze-error.js';
import * as is from '../errors/rules.js';
import { wrapped } from '../space/heuristics.js';
import { Heading } from '../topology/square.js';
import { Topology } from '../topology/topology.js';
import type { MovementRule } from './rule.js';

export interface WrapOptions {
  /** Joins opposite edges of a tile grid. `horizontal` joins only the left and the right. */
  readonly wrap?: boolean | 'horizontal' | 'vertical';
}

export const wrap: MovementRule<WrapOptions, Topology> = {
  options: { wrap: /* @__PURE__ */ is.oneOf([true, false, 'horizontal', 'vertical']) },
  read({ wrap: axis }, grid) {
    if (grid.kind === 'walls')
      throw new MazeError('unsupported', 'wrap needs tiles: thin walls close a grid all round');
    const wrapsRows = axis !== 'horizontal' && grid.rows > 1;
    return new Topology(grid, undefined, wrapsRows, axis !== 'vertical' && grid.cols > 1);
  },
  apply(space, torus) {
    const { exitsOf, fits, stateCount } = space;
    const { cols } = torus;
    return {
      ...space,
      topology: torus,
      distanceTo: (targets, heuristic) => wrapped(torus, space.distanceTo(targets, heuristic)),
      undo: (cell, heading) => torus.next(cell, heading ^ 2),
      exitsOf(cell) {
        if (cell >= cols && cell < stateCount - cols && (cell + 1) % cols > 1) return exitsOf(cell);
        let exits = 0;
        for (let heading = 0; heading <= Heading.West; heading++) {
          const next = torus.neighbor(cell, heading);
          if (next >= 0 && fits(next)) exits |= 1 << heading;
        }
        return exits;
      },
    };
  },
};
