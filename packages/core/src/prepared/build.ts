// Chooses the parts of an index, and builds them within a budget.
import { anyStorageOf, type Grid } from '../grid/grid.js';
import type { GridStorage } from '../grid/storage.js';
import { checkWeightsSummable } from '../grid/weights.js';
import type { DiagonalRule } from '../rules/diagonal.js';
import { spaceUnder } from '../rules/table.js';
import type { GridSpace } from '../space/grid-space.js';
import { Bit } from '../topology/square.js';
import { Budget, type Building, OverBudget } from './budget.js';
import { contract, type HierarchyTables } from './hierarchy/contraction.js';
import { QUERY_BYTES_A_NODE } from './hierarchy/hierarchy.js';
import { buildLabels, type LabelTables } from './hierarchy/labels.js';
import type { ByWay } from './hierarchy/shrinking-graph.js';
import { buildCorridors, type CorridorTables } from './overlays/corridor-tables.js';
import { Corridors } from './overlays/corridors.js';
import type { Landmarks } from '../engines/best-first/landmarks.js';
import { buildLandmarks } from './landmarks.js';
import { isSlowerThanSearch } from './trial.js';
import type { Overlay } from './overlays/overlay.js';
import {
  buildSubgoals,
  isSubgoal,
  LONGEST_SIDE_FOR_SUBGOALS,
  Subgoals,
  type SubgoalTables,
} from './overlays/subgoals.js';

export type OverlayTables = CorridorTables | SubgoalTables;

/** All that an index stores. One that only searches has none of it. */
export type IndexTables = HierarchyParts | Landmarks;

interface HierarchyParts {
  readonly overlay: OverlayTables;
  readonly hierarchy: HierarchyTables;
  readonly labels: ByWay<LabelTables>;
}

/** Past this, more labels add more to the preparation than they take from a query. */
const LABEL_BYTES = { fixed: 16e6, aCell: 32 };
/** Where so great a share of the open cells are nodes, contraction takes minutes past these sizes. */
const DENSE_JUNCTIONS = { share: 0.5, mostMoves: 3e5 };
const DENSE_SUBGOALS = { share: 0.1, mostStraight: 1.2e5, mostDiagonal: 3e4 };
/** However sparse, a larger graph takes minutes too. */
const MOST_NODES = 1.2e6;

export function overlayOf(grid: Grid, rule: DiagonalRule | false, tables: OverlayTables): Overlay {
  const storage = anyStorageOf(grid);
  return 'clearances' in tables
    ? new Subgoals(storage, rule !== false, tables)
    : new Corridors(
        storage,
        spaceUnder(grid, { diagonal: rule || undefined }),
        rule !== false,
        tables,
      );
}

/** Undefined where neither form can be had. */
export function* buildTables(
  grid: Grid,
  rule: DiagonalRule | false,
  maxMemory: number,
): Building<IndexTables | undefined> {
  const parts = yield* buildHierarchy(grid, rule, maxMemory);
  if (parts && 'clearances' in parts.overlay) {
    const overlay = overlayOf(grid, rule, parts.overlay);
    if (!(yield* isSlowerThanSearch(grid, rule, overlay, parts.hierarchy.ranks, parts.labels[0])))
      return parts;
  } else if (parts) return parts;
  return (yield* buildLandmarks(grid, rule ? { diagonal: rule } : {}, maxMemory)) ?? parts;
}

/** Undefined where no hierarchy pays, or none fits. */
function* buildHierarchy(
  grid: Grid,
  rule: DiagonalRule | false,
  maxMemory: number,
): Building<HierarchyParts | undefined> {
  const storage = anyStorageOf(grid);
  const { cells, weights } = storage;
  const space = spaceUnder(grid, { diagonal: rule || undefined });
  const budget = new Budget(maxMemory);
  if (weights) checkWeightsSummable(storage, weights);
  const hasSubgoals =
    grid.kind === 'tiles' &&
    !storage.shaped &&
    !weights &&
    (!rule || rule === 'no-cutting') &&
    Math.max(grid.rows, grid.cols) < LONGEST_SIDE_FOR_SUBGOALS;
  const census = yield* within(0, 0.05, takeCensus(storage, space, hasSubgoals));
  const usesSubgoals = hasSubgoals && census.subgoals < census.junctions;
  const isDense = usesSubgoals
    ? census.subgoals >
      Math.max(
        DENSE_SUBGOALS.share * census.open,
        DENSE_SUBGOALS[rule ? 'mostDiagonal' : 'mostStraight'],
      )
    : census.junctions > DENSE_JUNCTIONS.share * census.open &&
      census.moves > DENSE_JUNCTIONS.mostMoves;
  if (isDense) return undefined;
  try {
    const tables = yield* within<OverlayTables>(
      0.05,
      0.2,
      usesSubgoals
        ? buildSubgoals(storage, census.subgoals, budget)
        : buildCorridors(storage, space, rule !== false, budget),
    );
    const overlay = overlayOf(grid, rule, tables);
    if (overlay.nodeCount > MOST_NODES) return undefined;
    const hierarchy = yield* within(0.2, 0.7, contract(overlay, !weights, budget));
    budget.left -= QUERY_BYTES_A_NODE * overlay.nodeCount;
    const labelBytes = LABEL_BYTES.fixed + LABEL_BYTES.aCell * cells.length;
    const labels = yield* within(0.7, 1, buildLabels(hierarchy, labelBytes, budget));
    return { overlay: tables, hierarchy, labels };
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

type Census = Record<'open' | 'moves' | 'junctions' | 'subgoals', number>;

function* takeCensus(grid: GridStorage, space: GridSpace, hasSubgoals: boolean): Building<Census> {
  const { cells } = grid;
  const census = { open: 0, moves: 0, junctions: 0, subgoals: 0 };
  const count = (from: number, to: number): void => {
    for (let cell = from; cell < to; cell++) {
      if (cells[cell] & Bit.Solid) continue;
      let moves = 0;
      for (let open = space.exitsOf(cell); open !== 0; open &= open - 1) moves++;
      census.open++;
      census.moves += moves;
      if (moves > 2) census.junctions++;
      if (hasSubgoals && isSubgoal(grid, cell)) census.subgoals++;
    }
  };
  for (let from = 0; from < cells.length; from += 2 ** 15) {
    count(from, Math.min(cells.length, from + 2 ** 15));
    yield from / cells.length;
  }
  return census;
}

/** Makes a stage's progress part of the whole. */
function* within<Result>(from: number, to: number, stage: Building<Result>): Building<Result> {
  let piece = stage.next();
  for (; !piece.done; piece = stage.next()) yield from + (to - from) * piece.value;
  return piece.value;
}
