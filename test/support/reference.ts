import { readFileSync } from 'node:fs';

/** Exact odds from a solver that shares no code with this project. */
const cases = JSON.parse(readFileSync(new URL('../fixtures/reference-odds.json', import.meta.url), 'utf8'));

export const referenceCases = (...groups) => cases.filter((each) => groups.includes(each.group));
