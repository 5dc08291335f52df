import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  catalogueWith,
  checkInvariants,
  playScript,
  scenarioArbitrary,
  scenarioFrom,
} from 'tiltyard/testing';
import rule from './desperate-blows.mjs';

const catalogue = catalogueWith(rule);

// On these dice, Red hits for 2 and adds 4. Blue misses.
const sides = [
  { name: 'Red', fighters: [{ hp: 3, weapon: 'sword' }] },
  { name: 'Blue', fighters: [{ hp: 10 }] },
];
const duel = scenarioFrom({ maxRounds: 1, rules: [rule.id], sides }, catalogue);
const dice = 'initiative d6 6 1, attack d20 15, damage d6 2, desperation d4 4, attack d20 1';
assert.equal(playScript(duel, dice, catalogue).state.fighters[1].hp, 4);

// Among random other rules and fighters, it breaks nothing.
const scenarios = scenarioArbitrary({ catalogue, including: [rule.id] });
fc.assert(
  fc.property(scenarios, (scenario) => checkInvariants(scenario, { catalogue })),
  { numRuns: 25, seed: 1 },
);
