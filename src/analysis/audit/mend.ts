import { programName, shellPath, shellWord } from '../../base/shell-word.js';
import type { ScenarioFile } from '../../load/scenario-file.js';
import type { Finding } from './finding.js';

/** The goal that is met when a check passes. No change to a number mends the other checks' faults. */
export const MENDING_GOALS: Readonly<Record<string, string>> = {
  dominant: 'none is dominant',
  'never-worth-taking': 'none is dominated',
};

/** It comes between a finding's own words and the command. */
export const TO_MEND = 'To find changes that mend it:';

/** A finding, with the `balance` command that would mend it if it is such a fault. */
export function withMend(finding: Finding, { source, options }: ScenarioFile): Finding {
  const goal = MENDING_GOALS[finding.check];
  if (goal === undefined || !['warn', 'fail'].includes(finding.verdict)) return finding;
  const mend = [
    `${programName()} balance ${source.file === undefined ? 'FILE' : shellPath(source.file)}`,
    ...(options.overrides ?? []).map((override) => `--rule ${shellWord(override)}`),
    ...(options.plugins?.files ?? []).map(({ name }) => `--plugin ${shellPath(name)}`),
    `--goal ${shellWord(goal)}`,
  ].join(' ');
  return { ...finding, detail: `${finding.detail} ${TO_MEND} ${mend}`, mend };
}
