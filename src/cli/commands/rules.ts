import type { Command } from 'commander';
import { jsonOption, type JsonOptions } from '../options.js';
import { orFail, printResult } from '../output.js';

async function rules(id: string | undefined, options: JsonOptions): Promise<void> {
  const { listRules } = await import('../../analysis/list-rules.js');
  const { rulesText } = await import('../text/rules-text.js');
  printResult(orFail(listRules(id)), options, rulesText);
}

export function registerRules(program: Command): void {
  program
    .command('rules')
    .description('List the rules and rulesets, or explain one')
    .argument('[id]', 'a rule or a ruleset')
    .addOption(jsonOption())
    .action(rules);
}
