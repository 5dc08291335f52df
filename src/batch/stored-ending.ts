import type { Scenario } from '../engine/scenario.js';
import type { Row } from '../events/arrow-schema.js';
import type { CombatState } from '../reducers/state.js';
import type { Cursor } from './cursor.js';
import { combatRow, difference, fateRow } from './rows.js';
import { damage } from './stop.js';

/** What a run says of the end of one combat. */
export interface StoredEnding {
  readonly row: Row<'combats'>;
  readonly fates: readonly Row<'fates'>[];
}

/** Takes one combat's rows from the two tables, which must stand at that combat. */
export function nextEnding(
  scenario: Scenario,
  combat: number,
  combats: Cursor<Row<'combats'>>,
  fates: Cursor<Row<'fates'>>,
): StoredEnding {
  const row = combats.next();
  if (row.combat !== combat)
    throw damage(combats.path, `Combat ${row.combat} stands where ${combat} should.`);
  return {
    row,
    fates: scenario.fighters.map(({ id }) => {
      const fate = fates.next();
      if (fate.combat === combat && fate.fighter === id) return fate;
      throw damage(fates.path, `The fate of fighter ${id} in combat ${combat} is not in its place.`);
    }),
  };
}

/** How a combat's last state differs from its stored ending, if it does. */
export function disagreement(
  scenario: Scenario,
  { row, fates }: StoredEnding,
  last: CombatState,
): string | undefined {
  const inOutcome = difference(row, combatRow(scenario, row.combat, last, row.events));
  if (inOutcome) return `in the combats table, ${inOutcome}`;
  for (const fate of fates) {
    const inFate = difference(fate, fateRow(row.combat, fate.fighter, last));
    if (inFate) return `for fighter ${fate.fighter} in the fates table, ${inFate}`;
  }
  return undefined;
}
