// What symbols usually mean. Options and a file's own legend go before all of this.
const each = (symbols: string): string[] => Array.from(symbols);

/** Wall wherever they occur. */
export const SURE_WALLS = each('#%█▓▒');
/** Wall in so many files that it goes without saying. */
export const PLAIN_WALLS = each('*■⬛');
export const USUAL_WALLS = [...PLAIN_WALLS, ...each('@XxWw🧱'), 'wall', '-1'];
export const SURE_FLOORS = each(' .·░□⬜');
export const USUAL_FLOORS = [...SURE_FLOORS, ...each('_-O'), 'floor', 'open', 'path', 'empty'];
export const COSTS = each('123456789');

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

/** These mark an end only where they occur once. Any person is a start, and any flag a goal. */
export const LONE_MARKS = {
  start: /^([@OoMmIiRr☺☻入起🐭🐁🙂😀🤖🟢🟩]|start)$|^\p{Emoji_Modifier_Base}/u,
  goal: /^([FfXxTtDdZzCc$*9出终🧀🏁🚩🎯🏆💎⭐🔴🟥]|goal|end|exit)$|^\p{RI}/u,
};
