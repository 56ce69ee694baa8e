import { Command } from 'commander';
import { examples } from './arguments.js';
import { addAgents } from './commands/agents.js';
import { addAnalyze } from './commands/analyze.js';
import { addClassicFlags } from './commands/classic.js';
import { addConvert } from './commands/convert.js';
import { addGenerate } from './commands/generate.js';
import { addMouse } from './commands/mouse.js';
import { addQuery } from './commands/query.js';
import { addReduce } from './commands/reduce.js';
import { addReplay } from './commands/replay.js';
import { addSolve } from './commands/solve.js';
import { notice, report } from './failure.js';
import { guardStandardStreams } from './output.js';
import { checkOutputs } from './overwriting.js';

/** The bundler fills this in. */
declare const VERSION: string;

const program = new Command('maze')
  .description('Solve, generate, convert and analyze grid mazes.')
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride()
  .hook('preAction', (_, command) => {
    checkOutputs(command);
  })
  .configureOutput({
    outputError: (message) => {
      notice(
        message
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' '),
      );
    },
  });
addSolve(program);
addGenerate(program);
addConvert(program);
addAnalyze(program);
addQuery(program);
addAgents(program);
addMouse(program);
addReduce(program);
addReplay(program);
addClassicFlags(program);
program
  .allowExcessArguments()
  .helpCommand(true)
  .addHelpText(
    'after',
    examples(
      'maze solve maze.txt',
      'maze generate --rows 8 --cols 16 | maze solve',
      'maze --gen rec --rows 5 --cols 5 > maze.txt',
      'maze --solve maze.txt',
    ) + '\n\nExit status: 0 done, 1 no path, 2 bad usage or input.',
  );

guardStandardStreams();
try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
