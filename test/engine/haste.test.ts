import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadScenario, readScenario } from '../../src/index.js';
import { viewOf } from '../../src/reducers/replay.js';
import { BUILT_IN_RULES } from '../../src/systems/catalogue.js';
import { createSimulator, EventLog } from '../../src/systems/simulator.js';
import { writtenScenarioArbitrary } from '../../src/testing/arbitraries.js';
import { sized } from '../support/size.js';

/** Enough for a batch to have plans for its likeliest blows. */
const EVENTS_TO_WARM = sized(3000, 60_000);

/** One simulator plays them all, so that anything left over from a combat shows in the next. */
function played(scenario, plainly, combats) {
  const simulate = createSimulator(scenario, BUILT_IN_RULES, 7, { plainly, patience: 0 });
  let events = 0;
  for (let combat = 1000; !plainly && events < EVENTS_TO_WARM; combat++)
    simulate(combat, { record: () => events++ });
  return Array.from({ length: combats }, (_, combat) => {
    const log = new EventLog();
    simulate(combat, log);
    return JSON.stringify([log.events, viewOf(simulate(combat + 100))]);
  });
}

const expectSame = (scenario, combats) =>
  expect(played(scenario, false, combats)).toEqual(played(scenario, true, combats));

const FOLDER = join(import.meta.dirname, '../../scenarios');

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.yaml')))(
  'a batch plays %s as the plain path does',
  (name) => expectSame(loadScenario(join(FOLDER, name)).right.scenario, sized(3, 30)),
);

test('a batch plays any fight on any field as the plain path does', () => {
  const fields = fc.record(
    {
      distance: fc.constantFrom(0, 30, '2d4*10'),
      frontage: fc.integer({ min: 1, max: 3 }),
      surprise: fc.constant('roll'),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(writtenScenarioArbitrary({ maxSides: 2, maxFighters: 4 }), fields, (written, field) => {
      const read = readScenario({ ...written, field });
      fc.pre('right' in read);
      expectSame(read.right.scenario, 3);
    }),
    { numRuns: sized(30, 600), endOnFailure: true },
  );
});

test('a batch plays fights in which the ranks are often upset as the plain path does', () => {
  const habits = fc.constantFrom(
    {},
    { traits: ['strong'], tactics: { driveBack: true } },
    { tactics: { retreatAt: 4, fallBackTo: 1 } },
    { class: 'thief', missile: 'shortbow', ammunition: 2 },
    { weapon: 'spear', rank: 'second' },
    { arrives: 3 },
  );
  const fighter = fc
    .tuple(fc.integer({ min: 1, max: 4 }), habits)
    .map(([count, habit]) => ({ count, level: 2, morale: 8, ...habit }));
  const side = fc.record({ fighters: fc.array(fighter, { minLength: 2, maxLength: 3 }) });
  const field = fc.record({
    distance: fc.constantFrom(0, 30),
    frontage: fc.integer({ min: 2, max: 4 }),
    surprise: fc.constant('roll'),
  });
  const rules = { backstab: true, 'drive-back': true, 'fighting-withdrawal': true };
  fc.assert(
    fc.property(side, side, field, (one, other, field) => {
      expectSame(readScenario({ ruleset: 'bx', rules, field, sides: [one, other] }).right.scenario, 8);
    }),
    { numRuns: sized(30, 600), endOnFailure: true },
  );
});
