import { sumOf } from '../../../base/lists.js';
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
export function sumOver(
  crowd: readonly Combatant[],
  figure: (fighter: Combatant, index: number) => number,
): number {
  const some = crowd.slice(0, SAMPLE);
  return some.length === 0 ? 0 : (sumOf(some.map(figure)) * crowd.length) / some.length;
}

/** Pairs the first few of a side with foes, and gives the side's sum of any figure of their means. */
function meansOfSide(
  side: readonly Combatant[],
  foes: readonly Combatant[],
): (figure: (means: Means) => number) => number {
  const some = side.slice(0, SAMPLE).map((fighter, index) => {
    const foe = foes[index % foes.length];
    return foe && meansOf(fighter, foe);
  });
  return (figure) => sumOver(side, (_, index) => (some[index] ? figure(some[index]) : 0));
}

function survey({ company, foes: others }: Combatant): Outlook {
  const [friends, foes] = [standingIn(company), standingIn(others)];
  const [ours, theirs] = [meansOfSide(friends, foes), meansOfSide(foes, friends)];
  const life = sumOver(foes, (foe) => lifeOf(foe));
  return {
    friends,
    foes,
    dealt: Math.max(SLOWEST, ours(usualTurn)),
    taken: Math.max(SLOWEST, theirs(usualTurn)),
    byAttacks: Math.max(
      SLOWEST,
      ours(({ attacks }) => attacks),
    ),
    toWin: Math.max(life / 2, life - ours(({ scarce }) => scarce)),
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
