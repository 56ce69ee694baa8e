import { auto } from './auto.js';
import { bfs } from './bfs.js';

/** Every solver by name. */
export const solvers = { auto, bfs } as const;

export type SolverName = keyof typeof solvers;
