import type { Scenario } from '../../../../engine/scenario.js';
import { defineRule, nobody, option, ruleApplied, type Combatant, type Table } from '../kit.js';
import { setCondition, setStrength } from '../shared/conditions.js';
import { setCounter } from '../../../../language/counters.js';
import { moveBy } from '../shared/movement.js';
import { bannerOf, frontageOf, hasSpace, inSpace, isEngaged, NARROWED } from '../shared/space.js';
import { forgetLosses, lossesOf } from './losses.js';
import { finishRunning, RETREATING, run } from './running.js';

const BACKED = 'turns-backing-away';

const tactics = {
  retreatAt: option.either(
    option.optional(
      option.number(
        1,
        'When to retreat: at this many hit points or fewer, or a table of `hp` and `lost`.',
        1,
        1000,
      ),
    ),
    option.table(
      {
        hp: option.number(0, 'Retreat at this many hit points or fewer. 0 is never.', 0, 1000),
        lost: option.number(100, 'Retreat once this percentage of the side is out of the fight.', 0),
      },
      'Either is enough.',
    ),
  ),
  retreat: option.word(['withdraw', 'run'], 'How to retreat: back away on guard, or turn and run.'),
  fallBackTo: option.optional(
    option.number(1, 'Retreat only as far as a frontage this narrow, and fight on there.', 1, 1000),
  ),
};

/** The most blows that a runner can take in this scenario: none without the rule. */
export function partingBlowsIn({ rules }: Scenario): number {
  return Number(rules['fighting-withdrawal']?.blows ?? 0);
}

function hasHadEnough(fighter: Combatant, table: Table): boolean {
  const at = fighter.tactic(tactics, 'retreatAt');
  if (at === undefined) return false;
  const stated: { hp?: number; lost?: number } = typeof at === 'number' ? { hp: at } : at;
  const { hp = 0, lost = 100 } = stated;
  const { size, out } = lossesOf(fighter, table);
  return out * 100 >= size * lost || (hp > 0 && fighter.hp <= hp);
}

function backAway(fighter: Combatant, frontage: number, table: Table): void {
  const feet = inSpace(fighter) ? Math.floor(fighter.pace / 2) : 0;
  table.emit(ruleApplied(fighter, nobody, 'backs-away', feet));
  if (feet > 0) moveBy(fighter, -feet, table);
  const banner = bannerOf(fighter);
  if (frontage > 0)
    setStrength(banner, NARROWED, Math.min(frontage, banner.pending(NARROWED) || Infinity), table);
}

export const fightingWithdrawal = defineRule({
  id: 'fighting-withdrawal',
  summary:
    'A fighter may back away at half move, with no attack and no free blow, defending as usual, and a side can fall back to a narrower frontage. ' +
    'Running gives each adjacent foe one blow from behind.',
  rulings: [
    'A retreat is decided as the step begins, after morale. Those who fail a morale check run.',
    'After a turn of backing away (`turns`), a fighter leaves on their next with no free blow. One who is not in melee leaves at once. Either has fled.',
    'Falling back takes a turn of backing away. The narrower frontage then binds both sides for the encounter, and the fighter stays to hold it.',
    'With no ranks every standing foe is adjacent. With ranks, the foes in front are shared out among those facing them, rounding up. Eight strike at most (`blows`).',
    "The blow is one attack with the foe's weapon or first natural attack, and costs no turn. A foe who is surprised, or retreating too, makes none.",
  ],
  options: {
    turns: option.number(1, 'The turns of backing away that it takes to get clear.', 1),
    blows: option.number(8, 'The most foes who can strike at one runner.', 0),
  },
  tactics,
  concerns: (sheet) => sheet.tactics.retreatAt !== undefined,
  check: (sheet, _, scenario) => {
    if (sheet.tactics.fallBackTo === undefined) return undefined;
    if (sheet.tactics.retreatAt === undefined) return 'fallBackTo needs the tactic retreatAt, to say when.';
    return hasSpace(sheet, scenario) ? undefined : 'fallBackTo needs a field with a distance or a frontage.';
  },
  combatStart: forgetLosses,
  // A handler for the movement phase would add that phase to fights that have no field.
  losesTurn: (fighter, table, { turns, blows }) => {
    if (fighter.is(RETREATING)) return false;
    const frontage = fighter.tactic(tactics, 'fallBackTo');
    const holding = frontage !== undefined && (!inSpace(fighter) || frontageOf(fighter) <= frontage);
    const question = { purpose: 'retreat', options: ['stand', 'withdraw', 'run'] };
    const usual = (): string => (frontage ? 'withdraw' : fighter.tactic(tactics, 'retreat'));
    const choice =
      !holding && hasHadEnough(fighter, table) ? table.decide(fighter, question, usual) : 'stand';
    const backed = fighter.counter(BACKED);
    const backing =
      choice === 'withdraw' && (frontage !== undefined || (isEngaged(fighter) && backed < turns));
    setCounter(fighter, BACKED, backing && !frontage ? backed + 1 : 0, table);
    if (backing) {
      setCondition(fighter, RETREATING, true, table);
      fighter.later(table, 'back-away', fighter, frontage);
    } else if (choice !== 'stand') run(fighter, choice === 'run' ? blows : 0, table);
    return choice !== 'stand';
  },
  followUp: (next, table) => {
    if (next.what === 'back-away') backAway(next.fighter, next.amount, table);
    else finishRunning(next, table);
  },
  endsWithRound: RETREATING,
  betweenEncounters: (fighter, table) => {
    setCounter(fighter, BACKED, 0, table);
  },
});
