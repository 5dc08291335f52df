import type { Command } from 'commander';
import { printLines } from '../output.js';
import { packagePath } from '../package-path.js';

export function registerSite(program: Command): void {
  program
    .command('site')
    .description('Write the page as a static site, which needs no server of its own')
    .argument('<dir>', 'where to write it; an earlier site there is replaced')
    .action(async (directory: string) => {
      (await import('../../store/site.js')).writeSite(packagePath('dist'), directory);
      printLines([`Wrote the site to ${directory}. Put that folder on any web host.`]);
    });
}
