import type { Table } from '../../../engine/table.js';
import { type Moment, MOMENT_NAMES, MOMENTS } from '../../../language/moments.js';
import type { D20Scenario } from '../scenario.js';
import type { Arena } from './arena.js';
import type { Blow } from './blow.js';
import type { Combatant } from './combatant.js';
import { describeWeapon, idsOf } from './describe-task.js';
import { inOrder, leaveRest, remainder, type Work, workFor } from './in-order.js';
import { resumePostponed } from './postponed.js';
import type { BoundRule } from './rule.js';
import { closeSharedStep, FELLED_BY, foesShareStep, noteWhoShares } from './shared-step.js';
import { byLot } from './side-order.js';
import { type Task, task } from './task.js';
import { isA, REACTION, type Weapon } from './weapon.js';
import { rolesFor } from './roles-for.js';

/** A moment as it comes for one fighter. */
export interface Occasion {
  readonly moment: Moment;
  readonly self: Combatant;
  /** The other party to the blow or wound, if there is one. */
  readonly target: Combatant | undefined;
  /** What the blow or wound is made with. */
  readonly weapon: Weapon | undefined;
  /** The kept attack die, or 0. */
  readonly natural: number;
  readonly critical: boolean;
  /** The damage that got through. */
  readonly dealt: number;
  /** False for a blow that missed, was stopped whole or did something other than damage. */
  readonly landed: boolean;
  /** By how much the attack roll hit, or below 0 missed. */
  readonly margin: number;
  /** In a moment that comes while a blow is under way. Such a moment must not hurt or attack anyone. */
  readonly blow: Blow | undefined;
  /** Whether it comes of something that another did, and not of self's own turn. @internal */
  readonly reacting: boolean;
}

export type MomentHandlers<Options> = {
  readonly [Name in Exclude<Moment, 'action'>]?: (occasion: Occasion, table: Table, options: Options) => void;
};

interface Listener {
  readonly hear: (occasion: Occasion) => void;
  /** By role. */
  readonly concerned: readonly boolean[];
}

/** The rules of a moment, in alphabetical order. */
export interface Audience {
  readonly moment: Moment;
  readonly listeners: readonly Listener[];
  /** Whether the moment comes to the one who is attacked. */
  readonly defends: boolean;
  /** By role: whether any of them is for that fighter. */
  readonly concerned: readonly boolean[];
}

export type Listeners = Readonly<Record<Moment, Audience | undefined>>;

export function listenersOf(rules: readonly BoundRule[], { fighters }: D20Scenario): Listeners {
  const nameOf = ({ rule }: BoundRule): string => rule.written?.name ?? rule.id;
  const sorted = rules.filter(({ rule }) => rule.on).sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
  const everyone = fighters.map(() => true);
  const audienceOf = (moment: Moment): Audience | undefined => {
    const listeners = sorted.flatMap(({ rule, table, options }): Listener[] => {
      const handler = moment === 'action' ? undefined : rule.on?.[moment];
      if (!handler) return [];
      const concerned = rule.isFor ? rolesFor(fighters)(rule.isFor) : everyone;
      return [{ hear: (occasion) => handler(occasion, table, options as never), concerned }];
    });
    if (listeners.length === 0) return undefined;
    const concerned = fighters.map((_, role) => listeners.some((each) => each.concerned[role]));
    return { moment, listeners, defends: MOMENTS[moment].role === 'defender', concerned };
  };
  return Object.fromEntries(MOMENT_NAMES.map((moment) => [moment, audienceOf(moment)])) as Listeners;
}

/** Whether a moment of a blow or a wound could come to anything. */
export function isHeard(
  audience: Audience | undefined,
  attacker: Combatant,
  defender: Combatant,
): audience is Audience {
  if (audience === undefined) return false;
  if (audience.moment === 'kill') return true;
  return audience.concerned[(audience.defends ? defender : attacker).role] === true;
}

/** What the moments of one blow or wound have in common. */
export interface Exchange extends Pick<Occasion, 'natural' | 'critical' | 'dealt' | 'landed' | 'margin'> {
  readonly attacker: Combatant;
  readonly defender: Combatant;
  readonly weapon: Weapon;
}

/** Leaves out what no rule reads, so that the solver can merge blows that differ only in that. */
export function exchangeOf(
  { watched }: Arena,
  {
    attacker,
    defender,
    weapon,
    critical,
    natural = 0,
    landed = true,
    margin = 0,
    damage,
  }: Omit<Exchange, 'dealt' | 'natural' | 'landed' | 'margin'> & {
    readonly margin?: number;
    readonly landed?: boolean;
    readonly natural?: number;
    readonly damage: number;
  },
): Exchange {
  return {
    attacker,
    defender: defender.live,
    weapon,
    natural: watched.natural ? natural : 0,
    critical: watched.critical && critical,
    dealt: watched.dealt ? damage : 0,
    margin,
    landed: landed || !watched.landed,
  };
}

export const describeExchange = ({
  attacker,
  defender,
  weapon,
  natural,
  critical,
  dealt,
  landed,
  margin,
}: Exchange): string =>
  `${attacker.id} on ${defender.id} with ${describeWeapon(weapon)}, ${natural}${critical ? '!' : ''} by ${margin} for ${landed ? dealt : 'nothing'}`;

/** For a fighter alone. */
export function plainOccasion<When extends Moment | undefined>(
  moment: When,
  self: Combatant,
): Omit<Occasion, 'moment'> & { readonly moment: When } {
  return {
    moment,
    self,
    target: undefined,
    weapon: undefined,
    natural: 0,
    critical: false,
    dealt: 0,
    landed: false,
    margin: 0,
    blow: undefined,
    reacting: false,
  };
}

/** Runs the rules of a moment of a blow or a wound, for whichever of the two it is. */
export function raise(arena: Arena, audience: Audience | undefined, exchange: Exchange, blow?: Blow): void {
  const { attacker, defender, weapon, natural, critical, dealt, landed, margin } = exchange;
  if (!isHeard(audience, attacker, defender)) return;
  const { moment, listeners, defends } = audience;
  if (moment === 'kill') {
    if (defender.counter(FELLED_BY) !== attacker.id + 1) return;
    arena.core.setCounter(defender, FELLED_BY, 0);
  }
  const fighter = defends ? defender : attacker;
  const other = defends ? attacker : defender;
  const reacting = defends ? fighter.id !== other.id || isA(weapon, REACTION) : isA(weapon, REACTION);
  // Foes who share a step act to its end, so it must not matter which of them is struck first.
  const self = moment !== 'falling' && (!reacting || foesShareStep(arena)) ? fighter.acting : fighter.live;
  const occasion = {
    moment,
    self,
    target: other.live,
    weapon,
    natural,
    critical,
    dealt,
    landed,
    margin,
    blow,
    reacting,
  };
  const waiting = arena.agenda.length;
  for (let next = 1; next <= listeners.length; next++) {
    tell(listeners[next - 1] as Listener, occasion);
    // A blow cannot wait.
    if (blow !== undefined || arena.agenda.length === waiting || next === listeners.length) continue;
    leaveRest(arena, waiting, telling(listeners, occasion, exchange), next);
    return;
  }
}

function tell({ hear, concerned }: Listener, occasion: Occasion): void {
  if (concerned[occasion.self.role] === true && occasion.self.standing) hear(occasion);
}

const telling = (listeners: readonly Listener[], occasion: Occasion, exchange: Exchange): Work => ({
  describe: () => `${occasion.moment} ${describeExchange(exchange)}`,
  pieces: listeners.length,
  perform: (index) => tell(listeners[index] as Listener, occasion),
});

/** Runs each rule of a moment for all these fighters before the next rule, so that listing order favours nobody. */
export function raiseForAll(arena: Arena, moment: Moment, fighters: readonly Combatant[]): void {
  const listeners = arena.listeners[moment]?.listeners;
  if (!listeners) return;
  inOrder(arena, {
    describe: () => `${moment} ${idsOf(fighters)}`,
    pieces: listeners.length * fighters.length,
    apart: true,
    perform: (piece) => {
      const { hear, concerned } = listeners[Math.floor(piece / fighters.length)] as Listener;
      const self = (fighters[piece % fighters.length] as Combatant).acting;
      if (concerned[self.role] && self.standing) hear(plainOccasion(moment, self));
    },
  });
}

/** Has these fighters share a step, which lasts until all that is put on the agenda after this call is done. */
export function openSharedStep(arena: Arena, fighters: readonly Combatant[], purpose: string): void {
  const [first, second] = fighters;
  if (!first || !second) return;
  const close: Task = remainder(
    arena,
    () => 'end of moment',
    () => {
      if (!resumePostponed(arena, close)) closeSharedStep(arena);
    },
  );
  arena.core.startStep(first, purpose, fighters.length);
  if (arena.watched.ties) noteWhoShares(arena, fighters);
  arena.agenda.push(close);
}

/** A moment that everyone in the fight has, in a step of its own. */
export function shareMoment(arena: Arena, moment: Moment): void {
  const concerned = arena.listeners[moment]?.concerned;
  if (!concerned) return;
  const fighters = arena.fighters.filter((fighter) => concerned[fighter.role] && fighter.standing);
  if (fighters.length === 0) return;
  openSharedStep(arena, fighters, moment);
  raiseForAll(arena, moment, byLot(arena, fighters));
}

/** The tasks of such a moment, and of the check for a winner after it. There are none if no rule listens. */
export function momentTasks(arena: Arena, moment: Moment): Task[] {
  if (!arena.listeners[moment]) return [];
  const perform = (): void => {
    arena.chain.reset();
    shareMoment(arena, moment);
  };
  return [task('judge', arena.fighter(0), undefined), workFor(arena, [], () => moment, perform)];
}
