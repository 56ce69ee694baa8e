import type { Grid } from '../grid/grid.js';
import { checkRequest, type Request, type SolveOptions } from '../search/request.js';
import type { SolveResult } from '../search/result.js';
import { Search } from '../search/search.js';
import { auto } from './auto.js';
import { answer, beginRequest } from './begin.js';

export function beginSearch(request: Request): Search {
  const { solver = auto } = request;
  return new Search(request, solver.name, beginRequest(request, solver));
}

/** Sets up a search to take step by step. */
export function search(grid: Grid, options: SolveOptions): Search {
  return beginSearch(checkRequest('search', grid, options));
}

/** Finds a path from a start to a goal. */
export function solve(grid: Grid, options: SolveOptions): SolveResult {
  return answer(checkRequest('solve', grid, options), auto);
}
