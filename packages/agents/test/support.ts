// The rules once more, plainly, on the test's own model of the maze.
import fc from 'fast-check';
import { allCells, at, key, puzzles, seededRandom } from '../../core/test/support/worlds.js';

export function movesOf({ joined }, cell) {
  const { row, col } = cell;
  const around = [at(row - 1, col), at(row, col + 1), at(row + 1, col), at(row, col - 1)];
  return [cell, ...around.filter((next) => joined(cell, next))];
}

export function isLegalStep(movesFrom, before, after) {
  const [from, to] = [before.map(key), after.map(key)];
  return (
    new Set(to).size === to.length &&
    before.every((cell, agent) => movesFrom(cell).map(key).includes(to[agent])) &&
    from.every((cell, agent) => cell === to[agent] || to[from.indexOf(to[agent])] !== cell)
  );
}

export function isLegalPlan(movesFrom, paths) {
  const placesAt = (time) => paths.map((path) => path[Math.min(time, path.length - 1)]);
  return Array.from({ length: Math.max(0, ...paths.map(({ length }) => length)) }).every(
    (_, time) => isLegalStep(movesFrom, placesAt(Math.max(0, time - 1)), placesAt(time)),
  );
}

/** Breadth-first search over the places of all agents. It gives the least makespan, or Infinity. */
export function leastMakespan(world, agents) {
  const nameOf = (cells) => cells.map(key).join(' ');
  const starts = agents.map(({ start }) => start);
  const reached = new Map([[nameOf(starts), [starts, 0]]]);
  for (const [cells, steps] of reached.values()) {
    const choices = cells.reduce(
      (all, cell) => all.flatMap((some) => movesOf(world, cell).map((next) => [...some, next])),
      [[]],
    );
    for (const next of choices)
      if (!reached.has(nameOf(next)) && isLegalStep((it) => movesOf(world, it), cells, next))
        reached.set(nameOf(next), [next, steps + 1]);
  }
  return reached.get(nameOf(agents.map(({ goal }) => goal)))?.[1] ?? Infinity;
}

export function randomAgents(cells, count, random) {
  const [starts, goals] = [0, 1].map(() =>
    cells.map((cell) => [random(), cell]).toSorted(([a], [b]) => a - b),
  );
  return starts.slice(0, count).map(([, start], agent) => ({ start, goal: goals[agent][1] }));
}

export function instances(side, most) {
  return fc.tuple(puzzles({ side }), fc.integer({ min: 1, max: most })).map(([world, count]) => {
    const cells = allCells(world.grid).filter(world.isOpen);
    return { world, agents: randomAgents(cells, count, seededRandom(world.recipe.seed)) };
  });
}
