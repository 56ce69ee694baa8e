// Movement rules written out plainly: a unit is a list of cells, and a state a small object.
import fc from 'fast-check';
import { allCells, at, key, puzzlesFor, seededRandom } from './worlds.js';

/** Clockwise, an eighth of a turn apart. */
const COMPASS = Object.entries({
  north: [-1, 0],
  northeast: [-1, 1],
  east: [0, 1],
  southeast: [1, 1],
  south: [1, 0],
  southwest: [1, -1],
  west: [0, -1],
  northwest: [-1, -1],
});
const angleOf = (direction) => COMPASS.findIndex(([name]) => name === direction);

export function modelOf(world, rules) {
  const { grid, diagonal } = world;
  const { unitSize = 1, wrap, blocked = [], portals = [], oneWay = [], turnCost = 0 } = rules;
  const isShaped = grid.shape !== 'square' || grid.levels > 1;
  const shift = ({ row, col }, down, across) =>
    at(
      wrap && wrap !== 'horizontal' && grid.rows > 1
        ? (row + down + grid.rows) % grid.rows
        : row + down,
      wrap && wrap !== 'vertical' && grid.cols > 1
        ? (col + across + grid.cols) % grid.cols
        : col + across,
    );
  const unit = unitSize.rows ? unitSize : { rows: unitSize, cols: unitSize };
  const square = allCells(unit);
  const costOf = (cell) => rules.costs?.[world.weight(cell)] ?? world.weight(cell);
  const isBlocked = (cell) =>
    blocked.some((other) => key(other) === key(cell)) ||
    (world.isOpen(cell) && costOf(cell) === Infinity);
  const weightUnder = (cell) =>
    Math.max(
      ...square.map(({ row, col }) => costOf(shift(cell, row, col))).filter(Number.isFinite),
    );
  const fits = (cell) =>
    unit.rows <= grid.rows &&
    unit.cols <= grid.cols &&
    square.every(({ row, col }) => {
      const part = shift(cell, row, col);
      return (
        world.isOpen(part) &&
        (row === 0 || world.joined(part, shift(part, -1, 0))) &&
        (col === 0 || world.joined(part, shift(part, 0, -1)))
      );
    });
  const isClear = (cell) =>
    fits(cell) && !square.some(({ row, col }) => isBlocked(shift(cell, row, col)));
  const canStep = (cell, down, across) =>
    fits(shift(cell, down, across)) &&
    square.every(({ row, col }) => {
      const leads = !square.some((it) => it.row === row + down && it.col === col + across);
      const [part, next] = [shift(cell, row, col), shift(cell, row + down, col + across)];
      return world.joined(part, next) && !(leads && isBlocked(next));
    });
  const canMove = (cell, down, across) => {
    if (down === 0 || across === 0) return canStep(cell, down, across);
    if (!diagonal) return false;
    const ways =
      Number(canStep(cell, down, 0) && canStep(shift(cell, down, 0), 0, across)) +
      Number(canStep(cell, 0, across) && canStep(shift(cell, 0, across), down, 0));
    if (diagonal === 'squeeze' && grid.kind === 'tiles' && isClear(shift(cell, down, across)))
      return true;
    return ways >= (diagonal === 'no-cutting' ? 2 : 1);
  };
  const moves = ({ cell, facing }) => {
    const allowed = oneWay
      .filter((entry) => key(entry.cell) === key(cell))
      .map(({ direction }) => direction);
    const steps = (isShaped ? [] : COMPASS).flatMap(([name, [down, across]], angle) => {
      if ((allowed.length > 0 && !allowed.includes(name)) || !canMove(cell, down, across))
        return [];
      const to = shift(cell, down, across);
      const eighths = facing < 0 ? 0 : Math.min((angle - facing + 8) % 8, (facing - angle + 8) % 8);
      const cost = Math.hypot(down, across) * weightUnder(to) + (turnCost * eighths) / 2;
      return [{ cell: to, facing: turnCost ? angle : -1, cost }];
    });
    const sides = isShaped
      ? grid
          .neighbors(cell)
          .filter(isClear)
          .map((to) => ({ cell: to, facing, cost: costOf(to) }))
      : [];
    const jumps = portals
      .filter(({ from, to }) => key(from) === key(cell) && allowed.length === 0 && isClear(to))
      .map(({ to, cost = 1 }) => ({ cell: to, facing, cost }));
    return [...steps, ...sides, ...jumps];
  };
  return { fits, moves, facing: turnCost ? angleOf(rules.heading) : -1 };
}

/** The least cost of each cell with all the via cells behind it, by relaxing moves until none improves. */
export function ruledCosts(world, rules, starts) {
  const { moves, facing } = modelOf(world, rules);
  const known = new Map();
  const costs = new Map();
  const queue = starts.map((cell) => ({
    cell,
    facing,
    left: (rules.via ?? []).map(key),
    total: 0,
  }));
  for (const state of queue) {
    let { left } = state;
    if (rules.viaOrder === 'best') left = left.filter((stop) => stop !== key(state.cell));
    while (left[0] === key(state.cell)) left = left.slice(1);
    const name = `${key(state.cell)} ${state.facing} ${left.join(' ')}`;
    if (state.total >= (known.get(name) ?? Infinity) - 1e-12) continue;
    known.set(name, state.total);
    if (left.length === 0)
      costs.set(key(state.cell), Math.min(state.total, costs.get(key(state.cell)) ?? Infinity));
    for (const move of moves(state)) queue.push({ ...move, left, total: state.total + move.cost });
  }
  return costs;
}

/** The least that a list of cells can cost, or Infinity if it is not legal. */
export function ruledWalk(world, rules, path) {
  const { moves, facing } = modelOf(world, rules);
  const [first, ...rest] = path;
  let states = [{ cell: first, facing, total: 0 }];
  for (const cell of rest) {
    const next = states
      .flatMap((state) => moves(state).map((move) => ({ ...move, total: state.total + move.cost })))
      .filter((move) => key(move.cell) === key(cell))
      .sort((a, b) => b.total - a.total);
    states = [...new Map(next.map((state) => [state.facing, state])).values()];
  }
  return Math.min(...states.map(({ total }) => total));
}

/** Puzzles under some of the named rules, with starts where the unit fits. */
export function ruledPuzzles(
  names,
  abilities = { weights: true, diagonals: true },
  options = { side: 7, ends: 2 },
) {
  return fc
    .tuple(puzzlesFor(abilities, options), fc.subarray(names, { minLength: 1 }))
    .map(([puzzle, chosen]) => {
      const random = seededRandom(puzzle.recipe.seed + 2);
      const pick = (items) => items[Math.floor(random() * items.length)];
      const open = allCells(puzzle.grid).filter(puzzle.isOpen);
      const some = (make) => Array.from({ length: pick([1, 2, 3]) }, make);
      const direction = () =>
        pick(COMPASS.filter((_, angle) => puzzle.diagonal || angle % 2 === 0))[0];
      const all = {
        unitSize: { unitSize: pick([2, 2, 3, { rows: 1, cols: 2 }, { rows: 3, cols: 2 }]) },
        costs: {
          costs:
            abilities.weights &&
            Object.fromEntries(
              some(() => [puzzle.weight(pick(open)), pick([0, 0.5, 1, 7, Infinity])]),
            ),
        },
        wrap: {
          wrap: puzzle.grid.kind === 'tiles' && pick([true, true, 'horizontal', 'vertical']),
        },
        blocked: { blocked: some(() => pick(open)) },
        portals: {
          portals: some(() => ({
            from: pick(open),
            to: pick(open),
            cost: abilities.weights ? pick([0, 1, 2.5]) : 1,
          })),
        },
        oneWay: { oneWay: some(() => ({ cell: pick(open), direction: direction() })) },
        turnCost: { turnCost: pick([0.5, 1, 3, 1000]), heading: pick([undefined, direction()]) },
        via: { via: some(() => pick(open)), viaOrder: pick(['given', 'best']) },
      };
      const rules = Object.assign({}, ...chosen.map((name) => all[name]));
      const places = open.filter(modelOf(puzzle, rules).fits);
      const goal = puzzle.goal.map((cell) => (random() < 0.8 && pick(places)) || cell);
      return { ...puzzle, rules, start: puzzle.start.map(() => pick(places)), goal };
    })
    .filter(({ start }) => start[0] !== undefined);
}
