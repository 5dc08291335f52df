import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { messageOf } from '../../scenario/failure.js';
import { jsonOption, type JsonOptions } from '../options.js';
import { printResult, refuse } from '../output.js';
import { programName, shellPath } from '../shell-word.js';
import { starterScenario } from '../starter-scenario.js';

async function init(file: string, options: JsonOptions): Promise<void> {
  if (/\.json$/i.test(file))
    refuse(`The starter is YAML, so ${file} would mislead. End the name with .yaml.`);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, starterScenario(), { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    refuse(
      code === 'EEXIST' && syscall === 'open'
        ? `${file} already exists, and is left as it is. Give another name: ${programName()} init NAME.yaml`
        : `Cannot write ${file}: ${messageOf(error)}`,
    );
  }
  printResult({ file }, options, () => [
    `Wrote ${file}. Change it in any text editor, then:`,
    `  ${programName()} run ${shellPath(file)}`,
  ]);
}

export function registerInit(program: Command): void {
  program
    .command('init')
    .description('Write a commented scenario to start from')
    .argument('[file]', 'the file to create; one that exists is never overwritten', 'scenario.yaml')
    .addOption(jsonOption())
    .action(init);
}
