// Argument checks, so that every package refuses misuse in the same words.
export { checkArgument, invalidOption, type Rule } from '../errors/arguments.js';
export { cannotHonour, checkOptions, type OptionRules } from '../errors/options.js';
export * as is from '../errors/rules.js';
export { checkEnds, checkEndsAndOpenings, checkMaze } from '../grid/checks.js';
export { plainRules, readRules, MOVEMENT } from '../rules/table.js';
export { SOLVE } from '../search/request.js';
export {
  cellList,
  checkCell,
  checkedIndexOf,
  checkSize,
  checkStreamedSize,
  MAX_CELLS,
} from '../topology/cell.js';
