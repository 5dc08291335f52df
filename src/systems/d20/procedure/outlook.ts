import { whileUnchanged } from '../../../engine/while-unchanged.js';
import { canAfford } from '../rules/magic/slots.js';
import { actionsOf } from './actions.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { answers, atAGlance, countsOnlyHarm } from './musing.js';
import { damagePerTurn, lifeOf, SAMPLE, standingIn } from './threat.js';

/** A fight seen as a race, in which each side wears the other down at a steady pace. */
export interface Outlook {
  readonly friends: readonly Combatant[];
  readonly foes: readonly Combatant[];
  /** The damage that the side does in a round, and the damage that it takes. */
  readonly dealt: number;
  readonly taken: number;
  /** What it would deal with no actions. */
  readonly byAttacks: number;
  /** The damage that it takes to drop every foe, less the side's best blasts, which shorten the fight at will. */
  readonly toWin: number;
}

/** Nobody counts on a fight to last longer. */
const MOST_ROUNDS = 12;
/** A pace that keeps ratios finite, where a side can do no harm at all. */
const SLOWEST = 0.1;
/** The share of turns in which a spell, or an action with uses or a recharge, is taken to be ready. */
const SCARCE = 1 / 3;

/** The harm of a turn's attacks, and how much more the best action would do: one to repeat, and one that is scarce. */
type Means = Record<'attacks' | 'steady' | 'scarce', number>;

const usualTurn = ({ attacks, steady, scarce }: Means): number => attacks + Math.max(steady, scarce * SCARCE);

function meansOf(fighter: Combatant, foe: Combatant): Means {
  return atAGlance(() => {
    const means = { attacks: damagePerTurn(fighter, foe), steady: 0, scarce: 0 };
    for (const action of actionsOf(fighter)) {
      const { use, level, isScarce } = action;
      if (use === 'never' || (level !== undefined && !canAfford(fighter, level))) continue;
      const kind = isScarce || level !== undefined ? 'scarce' : 'steady';
      means[kind] = Math.max(means[kind], action.worth(fighter) - means.attacks);
    }
    return means;
  });
}

/** The harm of a fighter's usual turn against this foe. */
export const threatOf = (fighter: Combatant, foe: Combatant): number => usualTurn(meansOf(fighter, foe));

export const losesTurns = (fighter: Combatant): boolean =>
  answers(fighter.arena, fighter.arena.hooks.skipsTurn, fighter).includes(true);

/** The sum over a crowd, going by its first few. */
export function sumOver(crowd: readonly Combatant[], figure: (fighter: Combatant) => number): number {
  const count = Math.min(SAMPLE, crowd.length);
  let sum = 0;
  for (let index = 0; index < count; index++) sum += figure(crowd[index] as Combatant);
  return count === 0 ? 0 : (sum * crowd.length) / count;
}

/** A side's sums of the figures of its means. */
type Strength = Record<'usual' | 'attacks' | 'scarce', number>;

/** Goes by the first few of a side, each paired with a foe. */
function strengthOf(side: readonly Combatant[], foes: readonly Combatant[]): Strength {
  const count = foes.length === 0 ? 0 : Math.min(SAMPLE, side.length);
  let usual = 0;
  let attacks = 0;
  let scarce = 0;
  for (let index = 0; index < count; index++) {
    const means = meansOf(side[index] as Combatant, foes[index % foes.length] as Combatant);
    usual += usualTurn(means);
    attacks += means.attacks;
    scarce += means.scarce;
  }
  const inAll = (sum: number): number => (count === 0 ? 0 : (sum * side.length) / count);
  return { usual: inAll(usual), attacks: inAll(attacks), scarce: inAll(scarce) };
}

function survey({ company, foes: others }: Combatant): Outlook {
  const friends = standingIn(company);
  const foes = standingIn(others);
  const ours = strengthOf(friends, foes);
  const theirs = strengthOf(foes, friends);
  const life = sumOver(foes, (foe) => lifeOf(foe));
  return {
    friends,
    foes,
    dealt: Math.max(SLOWEST, ours.usual),
    taken: Math.max(SLOWEST, theirs.usual),
    byAttacks: Math.max(SLOWEST, ours.attacks),
    toWin: Math.max(life / 2, life - ours.scarce),
  };
}

const outlooksBySide = whileUnchanged<Arena, Outlook[]>(() => []);

/** For the fighter's side. It is worked out once for each state. */
export const outlookOf = ({ arena, side, id }: Combatant): Outlook =>
  (outlooksBySide(arena, arena.driver.version)[side] ??= survey(arena.fighter(id)));

/** What a hit point of the fighter's side is worth in those of foes: as many as fall in the time that it buys. */
export function rateOfExchange(fighter: Combatant, pace: 'dealt' | 'byAttacks' = 'dealt'): number {
  if (countsOnlyHarm()) return 1;
  const outlook = outlookOf(fighter);
  return outlook[pace] / outlook.taken;
}

/** The rounds that the side needs to win, if it deals so much more in each. A shorter fight is lost whatever it does. */
export const roundsLeft = ({ toWin, dealt }: Outlook, more = 0): number =>
  Math.min(MOST_ROUNDS, toWin / (dealt + Math.max(0, more)));
