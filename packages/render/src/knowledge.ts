import { type Cell, type Direction, Grid, MazeError } from '@mazeworks/core';
import { DIRECTIONS, isShaped } from '@mazeworks/core/internal';
import { checkArgument, checkedIndexOf, is } from '@mazeworks/core/internal/checks';
import { checkColors } from './style.js';

/** What a robot knows of a maze of thin walls, as `@mazeworks/mouse` gives it. */
export interface Knowledge {
  /** It has the walls that the robot believes in. */
  readonly grid: Grid;
  readonly notes: readonly {
    readonly cell: Cell;
    readonly color?: string;
    readonly text?: string;
  }[];
  readonly robot: { readonly cell: Cell; readonly heading: Direction };
}

/** A copy whose colours are `#rrggbb` and whose texts are printable. */
export function checkKnowledge(truth: Grid, { grid, notes, robot }: Knowledge): Knowledge {
  const isLikeTruth = (it: unknown): boolean =>
    it instanceof Grid &&
    it.kind === 'walls' &&
    !isShaped(it) &&
    it.rows === truth.rows &&
    it.cols === truth.cols;
  if (!isLikeTruth(truth))
    throw new MazeError(
      'unsupported',
      "a robot's knowledge is drawn only on square cells with thin walls",
    );
  checkArgument("the knowledge's grid", grid, ['a grid like the maze', isLikeTruth]);
  checkArgument("the knowledge's notes", notes, is.array);
  checkArgument('the robot', robot, is.object);
  checkedIndexOf(truth, robot.cell);
  checkArgument("the robot's heading", robot.heading, is.oneOf(DIRECTIONS));
  return {
    grid,
    robot,
    notes: notes.map((note) => {
      checkArgument('each note', note, is.object);
      const { cell, color, text = '' } = note;
      checkedIndexOf(truth, cell);
      checkArgument("a note's text", text, is.string);
      const checked = color === undefined ? color : checkColors({ visited: color }).visited;
      return { cell, color: checked, text: text.replace(/[^ -~]/g, '?') };
    }),
  };
}
