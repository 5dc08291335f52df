import type { ValuesOf } from '../../../../engine/option.js';
import { SheetFact } from '../../procedure/sheet-fact.js';
import { defineRule, isA, option, type Combatant } from '../kit.js';
import { rollHigh, SKILL_SETTINGS as settings } from '../shared/attack-die.js';

const BANDS = ['first', 'second', 'third', 'fourth', 'fifth'] as const;

/** A monster's hit dice, with a plus counting as the next die. */
function attackDice({ level, sheet: { hd } }: Combatant): number {
  return hd && hd.dice >= 1 && hd.plus > 0 ? level + 1 : level;
}

const OPTIONS = {
  bands: option.table(
    {
      first: option.number(19, 'In the first band.'),
      second: option.number(17, 'In the second band.'),
      third: option.number(14, 'In the third band.'),
      fourth: option.number(12, 'In the fourth band.'),
      fifth: option.number(10, 'From the fifth band on.'),
    },
    "A character's THAC0 in each band of levels.",
  ),
  bandLevels: option.table(
    {
      fighting: option.number(3, 'For the fighting classes.', 1),
      semiMartial: option.number(4, 'For clerics, thieves, assassins and monks.', 1),
      other: option.number(5, 'For magic-users.', 1),
    },
    'How many levels a band spans.',
  ),
  normalHuman: option.number(20, 'The THAC0 of a normal human.'),
  monster: option.table(
    {
      start: option.number(19, 'With up to one hit die.'),
      slowsAfter: option.number(7, 'It falls by 1 a die up to this many dice, then by 1 for two.', 1),
      best: option.number(5, 'It falls no lower than this.'),
    },
    "A monster's THAC0.",
  ),
};

type Progression = ValuesOf<typeof OPTIONS>;

function usualThac0(attacker: Combatant, { bands, bandLevels, normalHuman, monster }: Progression): number {
  const kind = attacker.sheet.class;
  if (isA(kind, 'normal-human')) return normalHuman;
  if (isA(kind, 'monster')) {
    const dice = Math.max(1, attackDice(attacker));
    const quick = Math.min(dice, monster.slowsAfter);
    return Math.max(monster.best, monster.start - (quick - 1) - Math.ceil((dice - quick) / 2));
  }
  const row = isA(kind, 'fighting') ? 'fighting' : isA(kind, 'semi-martial') ? 'semiMartial' : 'other';
  return bands[BANDS[Math.floor(Math.max(0, attacker.level - 1) / bandLevels[row])] ?? 'fifth'];
}

function thac0Of(attacker: Combatant, progression: Progression): number {
  const bonus = attacker.setting(settings, 'attackBonus');
  return (
    attacker.setting(settings, 'thac0') ??
    (bonus === undefined ? usualThac0(attacker, progression) : 19 - bonus)
  );
}

const firstThac0 = new SheetFact(thac0Of);

const thac0Now = (attacker: Combatant, progression: Progression): number =>
  attacker.arena.changesLevels ? thac0Of(attacker, progression) : firstThac0.of(attacker, progression);

export const thac0 = defineRule({
  id: 'thac0',
  slot: 'attack',
  summary:
    "Hit when d20 + modifiers comes to THAC0 − the target's AC. THAC0 falls with level, or with a monster's hit dice. " +
    'A natural 20 is a critical hit, and a natural 1 misses.',
  rulings: [
    'A fighter who gives only `attackBonus` has a THAC0 of 19 less it, and so hits when d20 + bonus meets the ascending AC.',
    "A plus on a monster's hit dice counts as the next die, and a minus changes nothing.",
    'A class that is neither fighting nor semi-martial advances as a magic-user does.',
  ],
  options: OPTIONS,
  settings,
  reads: ['armour', 'ac'],
  hitsByNeeded: true,
  attackRoll: (blow, table, options) =>
    rollHigh(blow, table, thac0Now(blow.attacker, options) - blow.armourClass - blow.toHit),
});
