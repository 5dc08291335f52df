import { describe, expect, test, vi } from 'vitest';
import { defineRule, readScenario } from '../../src/index.js';
import { BUILT_IN_RULES } from '../../src/systems/catalogue.js';
import { KeyedDice } from '../../src/dice/keyed-dice.js';
import { KeyedDriver } from '../../src/engine/keyed-driver.js';
import { Witness } from '../../src/engine/witness.js';
import { counterSet } from '../../src/events/create.js';
import { Combatant } from '../../src/systems/d20/procedure/combatant.js';
import { READ_BY_MUSTER } from '../../src/systems/d20/rules/field/muster.js';
import { ranks } from '../../src/systems/d20/rules/field/ranks.js';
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

const ARCHER = { name: 'Archer', count: 2, hp: 12, weapon: 'sword', missile: 'shortbow' };
const MAGE = { name: 'Mage', class: 'magic-user', level: 3, hp: 14, spells: ['sleep', 'magic-missile'] };
const ORCS = { name: 'Orc', count: 4, hd: 2, ac: 6, attacks: ['1d6'], morale: 8 };
const against = (party, extra) =>
  scenarioWith({ ruleset: 'bx', sides: [{ fighters: party }, { fighters: [ORCS] }], ...extra });

describe('a plan follows the facts that a blow reads', () => {
  test('the range of a shot', () => expectSame(against([ARCHER], { field: { distance: '2d6*20' } })));

  test('a condition that the blow itself gives', () => expectSame(against([MAGE, TWINS])));

  test('a range with more values than a plan keeps', () =>
    expectSame(against([ARCHER], { field: { distance: '1d100+50' } })));

  test.each([
    ['another mark', 'calm', true],
    ['the mark that it has set', 'fury', false],
    ['what is not a mark, and so may turn on any', '', false],
  ])('after a change, if it asks for %s', (_, name, isPlannable) => {
    const pair = [{ id: 4 }, { id: 7 }];
    const witness = new Witness(new KeyedDriver(new KeyedDice(1, [])), undefined, pair);
    witness.record(counterSet(pair[0], 'fury', 1), 'winding', 1);
    witness.ask(() => 1, ...pair, name);
    expect(witness.isPlannable).toBe(isPlannable);
  });
});

describe('a batch musters again after', () => {
  test('an archer has run out of arrows', () =>
    expectSame(
      against([TWINS, { ...ARCHER, ammunition: 2, tactics: { shoot: 'always' } }], {
        field: { distance: 0 },
      }),
    ));

  // He drops his bow only with the held actions, so until then no condition shows it.
  test('an archer has shot his last arrow, and waits to shoot another', () =>
    expectSame(
      scenarioWith({
        ruleset: 'bx',
        rules: { 'rapid-archery': true, 'awaited-actions': true },
        field: { distance: 0 },
        sides: [
          { fighters: [{ hp: 9 }, { ...ARCHER, ammunition: 1 }] },
          { fighters: [{ count: 9, hd: 2, ac: 6, attacks: ['1d2'] }] },
        ],
      }),
    ));

  test('one who was driven back has found his footing', () =>
    expectSame(
      scenarioWith({
        ruleset: 'bx',
        rules: { 'drive-back': true },
        field: { frontage: 3 },
        sides: [
          {
            fighters: [
              { level: 6, armour: 'plate', traits: ['strong'], tactics: { driveBack: true } },
              TWINS,
            ],
          },
          { fighters: [ORCS] },
        ],
      }),
    ));

  test('a side has fallen back to a narrower front', () =>
    expectSame(
      against([{ ...TWINS, count: 4, tactics: { retreatAt: 5, fallBackTo: 1 } }], {
        field: { frontage: 3 },
        rules: { 'fighting-withdrawal': true },
      }),
    ));
});

test('a muster reads just those conditions whose change has a batch muster again', () => {
  const [condition, pending] = ['condition', 'pending'].map((name) => vi.spyOn(Combatant.prototype, name));
  const read = new Set();
  const watching =
    (handler) =>
    (...given) => {
      for (const spy of [condition, pending]) spy.mockClear();
      handler(...given);
      for (const [name] of [...condition.mock.calls, ...pending.mock.calls]) read.add(name);
    };
  const watched = {
    ...ranks,
    afterMovement: watching(ranks.afterMovement),
    stepEnd: watching(ranks.stepEnd),
  };
  const catalogue = new Map([...BUILT_IN_RULES, [ranks.id, watched]]);
  const scenario = against([TWINS, ARCHER, MAGE], { field: { distance: 60, frontage: 1 } });
  const simulate = createSimulator(scenario, catalogue, 3, { plainly: true });
  for (let combat = 0; combat < 5; combat++) simulate(combat);
  vi.restoreAllMocks();
  expect(read).toEqual(new Set(READ_BY_MUSTER));
});

test('an estimate that is planned counts as much work as one that is not', () => {
  const scenario = readScenario({
    ruleset: 'bx',
    sides: [{ fighters: [TWINS, MAGE] }],
    encounters: [{ fighters: [ORCS] }, { fighters: [{ ...ORCS, name: 'Guard orc' }] }],
  }).right.scenario;
  const [planned, plain] = [false, true].map((plainly) => {
    const simulate = createSimulator(scenario, BUILT_IN_RULES, 3, { plainly, patience: 0 });
    let musings = 0;
    for (let combat = 0; combat < 20; combat++) simulate(combat, { record() {}, mused: () => musings++ });
    return musings;
  });
  expect(plain).toBeGreaterThan(0);
  expect(planned).toBe(plain);
});
