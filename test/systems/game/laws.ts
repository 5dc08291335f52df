// What must hold of any game. Each law has the size of game that suits it, and a check that throws if it is broken.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { withSortedKeys } from '../../../src/base/sorted-keys.js';
import { STATUSES } from '../../../src/events/event.js';
import { checkInvariants } from '../../../src/testing/invariants.js';
import { chancesOf, optimise, resolved, right, sampled, solve, strayCounts } from '../../support/solver.js';
import { endingsOf, everyEnding, logOf } from './drivers.js';

const PARTIES = {};
const SMALL = { maxFighters: 2, maxRounds: 2, most: 3 };
const LIMITS = { maxStates: 500, maxMemory: 10 };

/** Skips a case that is past the limits, which are low so that the tests stay quick. */
function within(result) {
  fc.pre(result.left?.kind !== 'too-large');
  return right(result);
}

const assertClose = (found, wanted) =>
  assert.ok(
    found.every((each, index) => Math.abs(each - wanted[index]) < 1e-9),
    `${found.join(' ')} should be ${wanted.join(' ')}`,
  );

function assertSameEvents(found, wanted) {
  const at = wanted.findIndex((event, index) => JSON.stringify(event) !== JSON.stringify(found[index]));
  assert.deepEqual(found[at], wanted[at]);
  assert.equal(found.length, wanted.length);
}

/** These tell of a blow or say something, from values that the solver need not keep. */
const ONLY_TELLS = ['attack-hit', 'attack-missed', 'blow-landed'];
const bearsOnPlay = ({ type, purpose }) => !ONLY_TELLS.includes(type) && purpose !== 'says';

const withRule = (written, rule) => ({ ...written, houseRules: { extra: rule } });

export const LAWS = {
  'the invariants hold': [PARTIES, (written) => checkInvariants(resolved(written), { combats: 2 })],

  'a combat ends even when nothing limits the rules': [
    PARTIES,
    (written) => {
      const unlimited = (key, value) => (['uses', 'per', 'recharge'].includes(key) ? undefined : value);
      const scenario = resolved(JSON.parse(JSON.stringify(written, unlimited)));
      assert.equal(logOf(scenario, { combats: 1 }).at(-1).type, 'combat-ended');
    },
  ],

  'a driver that pauses gives the same events': [
    PARTIES,
    (written) => {
      const scenario = resolved(written);
      assertSameEvents(logOf(scenario, { pauses: true }), logOf(scenario));
    },
  ],

  'paused steps that are described alike play alike': [
    { maxFighters: 2, maxRounds: 4 },
    (written) => {
      const scenario = resolved(written);
      const played = (driver) => logOf(scenario, { combats: 12, ...driver }).filter(bearsOnPlay);
      assertSameEvents(played({ pauses: true, merges: true }), played({}));
    },
  ],

  'a batch that plans its goes ends each combat as the plain path does': [
    { maxFighters: 2, maxRounds: 4 },
    (written) => {
      const scenario = resolved(written);
      assert.deepEqual(endingsOf(scenario, 60), endingsOf(scenario, 60, { plainly: true }));
    },
  ],

  'a scenario plays alike once it has been stored': [
    PARTIES,
    (written) => {
      const scenario = resolved(written);
      assertSameEvents(logOf(JSON.parse(JSON.stringify(scenario, withSortedKeys))), logOf(scenario));
    },
  ],

  'a rule that is switched off changes nothing': [
    PARTIES,
    (written) => {
      const off = { ...withRule(written, written.game.rules.custom), rules: { extra: false } };
      assertSameEvents(logOf(resolved(off)), logOf(resolved(written)));
    },
  ],

  'a rule that never fires changes no outcome': [
    SMALL,
    (written) => {
      // It raises nothing that the game does not, and its actions are never on offer.
      const idle = written.game.rules.custom.map((part) => ({ ...part, when: 'round > 50' }));
      const oddsOf = (each) => chancesOf(within(solve(resolved(each), LIMITS)));
      assertClose(oddsOf(withRule(written, idle)), oddsOf(written));
    },
  ],

  'the solver agrees with playing every fall of the dice': [
    { ...SMALL, maxRounds: 1, most: 2 },
    (written) => {
      const scenario = resolved(written);
      const endings = everyEnding(scenario, 3000);
      fc.pre(endings !== undefined);
      const odds = within(solve(scenario, LIMITS));
      const chanceOf = (holds) =>
        endings.reduce((sum, [last, chance]) => sum + (holds(last) ? chance : 0), 0);
      assertClose(chancesOf(odds), [
        ...scenario.sides.map((_, side) => chanceOf(({ outcome }) => outcome.winner === side)),
        ...['draw', 'unresolved'].map((kind) => chanceOf(({ outcome }) => outcome.kind === kind)),
      ]);
      for (const [id, fates] of odds.fighters.entries())
        assertClose(
          STATUSES.map((status) => fates[status]),
          STATUSES.map((status) => chanceOf(({ fighters }) => fighters.flat()[id].status === status)),
        );
    },
  ],

  'the solver agrees with sampling': [
    { ...SMALL, maxRounds: 4, most: 2 },
    (written) => {
      const scenario = resolved(written);
      const odds = chancesOf(within(solve(scenario, LIMITS)));
      assert.deepEqual(strayCounts(sampled(scenario, 1500), odds), []);
    },
  ],

  'swapping the sides swaps the exact odds': [
    { ...SMALL, maxSides: 2 },
    (written) => {
      fc.pre((written.game.order ?? 'listed') !== 'listed');
      const oddsOf = (sides) => chancesOf(within(solve(resolved({ ...written, sides }), LIMITS)));
      const [red, blue, ...rest] = oddsOf(written.sides);
      assertClose(oddsOf(written.sides.toReversed()), [blue, red, ...rest]);
    },
  ],

  'best play is no worse than the tactics, and a run plays it to its odds': [
    SMALL,
    (written) => {
      const scenario = resolved(written);
      const { before, after, policy } = within(optimise(scenario, 0, LIMITS));
      assert.ok(after.sides[0].winProbability > before.sides[0].winProbability - 1e-10);
      assert.deepEqual(strayCounts(sampled({ ...scenario, policy }, 400), chancesOf(after)), []);
    },
  ],
};

/** The game with at most so many fighters, leaving each side one, and with fewer rules for them all. */
export function cutTo(most, written) {
  if (most === undefined) return written;
  const { moments, rules, ...rest } = written.game;
  const game = {
    ...rest,
    rules: { custom: rules.custom },
    ...(moments && { moments: Object.fromEntries(Object.entries(moments).slice(-1)) }),
  };
  const sides = written.sides.slice(0, most);
  let spare = most - sides.length;
  const cut = ({ fighters, ...side }) => {
    const kept = fighters.slice(0, 1 + spare);
    spare -= kept.length - 1;
    return { ...side, fighters: kept };
  };
  return { ...written, game, sides: sides.map(cut) };
}
