// Compares what a maze has with what a format holds. What a format does not name is lost in it.
import { anyStorageOf, Bit } from '@mazeworks/core/internal';
import type { WritableMaze } from './writable-maze.js';

interface Feature {
  readonly isIn: (maze: WritableMaze) => boolean;
  /** Follows the name of the format. */
  readonly loss: (maze: WritableMaze) => string;
}

const FEATURES = {
  weights: {
    isIn: ({ grid }) => !!grid?.weighted,
    loss: () => 'cannot hold the weights of this maze, so they are left out',
  },
  thinWalls: {
    isIn: ({ kind }) => kind === 'walls',
    loss: ({ rows, cols }) =>
      `has no thin walls, so the maze becomes ${2 * rows + 1} by ${2 * cols + 1} tiles and its moves double`,
  },
  solidCells: {
    isIn: ({ grid }) => !!grid && anyStorageOf(grid).cells.includes(Bit.Solid),
    loss: () => 'cannot hold solid cells, so they become walled-in floor',
  },
  ends: {
    isIn: ({ starts, goals }) => starts.length + goals.length > 0,
    loss: () => 'cannot hold the ends of this maze',
  },
  openings: {
    isIn: ({ openings }) => openings.length > 0,
    loss: () => 'cannot hold the openings in the outer wall, so they are left out',
  },
  oneWay: {
    isIn: ({ rules }) => !!rules?.oneWay,
    loss: () => 'cannot hold all the one-way cells of this maze',
  },
  rules: {
    isIn: (maze) => otherRules(maze).length > 0,
    loss: (maze) =>
      `cannot hold the rules of this maze, so it lacks ${otherRules(maze).join(' and ')}`,
  },
} satisfies Record<string, Feature>;

/** For each feature, `true` or a test of whether this maze's survives. `shapes` are refused where they are not held. */
export type Holdings = Partial<
  Record<keyof typeof FEATURES | 'shapes', true | ((maze: WritableMaze) => boolean)>
>;

/** Of any drawing in text. */
export const DRAWN: Holdings = {
  solidCells: true,
  ends: true,
  openings: true,
  oneWay: ({ arrows, rules }) => arrows.length === rules?.oneWay?.length,
};
export const EVERYTHING: Holdings = {
  ...DRAWN,
  weights: true,
  thinWalls: true,
  oneWay: true,
  rules: true,
  shapes: true,
};

/** A drawing shows one-way cells as arrows, and a path as marks. */
export function isDrawing(holdings: Holdings | undefined): boolean {
  return holdings?.oneWay === DRAWN.oneWay;
}

export function reportLosses(maze: WritableMaze, format: string, holdings: Holdings = {}): void {
  for (const [name, { isIn, loss }] of Object.entries<Feature>(FEATURES)) {
    const holds = holdings[name as keyof Holdings];
    if (holds !== true && isIn(maze) && !holds?.(maze)) maze.reportLoss(`${format} ${loss(maze)}`);
  }
}

function otherRules({ rules }: WritableMaze): string[] {
  return Object.keys({ ...rules }).filter((name) => name !== 'oneWay');
}
