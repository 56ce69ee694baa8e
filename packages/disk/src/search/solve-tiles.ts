import type { Cell, Path, SolveResult } from '@mazeworks/core';
import { cellAt, NOT_CLONEABLE } from '@mazeworks/core/internal';
import { finish } from '@mazeworks/core/internal/tiles';
import type { ScratchFile } from '@mazeworks/io/internal';
import type { Budget } from '../budget.js';
import { GraphStore } from '../graphs/graph-store.js';
import type { Watch, Work } from '../progress.js';
import type { Threads } from '../tiles/threads.js';
import { Labels } from './labels.js';
import { Reduction } from './reduction.js';
import { type Question, RegionSearch } from './region-search.js';
import { Route } from './route.js';

/** All that one question works with. */
export interface Job {
  readonly threads: Threads;
  readonly watch: Watch;
  readonly budget: Budget;
  /** A file that lives as long as the answer. */
  readonly newScratch: () => ScratchFile;
  /** Throws once those files are closed. */
  readonly assertLatest: () => void;
}

/** What is known of the maze from earlier questions, or from parts. */
export interface Known {
  readonly graphs: GraphStore;
  /** Nearly every region has been tried. */
  isWhole: boolean;
}

/** A search that reduces this share of the tiles on its way is better off with all of them reduced and joined. */
const LAZY_SHARE = 1 / 64;
const FEWEST_LAZY_TILES = 8;

export async function solveTiles(job: Job, known: Known, question: Question): Promise<SolveResult> {
  const { threads, watch, budget, newScratch } = job;
  const { tree } = threads.here;
  const { starts, goals, isWeighted } = question;
  const stores = { shared: known.graphs, own: new GraphStore(tree.root.id + 1, newScratch()) };
  const reduction = new Reduction(stores, threads, budget.mostEdges, [...starts, ...goals]);
  const mostLazy = Math.max(FEWEST_LAZY_TILES, LAZY_SHARE * tree.tiles.count);
  const isInVain = (): boolean => !known.isWhole && reduction.tilesReduced > mostLazy;

  // Near ends need only the tiles around them, so a first search reduces each tile as it comes to it.
  let search: RegionSearch;
  for (let isWhole = known.isWhole; ; isWhole = true) {
    if (isWhole) await reduction.complete([tree.root], watch);
    known.isWhole = isWhole;
    const labels = new Labels(tree, newScratch(), budget.labelBytes);
    search = new RegionSearch(reduction, threads, labels, budget.graphBytes, question);
    if (await search.run(watch, isInVain)) break;
  }

  const effort = { visited: reduction.cellsRead, solver: 'auto', engine: 'tiles' };
  if (search.goal < 0)
    return { status: 'unreachable', moves: null, cost: null, path: null, ...effort };

  let start = starts[0];
  function* trace(): Work<Route> {
    const legs = yield* search.legs();
    start = legs.at(0)?.from ?? search.goal;
    return yield* new Route(reduction, threads.here, newScratch()).fill(legs, search.cost);
  }
  // Only the path shows its number of moves under weights, and which of several starts it leaves from.
  let route = isWeighted || starts.length > 1 ? await watch.finish(trace()) : undefined;
  const { moves, cost } = route ?? { moves: search.cost, cost: search.cost };
  const path: Path & { toSend: symbol } = {
    toSend: NOT_CLONEABLE,
    length: moves + 1,
    start: cellAt(tree.size, start),
    end: cellAt(tree.size, search.goal),
    [Symbol.iterator](): Iterator<Cell> {
      job.assertLatest();
      route ??= finish(trace());
      return route.cellsFrom(tree.size, start, job.assertLatest)[Symbol.iterator]();
    },
  };
  return { status: 'found', moves, cost, path, ...effort };
}
