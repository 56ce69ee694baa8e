export { l1Distance as 'l1-path-finder' } from '../adapters/l1.js';
