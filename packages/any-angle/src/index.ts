export type { Point } from './place.js';
export { Plane, type PlaneOptions, type PlaneQuery, type PlaneResult } from './plane.js';
