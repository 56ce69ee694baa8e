// For many ends, or without WebAssembly: prunes the short dead ends, and searches the rest plainly.
import { storageOf } from '../../grid/grid.js';
import type { CompactPath } from '../../search/path.js';
import { withoutReuse } from '../../search/query.js';
import type { Query } from '../../search/solver.js';
import { StripedBfs } from '../square/striped-bfs.js';
import type { StripedCopy } from '../square/striped-copy.js';
import type { PatchKernel } from './kernel.js';
import { hasManyDeadEnds, type Patch, patchesOf, prunePatch, Scratch, strideOf } from './patch.js';
import type { Work } from './work.js';

export function* searchPruned(kernel: PatchKernel, query: Query): Work<CompactPath | undefined> {
  const grid = storageOf(query.grid);
  const ends = [...query.starts, ...query.goals];
  // A copy of its own, since no later query could use one that is pruned for these ends.
  const search = new StripedBfs({ ...query, reuse: withoutReuse(query.grid) });
  const alive = new Int32Array(kernel.buffer, Scratch.Alive, Scratch.PlaneBytes / 4);
  for (const patch of patchesOf({ from: 0, to: grid.rows }, grid.cols)) {
    const count = prunePatch(kernel, 0, grid, patch, ends);
    if (count.passages > 0 && !hasManyDeadEnds([count])) break;
    wallOff(search.copy, patch, alive);
    yield count.closed;
  }
  while (search.status === 'running') yield search.advance(Infinity);
  return search.status === 'found' ? search.path() : undefined;
}

/** The search enters only a cell with an exit back, so taking a dead cell's own exits shuts it. */
function wallOff(copy: StripedCopy, patch: Patch, alive: Int32Array): void {
  const slots = new DataView(copy.slots.buffer);
  const stride = strideOf(patch);
  for (let col = 0; col + 4 <= patch.cols; col += 4) {
    let slot = copy.slotOf({ row: patch.row, col: patch.col + col });
    for (let row = 0; row < patch.rows; row++, slot += copy.stride) {
      const four = (alive[(row >> 2) * stride + (col >> 3)] >>> (8 * (row & 3) + (col & 4))) & 15;
      // The first product puts a bit in each byte, and the second fills those bytes.
      const mask = Math.imul(Math.imul(four, 0x204081) & 0x01010101, 255);
      slots.setInt32(slot, slots.getInt32(slot, true) & mask, true);
    }
  }
}
