import { isRight } from 'fp-ts/lib/Either.js';
import { orStop } from '../../base/failure.js';
import { BESTIARY } from '../../scenario/library/bestiary.js';
import { readScenario } from '../../scenario/read-scenario.js';
import { NAMED_QUERIES } from '../../store/sql/named-queries.js';
import { CLASSES } from '../../systems/d20/rules/classes.js';
import { ARMOURS, SHIELDS, WEAPONS } from '../../systems/d20/rules/gear.js';
import { listRules, type RulesListing } from './list-rules.js';

export interface Example {
  readonly name: string;
  readonly text: string;
}

type Listed<Table> =
  Table extends ReadonlyMap<string, infer Entry> ? readonly (Entry & { id: string })[] : never;

/** All that a scenario or a query can name. */
export interface Listing extends RulesListing {
  readonly weapons: Listed<typeof WEAPONS>;
  readonly armours: Listed<typeof ARMOURS>;
  readonly shields: Listed<typeof SHIELDS>;
  readonly classes: Listed<typeof CLASSES>;
  readonly monsters: Listed<typeof BESTIARY>;
  readonly queries: typeof NAMED_QUERIES;
  readonly examples: readonly Example[];
}

export const listEverything = (examples: readonly Example[]): Listing => ({
  ...orStop(listRules()),
  weapons: [...WEAPONS.values()],
  armours: [...ARMOURS.values()],
  shields: [...SHIELDS.values()],
  classes: [...CLASSES.values()],
  monsters: [...BESTIARY].map(([id, fighter]) => ({ id, ...fighter })),
  queries: NAMED_QUERIES,
  // One that names another file could not be read without it.
  examples: examples.filter(({ text }) => isRight(readScenario(text))),
});
