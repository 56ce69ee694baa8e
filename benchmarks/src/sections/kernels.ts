import {
  Bench,
  borrowKernel,
  patchesOf,
  prunePatch,
  scalarKernel,
  storageOf,
} from '@mazeworks/core/internal';
import { FAMILIES } from '../mazes.js';
import { sideBySide, timed } from '../measure.js';
import { printDuels } from '../print.js';

/** The same packing and the same number of passes, by each kernel. */
export function kernels(): void {
  const simd = borrowKernel(Bench.Bytes);
  if (!simd) throw new Error('this engine has no WebAssembly SIMD');
  const scalar = { ...scalarKernel(Bench.Bytes), worthwhileShare: simd.worthwhileShare };
  const times = Object.values(FAMILIES).map((make) => {
    const grid = storageOf(make(2048).grid);
    const patches = [...patchesOf({ from: 0, to: grid.rows }, grid.cols)];
    const trials = [simd, scalar].map(
      (kernel) => () =>
        timed(() => patches.map((patch) => prunePatch(kernel, 0, grid, patch, []))).ms,
    );
    return sideBySide(trials, 15);
  });
  const title = 'Packing and pruning 2048² cells: ms, SIMD / TypeScript';
  printDuels(title, Object.keys(FAMILIES), [{ name: 'kernel', times }]);
}
