import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { ANALYSES } from '../analysis/registry/analyses.js';
import { EXIT_CODES } from '../base/failure.js';
import { registerAnalysis } from './analysis-command.js';
import { registerStoredRun } from './commands/stored-run.js';
import { registerInit } from './commands/init.js';
import { registerQuery } from './commands/query.js';
import { registerRules } from './commands/rules.js';
import { registerServe, type StartService } from './commands/serve.js';
import { registerSite } from './commands/site.js';
import { registerWorker } from './commands/worker.js';
import { reportError, writeStdout } from './output.js';
import { packagePath } from './package-path.js';
import { printableLines } from '../base/printable.js';

export function createProgram(startService: StartService): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
    version: string;
    description: string;
  };
  const program = new Command('tiltyard')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: writeStdout, outputError: (text, write) => write(printableLines(text)) })
    .showHelpAfterError('(add --help to see how the command is used)')
    .addHelpText(
      'after',
      '\nTo see it work:  tiltyard run shield-duel\nTo write your own:  tiltyard init\nFor a published game:  tiltyard init --game 5e',
    );
  // Help begins with the command that a newcomer wants.
  const analyses = ANALYSES.toSorted((a, b) => Number(b.name === 'run') - Number(a.name === 'run'));
  for (const analysis of analyses) registerAnalysis(program, analysis);
  // Each of the others imports its heavy modules inside its action, so that --help starts quickly.
  registerQuery(program);
  registerStoredRun(program);
  registerWorker(program);
  registerServe(program, startService);
  registerSite(program);
  registerRules(program);
  registerInit(program);
  return program;
}

/** Does what `process.argv` asks, and sets the exit code. It leaves the process running. */
export async function runProgram(startService: StartService): Promise<void> {
  try {
    const program = createProgram(startService);
    if (process.argv.length > 2) await program.parseAsync();
    else program.outputHelp();
  } catch (error) {
    // Commander has printed its own message by now.
    if (error instanceof CommanderError)
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES['bad-input'];
    else reportError(error);
  }
}
