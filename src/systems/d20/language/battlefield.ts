import type { Table } from '../../../engine/table.js';
import { postTaken, ruleApplied, statusChanged } from '../../../events/create.js';
import { PLACES } from '../../../language/step.js';
import { stepsOfRule, type WrittenRule } from '../../../language/written-rule.js';
import { standingOnSide } from '../../../reducers/selectors.js';
import type { Combatant } from '../procedure/combatant.js';
import { remainder } from '../procedure/in-order.js';
import { openSharedStep } from '../procedure/moments.js';
import { spansSides } from '../procedure/shared-step.js';
import type { Handlers } from '../procedure/stages.js';
import { isA, tagged } from '../procedure/weapon.js';
import { pushBack, regainFooting } from '../rules/morale/drive-back.js';
import { setCounter } from '../../../language/counters.js';
import { moveBy } from '../rules/shared/movement.js';
import { feetToFoes, frontageOf, inSpace } from '../rules/shared/space.js';
import type { Deed } from './deeds.js';

const FREE_BLOW = 'free-blow';
/** The tag of a free blow that has advantage. */
const OPENING = 'opening';

type Place = (typeof PLACES)[number];

// What a step does to self waits in these counters for the step's end. Done at once, it would change
// whom the foes in a shared step can strike, according to which side is listed first.
const PLAIN_BLOW = 'owes-free-blow';
const GOOD_BLOW = 'owes-opening';
const BOUND_FOR = 'bound-for';
/** On the first fighter of the combat, to spare other steps the search. */
const UNSETTLED = 'moves-unsettled';

function owe(fighter: Combatant, debt: string, value: number, table: Table): void {
  setCounter(fighter, debt, value, table);
  setCounter(fighter.other(0), UNSETTLED, 1, table);
}

export function provoking(hasAdvantage: boolean): Deed {
  return ({ self, table }, foe) => {
    if (foe.side !== self.side) owe(self, hasAdvantage ? GOOD_BLOW : PLAIN_BLOW, foe.id + 1, table);
  };
}

function sendTo(fighter: Combatant, place: Place, table: Table): void {
  owe(fighter, BOUND_FOR, PLACES.indexOf(place) + 1, table);
}

function collect(fighter: Combatant, debt: string, table: Table): number {
  const value = fighter.counter(debt);
  setCounter(fighter, debt, 0, table);
  return fighter.standing ? value - 1 : -1;
}

function land(fighter: Combatant, table: Table): void {
  const place = PLACES[collect(fighter, BOUND_FOR, table)];
  if (place === undefined || place === fighter.post) return;
  if (place === 'out') table.emit(statusChanged(fighter, 'fled'));
  else if (place !== 'front' || standingOnSide(table.state, fighter.side, place) < frontageOf(fighter))
    table.emit(postTaken(fighter, place));
}

function settle(first: Combatant, table: Table): void {
  if (first.counter(UNSETTLED) === 0) return;
  setCounter(first, UNSETTLED, 0, table);
  const { arena } = first;
  const everyone = [...first.company, ...first.foes];
  for (const fighter of everyone) land(fighter, table);
  const blows = everyone.flatMap((fighter) =>
    [PLAIN_BLOW, GOOD_BLOW].flatMap((debt) => {
      const id = collect(fighter, debt, table);
      const foe = id < 0 ? undefined : fighter.other(id);
      if (!foe?.standing) return [];
      table.emit(ruleApplied(foe, fighter, FREE_BLOW));
      return [{ fighter, foe, debt }];
    }),
  );
  // Where both sides have one, neither may fell the other before it is struck.
  const strikers = [...new Set(blows.map(({ foe }) => foe))];
  if (spansSides(strikers)) openSharedStep(arena, strikers, FREE_BLOW);
  for (const { fighter, foe, debt } of blows) {
    const strike = (): void => {
      if (fighter.standing)
        foe.attackOn(fighter, debt === GOOD_BLOW ? tagged(foe.weapon, OPENING) : foe.weapon);
    };
    arena.agenda.push(remainder(arena, () => `${debt} ${fighter.id} ${foe.id}`, strike));
  }
}

/** A foe is moved at once, and only backwards out of the front rank. */
export function moving(place: Place): Deed {
  return ({ self, table }, subject) => {
    if (place !== 'out' && !inSpace(subject)) return;
    if (subject.side === self.side || place === 'out') sendTo(subject, place, table);
    else if (subject.standing && subject.post === 'front' && place !== 'front')
      pushBack(subject, self, table, place);
  };
}

/** What a rule needs if its steps move anyone or provoke a blow. */
export function settlingHandlers(rule: WrittenRule): Handlers<unknown> {
  const steps = stepsOfRule(rule);
  return {
    ...(steps.some(({ move, provoke }) => move ?? provoke) && { stepEnd: settle }),
    ...(steps.some(({ move }) => move) && { roundEnd: regainFooting }),
    ...(steps.some(({ provoke }) => provoke === 'advantage') && {
      advantage: ({ weapon }) => (isA(weapon, OPENING) ? 'advantage' : undefined),
    }),
  };
}

/** For a condition whose bearer must charge whoever gave it. `giverTo` gives nobody while it does not apply. */
export function chargingHandlers(
  giverTo: (bearer: Combatant, table: Table) => Combatant | undefined,
): Handlers<unknown> {
  return {
    losesTurn: (fighter, table) => {
      const giver = giverTo(fighter, table);
      const feet = giver?.standing ? Math.min(fighter.pace, feetToFoes(fighter)) : 0;
      if (feet > 0) fighter.later(table, 'charges', giver, feet);
      return feet > 0;
    },
    followUp: ({ fighter, what, other, amount }, table) => {
      table.emit(ruleApplied(fighter, other, what, amount));
      moveBy(fighter, amount, table);
    },
    redirect: ({ attacker, weapon }, table) => {
      const giver = weapon.melee ? giverTo(attacker, table) : undefined;
      return giver?.standing && giver.side !== attacker.side && (!inSpace(attacker) || giver.post === 'front')
        ? giver
        : undefined;
    },
  };
}
