// What symbols usually mean. Options and a file's own legend go before all of this.
const each = (symbols: string): string[] => Array.from(symbols);

/** Wall wherever they occur. */
export const SURE_WALLS = each('#%█▓▒');
/** Wall where nothing surer is, in this order: `@` is more often a player, and `x` a trail. */
export const LIKELY_WALLS = [...each('■⬛*@XxWw🧱'), 'wall', '-1'];
export const SURE_FLOORS = each(' .·░□⬜');
export const LIKELY_FLOORS = [...each('_-O'), 'floor', 'open', 'path', 'empty'];

/** The three families of tile text, which differ in how they draw an earlier search. */
export type Style = 'tiles' | 'stars' | 'matrix';
export const TRAILS: Record<Style, string[]> = {
  tiles: each('*+ox'),
  stars: each('xXoO'),
  matrix: each('*xX'),
};

/** Marks by rank. Only the first rank that occurs marks an end, so `a` beside `S` does not. */
export const MARKS = {
  start: [['S'], ['s'], ['A'], ['a'], ['P']],
  goal: [['E', 'G'], ['e', 'g'], ['B'], ['b']],
};
export const BOTH_ENDS = '&';

/** These say which end a symbol is, once it is known to be one from occurring a single time. */
export const HINTS = {
  start: [...each('@OoMmIiRr☺☻🐭🐁🙂😀🤖🚶🏃🟢🟩'), 'start'],
  goal: [...each('FfXxTtDdZz$*9🧀🏁🚩🎯🏆💎⭐🔴🟥'), 'goal', 'end', 'exit'],
};
