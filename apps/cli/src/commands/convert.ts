import type { Command } from 'commander';
import { examples } from '../arguments.js';
import { crop, type CropFlags, fitWindow, withCrop } from '../crop.js';
import { writeMaze } from '../drawing.js';
import { sayAssumptions, withInput } from '../input.js';
import { memoryOption } from '../memory.js';
import {
  chooseFormat,
  isShaped,
  type OutputFlags,
  shapedFormat,
  withOutput,
} from '../output-format.js';
import { lossHandler } from '../overwriting.js';
import { hasPictureFlags } from '../picture.js';
import { type QuestionFlags, readQuestion, withQuestion } from '../question.js';

export function addConvert(program: Command): void {
  const command = program.command('convert').description('write a maze in another format');
  withCrop(withOutput(withInput(withQuestion(command.addOption(memoryOption())))))
    .addHelpText(
      'after',
      examples(
        'maze convert maze.png --out maze.txt',
        'maze convert big.txt --out big.maze',
        'maze convert map.txt --diagonal --portal 1,1:5,9 --out map.json',
        'maze convert maze.txt --format graph',
      ),
    )
    .action(run);
}

async function run(
  file: string | undefined,
  flags: QuestionFlags & OutputFlags & CropFlags,
): Promise<void> {
  const { maze } = await readQuestion(file, flags);
  sayAssumptions(maze);
  const { wallDigit, metadata } = maze;
  const shaped = isShaped(maze.grid);
  const format = chooseFormat(flags, shaped ? shapedFormat(flags) : maze.grid.kind);
  const onLoss = lossHandler(file, maze, flags, format);
  await writeMaze(
    flags.crop ? crop(maze, fitWindow(flags.crop, maze.grid)).maze : maze,
    { format, wallDigit, metadata, onLoss, pixelPerTile: !shaped && !hasPictureFlags(flags) },
    flags,
  );
}
