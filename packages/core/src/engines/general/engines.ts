// The rows of the general search. They are the definition of each algorithm, and answer what no tuned engine takes.
import type { Engine, EngineState } from '../../search/engine.js';
import type { Feature, Problem } from '../../search/problem.js';
import { GeneralSearch, type Leg, type Order } from './general-search.js';
import { Tour } from './tour.js';

/** The features under which every move costs 1. */
const EVEN_COSTS: readonly Feature[] = [
  'shape',
  'thinWalls',
  'wrap',
  'blocked',
  'unitSize',
  'oneWay',
  'portals',
  'via',
  'severalEnds',
  'noGoal',
  'barredGoals',
  'heuristic',
  'explain',
];

/** In nanoseconds. It has no array as large as the grid to make. */
const SET_UP = 8000;

export function beginGeneral(problem: Problem, order: Order, lastLeg?: Leg): EngineState {
  const { via } = problem.rules;
  return via ? new Tour(problem, via, order, lastLeg) : new GeneralSearch(problem, order, lastLeg);
}

/** A state has a node, perhaps a cost, and under some features a parent or a count of moves. */
function bytesWith(costBytes: number): Engine['bytesPerCell'] {
  return (features) => {
    const has = (feature: Feature): number => Number(features.includes(feature));
    const bytes = 1 + costBytes + 4 * (has('portals') | has('turnCost')) + 8 * has('freeGround');
    return has('turnCost') ? bytes * (4 << has('diagonal')) : bytes;
  };
}

export const breadthFirst: Engine = {
  name: 'breadth-first',
  features: [...EVEN_COSTS, 'maxCost', 'distanceField', 'flowField'],
  solvers: ['auto', 'bfs', 'dijkstra'],
  bytesPerCell: /* @__PURE__ */ bytesWith(0),
  estimate: (_, forecast) => SET_UP + forecast.blindTime(90),
  visitTime: 90,
  begin: (problem) => beginGeneral(problem, 'moves'),
};

export const uniformCost: Engine = {
  name: 'dijkstra',
  features: 'all',
  solvers: ['dijkstra'],
  bytesPerCell: /* @__PURE__ */ bytesWith(8),
  estimate: (_, forecast) => SET_UP + forecast.blindTime(220),
  visitTime: 220,
  begin: (problem) => beginGeneral(problem, 'cost'),
};

export const aStar: Engine = {
  name: 'a-star',
  features: 'all',
  solvers: ['auto', 'astar'],
  bytesPerCell: /* @__PURE__ */ bytesWith(8),
  estimate: (_, forecast) => SET_UP + forecast.guidedTime(270),
  visitTime: 270,
  begin: (problem) => beginGeneral(problem, 'total'),
};

export const greedyBestFirst: Engine = {
  name: 'greedy',
  features: [...EVEN_COSTS, 'diagonal', 'cut-corners', 'squeeze'],
  solvers: ['greedy'],
  bytesPerCell: /* @__PURE__ */ bytesWith(8),
  begin: (problem) => beginGeneral(problem, 'estimate'),
};
