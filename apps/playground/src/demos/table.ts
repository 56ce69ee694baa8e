// The examples of the gallery. Each runs in place of the solvers, and its code is loaded when a link first names it.
import { MazeError } from '@mazeworks/core';
import { missingEndNote } from '../model/draft.js';
import type { State } from '../model/history.js';
import { inPageTerms } from '../model/labels.js';
import type { Track } from '../model/player.js';
import { isShaped } from '../model/recipe.js';
import { rulesInForce } from '../model/rules.js';
import type { DemoName, Settings } from '../model/settings.js';
import type { Scene } from '../view/scene.js';

export interface Demo extends Track {
  /** The line above the maze, and the one below it. */
  readonly counts: string;
  readonly story: string;
  /** By the name of a colour. */
  readonly legend: Readonly<Record<string, string>>;
  /** `progress` is how much of the last step to show. */
  sceneAt(progress: number): Scene;
}

/** It is given the demo that it follows, whose work it may take over. */
type DemoClass = new (state: State, earlier?: Demo) => Demo;

interface Entry {
  readonly about: string;
  /** The settings that it reads, beside the maze. */
  readonly settings: readonly (keyof Settings)[];
  /** A demo is begun again at each cell of a stroke, so it takes only small mazes. */
  readonly mostCells: number;
  load(): Promise<DemoClass>;
}

export const DEMO_TABLE: Readonly<Record<DemoName, Entry>> = {
  flow: {
    about:
      'One search from the goal gives every cell its next move. Draw, erase or weight a cell, and the field repairs only what that changes.',
    settings: ['diagonal'],
    mostCells: 128 ** 2,
    load: async () => (await import('./flow.js')).FlowDemo,
  },
  'any-angle': {
    about:
      'A round body goes in straight lines, and bends only round corners. The path on the grid goes from centre to centre, whatever the radius.',
    settings: ['diagonal', 'radius'],
    mostCells: 128 ** 2,
    load: async () => (await import('./any-angle.js')).AnyAngleDemo,
  },
  crowd: {
    about:
      'Two groups change places between S and G. In each step an agent moves or waits. All moves are planned together, so no two agents ever share a cell or swap.',
    settings: ['units'],
    mostCells: 64 ** 2,
    load: async () => (await import('./crowd.js')).CrowdDemo,
  },
  mouse: {
    about:
      'The mouse senses only the walls beside it. It finds the goal, explores until no unseen way could be better, and then makes its best run.',
    settings: [],
    mostCells: 32 ** 2,
    load: async () => (await import('./mouse.js')).MouseDemo,
  },
};

const loaded = new Map<Settings['demo'], DemoClass>();

export async function loadDemo(name: Settings['demo']): Promise<void> {
  if (name !== 'none') loaded.set(name, await DEMO_TABLE[name].load());
}

/** The rules in force that the chosen demo does not follow. */
export function rulesLeftOut(settings: Settings): string[] {
  const { demo } = settings;
  if (demo === 'none') return [];
  return rulesInForce(settings).filter((key) => !DEMO_TABLE[demo].settings.includes(key));
}

/** The demo that a state names, which must have been loaded. */
export function demoFor(state: State, earlier?: Demo): Demo | undefined {
  const { maze, settings } = state;
  if (settings.demo === 'none') return undefined;
  const { mostCells } = DEMO_TABLE[settings.demo];
  const { rows, cols } = maze.grid;
  const refusal = isShaped(maze.grid)
    ? 'This example needs square cells on one level'
    : rows * cols > mostCells
      ? `This example takes at most ${Math.sqrt(mostCells)} by ${Math.sqrt(mostCells)} cells`
      : missingEndNote(maze);
  try {
    const Kind = loaded.get(settings.demo) as DemoClass;
    return refusal ? refused(state, refusal) : new Kind(state, earlier);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return refused(state, `This example cannot run here: ${inPageTerms(error.message)}`);
  }
}

function refused({ maze }: State, reason: string): Demo {
  return {
    steps: 0,
    isOver: true,
    counts: '',
    story: `${reason}.`,
    legend: {},
    restart: () => undefined,
    advance: () => undefined,
    sceneAt: () => ({ maze }),
  };
}
