import { whileUnchanged } from '../../../engine/while-unchanged.js';
import type { Moment } from '../../../language/moments.js';
import type { Combatant, Supposition } from '../procedure/combatant.js';
import { atAGlance, countsOnlyHarm, worthOfMoments } from '../procedure/musing.js';
import {
  losesTurns,
  outlookOf,
  rateOfExchange,
  roundsLeft,
  sumOver,
  threatOf,
} from '../procedure/outlook.js';
import { damagePerTurn, lifeOf } from '../procedure/threat.js';

export const EVERY_TURN: readonly Moment[] = ['round-start', 'turn-start', 'turn-end', 'round-end'];

/** A condition given or ended, or a score changed. */
export interface LastingChange {
  readonly supposition: Supposition;
  /** How many of its bearer's turns it lasts, if it helps them and if it hinders them. */
  readonly turns: { readonly helping: number; readonly hindering: number };
}

function compare(self: Combatant, bearer: Combatant, change: LastingChange): number {
  const outlook = outlookOf(bearer);
  const { friends, foes } = outlook;
  const [foe] = foes;
  if (!foe) return 0;
  const changed = bearer.supposing(change.supposition);
  const deals = (fighter: Combatant): number => (losesTurns(fighter) ? 0 : threatOf(fighter, foe));
  const takes = (fighter: Combatant): number =>
    atAGlance(() => sumOver(foes, (each) => damagePerTurn(each, fighter))) / Math.max(1, friends.length);
  const gains = (fighter: Combatant): number => worthOfMoments({ self: fighter, moments: EVERY_TURN });
  const [dealsMore, takesMore] = [deals(changed) - deals(bearer), takes(changed) - takes(bearer)];
  const eachTurn = dealsMore - takesMore * rateOfExchange(bearer) + gains(changed) - gains(bearer);
  const turns = eachTurn > 0 ? change.turns.helping : change.turns.hindering;
  if (bearer.side === self.side) return eachTurn * Math.min(turns, roundsLeft(outlook, dealsMore));
  // Whatever hastens a foe's fall leaves it less time to tell, and nothing is worth more than their life.
  const rounds = Math.min(turns, roundsLeft(outlookOf(self), takesMore));
  return Math.min(lifeOf(bearer), -eachTurn * rateOfExchange(self) * rounds);
}

let isComparing = false;

/** An action that changes its user asks the same question once for every foe whom it might catch. */
const knownWorths = whileUnchanged<Combatant, Map<string, number>>(() => new Map());

function compareOnce(self: Combatant, bearer: Combatant, change: LastingChange): number {
  const worths = knownWorths(self, self.arena.driver.version);
  const { of, name, by } = change.supposition;
  const { helping, hindering } = change.turns;
  const key = `${bearer.id} ${bearer === bearer.live} ${of} ${name} ${by} ${helping} ${hindering}`;
  const worth = worths.get(key) ?? compare(self, bearer, change);
  worths.set(key, worth);
  return worth;
}

/**
 * What a change is worth to self, going by what its bearer would deal and take with it and without. The changes that it
 * would lead to are left out, since they may lead back to it.
 */
export function worthOfChange(self: Combatant, bearer: Combatant, change: LastingChange): number {
  if (isComparing || countsOnlyHarm()) return 0;
  isComparing = true;
  try {
    return compareOnce(self, bearer, change);
  } finally {
    isComparing = false;
  }
}
