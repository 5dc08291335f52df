import { describe, expect, test } from 'vitest';
import { defineRule, readScenario } from '../../src/index.js';
import { BUILT_IN_RULES } from '../../src/systems/catalogue.js';
import { KeyedDice } from '../../src/dice/keyed-dice.js';
import { KeyedDriver } from '../../src/engine/keyed-driver.js';
import { createSimulator, EventLog, procedureFor } from '../../src/systems/simulator.js';

const TWINS = { name: 'Guard', count: 2, hp: 9, armour: 'leather', weapon: 'sword', shield: 'shield' };

function scenarioWith(extra, catalogue = BUILT_IN_RULES) {
  const read = readScenario(
    { sides: [{ fighters: [TWINS] }, { fighters: [{ ...TWINS, name: 'Foe' }] }], ...extra },
    { catalogue },
  );
  if (read.left) throw new Error(read.left.message);
  return read.right.scenario;
}

/** The events of some late combats, with a log for only every other one before them. */
function lateEvents(scenario, catalogue, plainly) {
  const simulate = createSimulator(scenario, catalogue, 3, { plainly, patience: 0 });
  for (let combat = 0; !plainly && combat < 60; combat++)
    simulate(combat, combat % 2 ? new EventLog() : undefined);
  const log = new EventLog();
  for (let combat = 60; combat < 80; combat++) simulate(combat, log);
  return JSON.stringify(log.events);
}

const expectSame = (scenario, catalogue = BUILT_IN_RULES) =>
  expect(lateEvents(scenario, catalogue, false)).toBe(lateEvents(scenario, catalogue, true));

describe('a plan is not followed where a blow turns on more than its dice', () => {
  test.each([
    ['hit points', 'hp < 5'],
    ["the foe's hit points", 'target.hp < 5'],
    ['the round', 'round > 2'],
    ['which of two twins strikes', 'id = 1'],
    ['how many stand', 'allies > 0'],
    ['a condition', 'target.dazed'],
  ])('%s', (_, when) => {
    const houseRules = {
      keen: { when, then: { toHit: 6 } },
      dazing: { on: 'hit', do: { give: 'dazed', for: 1 } },
    };
    expectSame(scenarioWith({ houseRules, conditions: { dazed: { on: 'turn-start', do: { hurt: 1 } } } }));
  });

  test('a shield that can break', () => expectSame(scenarioWith({ rules: { 'shield-splinter': true } })));

  test("a plugin's rule that reads a name", () => {
    const favourite = defineRule({
      id: 'favourite',
      summary: 'The first guard hits more often.',
      hitModifier: ({ attacker }) => (attacker.sheet.name === 'Guard 1' ? 6 : 0),
    });
    const catalogue = new Map([...BUILT_IN_RULES, [favourite.id, favourite]]);
    expectSame(scenarioWith({ rules: { favourite: true } }, catalogue), catalogue);
  });
});

// Whoever is found might be one of the two while a plan is made, and someone else when it is followed.
test.each([
  ({ arena }) => arena.fighters,
  ({ arena }) => arena.sides,
  (fighter) => fighter.company,
  (fighter) => fighter.foes,
  (fighter) => fighter.other(0),
])('finding another fighter counts as a look at the state: %s', (find) => {
  const scenario = scenarioWith({});
  const driver = new KeyedDriver(new KeyedDice(1, scenario.fighters));
  const fighter = procedureFor(scenario, BUILT_IN_RULES, driver).arena.fighter(1);
  find(fighter);
  driver.hasLooked = false;
  find(fighter);
  expect(driver.hasLooked).toBe(true);
});
