import type { Cell, Grid } from '@mazeworks/core';
import { checkArgument, checkedIndexOf, is } from '@mazeworks/core/internal/checks';
import type { Picture } from './picture.js';

const STEP_SECONDS = 0.25;
/** The last places are held for this many steps before the animation starts again. */
const PAUSE_STEPS = 6;
/** Hues this far apart stay distinct for as long as any can. */
const GOLDEN_ANGLE = 137.5;

/** SVG for a plan: a disc for each agent that SMIL moves along its path, and a ring of its colour on its goal. */
export function movingAgents(
  grid: Grid,
  plan: readonly Iterable<Cell>[],
  { centre, cellSize }: Picture,
): string[] {
  const paths = Array.from(plan, (path) => {
    checkArgument('each path', path, is.iterable);
    return Array.from(path, (cell) => {
      checkedIndexOf(grid, cell);
      return centre(cell)
        .map((it) => Number(it.toFixed(1)))
        .join();
    });
  }).filter(({ length }) => length > 0);
  const steps = paths.reduce((most, { length }) => Math.max(most, length), 0) + PAUSE_STEPS;
  const colorOf = (agent: number): string => `hsl(${(agent * GOLDEN_ANGLE) % 360},70%,45%)`;
  const size = (share: number): string => (share * cellSize).toFixed(2);
  const goals = paths.map(
    (path, agent) =>
      `<circle transform="translate(${path[path.length - 1]})" r="${size(0.2)}" fill="none" stroke="${colorOf(agent)}" stroke-width="${size(0.08)}"/>\n`,
  );
  const discs = paths.map((path, agent) => {
    const places = Array.from(
      { length: steps + 1 },
      (_, time) => path[Math.min(time, path.length - 1)],
    );
    const motion = `<animateTransform attributeName="transform" type="translate" dur="${steps * STEP_SECONDS}s" repeatCount="indefinite" values="${places.join(';')}"/>`;
    return `<circle transform="translate(${path[0]})" r="${size(0.34)}" fill="${colorOf(agent)}">${motion}</circle>\n`;
  });
  return [...goals, ...discs];
}
