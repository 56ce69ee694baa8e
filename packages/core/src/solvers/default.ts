// The `browser` field of package.json swaps this for default.browser.ts.
export { auto as defaultSolver } from './auto.js';
