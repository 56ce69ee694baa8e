export { BucketQueue } from '../collections/bucket-queue.js';
export { DisjointSets } from '../collections/disjoint-sets.js';
export { MinHeap } from '../collections/min-heap.js';
export { Queue } from '../collections/queue.js';
export { concatenate, doubled } from '../collections/typed-arrays.js';
