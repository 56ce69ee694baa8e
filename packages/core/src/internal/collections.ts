export { DisjointSets } from '../collections/disjoint-sets.js';
export { Queue } from '../collections/queue.js';
export { concatenate, doubled } from '../collections/typed-arrays.js';
