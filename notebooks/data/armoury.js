import { audit, loadScenario } from '../../dist/index.js';
import { example, insist, orThrow } from '../lib/lab.js';

const CHECKS = ['seat', 'dice', 'first-strike', 'stalemate', 'roster'];

export default async function armoury({ store }) {
  const file = example('armoury');
  const { findings, roster, ruleset } = orThrow(
    await audit(file, { only: CHECKS, combats: 4000, workers: 1 }),
  );
  const { kits, matrix, neverWorthTaking, pairings } = roster;
  await store('armoury', orThrow(loadScenario(file)).scenario, { combats: 4000 });

  const shielded = kits.map((kit) => kit.name.endsWith('shield'));
  const upsets = matrix.flatMap((row, own) => row.filter((_, foe) => shielded[own] && !shielded[foe]));
  const twinOf = (kit) => kits.find((other) => other.name === kit.name.replace('sword', 'mace'));
  const swords = kits.filter((kit) => kit.name.startsWith('sword'));
  const fight = findings.filter((finding) => 'method' in finding);
  insist(
    fight.every((finding) => finding.verdict === 'pass'),
    'the fight itself passes every check',
  );
  insist(
    pairings.every((pairing) => pairing.method === 'exact'),
    'every pairing is solved exactly',
  );
  insist(Math.min(...upsets) > 0.5, 'every kit with a shield beats every kit without');
  insist(
    swords.every((kit) => Math.abs(kit.rating - twinOf(kit).rating) < 1e-6 && kit.gold > twinOf(kit).gold),
    'a sword is only a dearer mace',
  );
  insist(neverWorthTaking.length > 0, 'some kits are never worth taking');
  return {
    ruleset,
    checks: fight.map(({ check, verdict, method, detail }) => ({ check, verdict, method, detail })),
    kits: kits.map(({ name, gold, rating }, index) => ({
      name,
      gold,
      rating,
      instead: kits[neverWorthTaking.find(({ kit }) => kit === index)?.by]?.name ?? null,
    })),
    scores: matrix.flatMap((row, own) =>
      row.map((score, foe) => ({ kit: kits[own].name, foe: kits[foe].name, score })),
    ),
    pairings: pairings.length,
    leastShieldScore: Math.min(...upsets),
  };
}
