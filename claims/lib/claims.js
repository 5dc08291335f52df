import { readdirSync } from 'node:fs';
import { bx } from './bx.js';
import { FOLDER } from './measure.js';
import { otherRulesets } from './other-rulesets.js';
import { otherSystems } from './other-systems.js';
import { soak } from './soak.js';
import { verdictOf } from './verdict.js';

const CLAIMS = [...soak, ...bx, ...otherRulesets, ...otherSystems];

/** The claims with these numbers, or all of them, each with its figures, tests and verdict. */
export async function examineClaims(numbers) {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.yaml'));
  const examined = [];
  for (const { examine, ...claim } of CLAIMS.filter(({ number }) => numbers?.includes(number) ?? true)) {
    const { figures, tests, notes = [] } = await examine();
    examined.push({
      ...claim,
      reading: [claim.reading, ...notes].join(' '),
      files: files.filter((file) => parseInt(file, 10) === claim.number).sort(),
      figures,
      tests: Object.entries(tests).map(([statement, passed]) => ({ statement, passed })),
      verdict: verdictOf(tests),
    });
  }
  return examined;
}
