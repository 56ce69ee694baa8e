import { checkOptions, type OptionRules } from '../errors/options.js';
import * as is from '../errors/rules.js';
import { checkSize, type Size } from '../topology/cell.js';
import { anyStorageOf, BaseGrid, isShaped, SQUARES } from './base-grid.js';
import { floorPlanOf, type Layout, shapedStorage, shapedTiles } from './shaped.js';
import type { GridStorage } from './storage.js';
import { flagsOf, tilesOfMatrix } from './tiles.js';

export { anyStorageOf, isShaped, needsSquares, storageOf } from './base-grid.js';

const ANY_SHAPE: OptionRules = /* @__PURE__ */ (() => ({
  ...SQUARES,
  shape: is.anything,
  levels: is.anything,
}))();

/** A rectangle of cells and the ways between them. Searches only read it. */
// It adds only the making of other shapes than squares, which a small bundle does without. So every grid counts as one.
export class Grid extends BaseGrid {
  /** @internal */
  static fromStorage(storage: GridStorage): Grid {
    return new Grid(storage);
  }

  /** @internal */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof BaseGrid;
  }

  /** Tiles from rows of numbers. `wall` is the number that blocks; every other one is floor. */
  static override fromMatrix(
    matrix: readonly ArrayLike<number>[],
    options: Layout & { wall: number },
  ): Grid {
    const tiles = tilesOfMatrix(matrix, options);
    checkOptions('Grid.fromMatrix', options, ANY_SHAPE);
    return Grid.fromTiles({ ...tiles, shape: options.shape, levels: options.levels });
  }

  /** Tiles from one value a cell, row by row. Non-zero is open. */
  static override fromTiles(tiles: Size & Layout & { open: ArrayLike<number> }): Grid {
    checkSize(tiles);
    checkOptions('Grid.fromTiles', tiles, ANY_SHAPE);
    const plan = floorPlanOf(tiles);
    if (isShaped(plan)) return gridFrom(shapedTiles(plan, flagsOf(tiles)));
    return adopt(BaseGrid.fromTiles({ ...plan, open: tiles.open }));
  }

  /** Thin walls, all standing. */
  static override walled(size: Size & Layout): Grid {
    checkSize(size);
    checkOptions('Grid.walled', size, ANY_SHAPE);
    const plan = floorPlanOf(size);
    return isShaped(plan) ? gridFrom(shapedStorage(plan)) : adopt(BaseGrid.walled(plan));
  }

  override clone(): Grid {
    return adopt(super.clone());
  }
}

/** Wraps storage without copying or checking it. */
export function gridFrom(storage: GridStorage): Grid {
  return Grid.fromStorage(storage);
}

function adopt(grid: BaseGrid): Grid {
  return gridFrom(anyStorageOf(grid));
}
