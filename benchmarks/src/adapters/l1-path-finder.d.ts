declare module 'l1-path-finder' {
  import type { NdArray } from 'ndarray';

  export default function createPlanner(grid: NdArray): {
    search(fromX: number, fromY: number, toX: number, toY: number, path?: number[]): number;
  };
}
