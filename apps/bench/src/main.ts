import { Command } from 'commander';
import { addCompare } from './commands/compare.js';
import { addReport } from './commands/report.js';
import { addRun } from './commands/run.js';
import { addScenario } from './commands/scenario.js';
import { exitCodeFor, notice, UsageError } from './failure.js';
import { examples } from './flags.js';
import { VERSION } from './version.js';

const program = new Command('maze-bench')
  .description('Time maze solvers, yours among them, and tell a real change from noise.')
  .version(VERSION)
  .exitOverride()
  .configureOutput({
    outputError: (text) => {
      notice(text.replace(/^error: |\n$/g, '').replaceAll('\n', ' '));
    },
  })
  .addHelpText(
    'after',
    examples('run --out old.json', 'compare old.json new.json', 'report new.json --out page.html') +
      '\n\nExit status: 0 done, 1 a failed case or a regression, 2 bad usage or input.',
  );
for (const add of [addRun, addScenario, addCompare, addReport]) add(program);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  process.exit(exitCodeFor(new UsageError(`stdout: ${error.message}`)));
});
// A log that cannot be written is no reason to lose a run.
process.stderr.on('error', () => undefined);
await program.parseAsync().catch((error: unknown) => (process.exitCode = exitCodeFor(error)));
