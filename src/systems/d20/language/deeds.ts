import { interned } from '../../../base/interned.js';
import { fold } from '../../../base/spelling.js';
import {
  hitPointsGained,
  modifierApplied,
  nobody,
  ruleApplied,
  shieldBroken,
  statusChanged,
} from '../../../events/create.js';
import { allSteps, type Step } from '../../../language/step.js';
import { hasTarget, namesReadBy, partsOfRule, type WrittenRule } from '../../../language/written-rule.js';
import { SHIELD_BROKEN } from '../../../reducers/state.js';
import type { Combatant } from '../procedure/combatant.js';
import { RULE_HARM } from '../procedure/defences.js';
import { remainder } from '../procedure/in-order.js';
import { describeExchange, exchangeOf, raise } from '../procedure/moments.js';
import { postpone } from '../procedure/postponed.js';
import {
  asStepEnds,
  AT_TURN_START,
  foesShareStep,
  healNow,
  HIT_POINTS,
  noteFall,
} from '../procedure/shared-step.js';
import { ABILITIES, type Ability } from '../procedure/sheet.js';
import { altered, isA, REACTION, type Weapon, wield } from '../procedure/weapon.js';
import { WITH_BLOW } from '../procedure/wound.js';
import { isShot } from '../rules/missiles/shot.js';
import { drain } from '../rules/shared/drain.js';
import { fullHitPoints } from '../rules/shared/drained.js';
import { saves, type SavingThrow } from '../rules/shared/saving-throw.js';
import { isEngaged } from '../rules/shared/space.js';
import type { Context } from './context.js';
import { copyOf, type Frame, type Reading } from './frame.js';
import { ABILITY_CHANGES, CIRCUMSTANCES, entryFor, hitPointsSeen, OF_THE_BLOW } from './names.js';

/** What a step does to the one whom it falls on. */
export type Deed = (frame: Frame, subject: Combatant) => void;

/** One who fell earlier in a shared step still has the rest of their turn. */
export const isInTheFight = (subject: Combatant): boolean => subject.live.standing || subject.acting.standing;

export const abilityCounter = (rule: WrittenRule, ability: Ability): string =>
  interned(`${ability}-changed:${rule.id}`);

/** Whether self is the attacker in a blow, which sees to `kill` for its defender. */
const isInOwnBlow = ({ moment, defender }: Frame, subject: Combatant): boolean =>
  (moment === 'hit' || moment === 'miss') && subject.id === defender?.id;

/** What the log names as the source of a change in hit points. */
const sourceOf = ({ rule, part }: Context): string =>
  part.level === undefined ? interned(rule.id) : 'spell';

const HARM = wield(
  { id: 'rule', tags: [], gold: 0, hands: 1, reach: 0, modifier: 0, magic: 1, damage: '0' },
  false,
);

/** Makes the stand-in weapon of a rule's damage. It counts as magic, unless its type says otherwise or it goes, untyped, with a blow. */
function harmOf(
  { rule, part }: Context,
  type: string | undefined,
): (frame: Frame, subject: Combatant) => Weapon {
  const types = [
    RULE_HARM,
    ...(part.on === 'turn-start' ? [AT_TURN_START] : []),
    ...(type === undefined ? [] : [type]),
    ...(part.level === undefined ? [] : ['spell', 'magic']),
  ];
  const made: Weapon[] = [];
  return (frame, subject) => {
    const inBlow = isInOwnBlow(frame, subject);
    const weapon = (made[2 * Number(frame.reacting) + Number(inBlow)] ??= altered(HARM, {
      melee: false,
      bare: true,
      name: interned(rule.id),
      magic: Number(type !== 'mundane' && type !== 'silver'),
      silver: type === 'silver',
      tags: [...types, ...(frame.reacting ? [REACTION] : []), ...(inBlow ? [WITH_BLOW] : [])],
    }));
    const held = inBlow && type === undefined ? frame.weapon : undefined;
    if (!held || (held.magic === weapon.magic && held.silver === weapon.silver)) return weapon;
    return altered(weapon, { magic: held.magic, silver: held.silver });
  };
}

export function hurting(step: Step, amount: Reading, context: Context): Deed {
  const harm = harmOf(context, step.type ?? context.part.type);
  const bonus = context.amount(step.bonus ?? 0);
  const source = sourceOf(context);
  const keepsDealt = namesReadBy(context.rule).some((name) => fold(name) === 'dealt');
  return (frame, subject) => {
    if (keepsDealt) frame.dealt = 0;
    if (!subject.live.standing) return;
    const { self, table } = frame;
    const weapon = harm(frame, subject);
    if (subject.defences?.felt(2, weapon.tags) === 0) {
      table.emit(ruleApplied(subject, self, 'immune'));
      return;
    }
    const rolled = Math.max(0, amount(frame));
    const isHalved =
      step.save !== undefined && rolled > 0 && saves(subject, step.save as SavingThrow, table, bonus(frame));
    const left = isHalved ? Math.floor(rolled / 2) : rolled;
    const damage = subject.defences?.felt(left, weapon.tags) ?? left;
    if (damage < left) table.note('damage-absorbed', self, subject, 'resistance', left - damage, 0, '');
    if (damage > left) table.emit(modifierApplied(self, subject, 'damage', damage - left));
    if (keepsDealt) frame.dealt = damage;
    if (damage > 0) self.hurt(subject, damage, source, table, weapon);
  };
}

/**
 * In a step that foes share, what would save a fighter waits for the foes' blows, so that listing order favours nobody.
 * A moment that everyone has runs rule by rule, so there it waits only if the same rule also harms another.
 */
function waiting({ rule, part }: Context): Reading<boolean> {
  if (part.on === 'falling') return () => false;
  if (hasTarget(part)) return ({ self }) => foesShareStep(self.arena);
  const steps = partsOfRule(rule).flatMap((each) => (each.on === part.on ? allSteps(each.do) : []));
  const harmsOthers =
    steps.some(({ who = 'self', attack }) => who !== 'self' || attack) &&
    steps.some((step) => step.hurt ?? step.attack ?? step.drain);
  return ({ table }) => harmsOthers && table.state.beforeStep !== null;
}

/** Whether a step's harm falls on the side whose turn it is, while foes are yet to act at the same moment. */
function isHarmPostponed(
  { self, reacting, moment }: Frame,
  subject: Combatant,
  { attack }: Step = {},
): boolean {
  const isOnFoe = attack !== undefined || subject.side !== self.side;
  return (
    moment !== undefined && hasTarget({ on: moment }) && reacting === isOnFoe && foesShareStep(self.arena)
  );
}

/** Does a deed, and postpones what it sets off if that must wait. */
export function perform(deed: Deed, frame: Frame, subject: Combatant, step?: Step): void {
  const { agenda } = subject.arena;
  const waiting = agenda.length;
  deed(frame, subject);
  if (agenda.length > waiting && isHarmPostponed(frame, subject, step))
    postpone(subject, waiting, frame.table);
}

export function healing(amount: Reading, context: Context): Deed {
  const [mustWait, source] = [waiting(context), sourceOf(context)];
  return (frame, subject) => {
    const { table, self } = frame;
    if (subject.live.status === 'dead' || (subject.side !== self.side && !subject.live.standing)) return;
    const points = amount(frame);
    const waits = mustWait(frame);
    const seen =
      waits && self.arena.watched.hp
        ? Math.min(points, fullHitPoints(subject) - hitPointsSeen(frame, subject))
        : 0;
    if (waits) asStepEnds('healing', subject, points, source, table);
    const gain = waits ? seen : healNow(subject, points, source, table);
    if (gain > 0 && self.arena.watched.hp) HIT_POINTS.add(frame, subject, gain);
  };
}

function changingHitPoints(context: Context): (frame: Frame, subject: Combatant, change: number) => void {
  const [harm, mustWait, source] = [harmOf(context, undefined), waiting(context), sourceOf(context)];
  return (frame, subject, change) => {
    if (!subject.live.standing || change === 0) return;
    const { self, table } = frame;
    if (change < 0) {
      self.hurt(subject, -change, source, table, harm(frame, subject));
      return;
    }
    if (mustWait(frame)) asStepEnds('gain', subject, change, source, table);
    else table.emit(hitPointsGained(subject, change, source));
    if (self.arena.watched.hp) HIT_POINTS.add(frame, subject, change);
  };
}

function changingBlow(name: string, verb: 'add' | 'set', amount: Reading): Deed {
  const word = fold(name);
  const now = (entryFor(OF_THE_BLOW, word) ?? entryFor(CIRCUMSTANCES, word)) as Reading;
  return (frame) => {
    const { blow, table } = frame;
    const value = amount(frame) + (verb === 'add' ? now(frame) : 0);
    if (word === 'damage') blow?.setDamage(value, table);
    else if (word === 'critical') blow?.setCritical(value > 0, table);
    else if (value <= 0) blow?.turnAside(table);
  };
}

export function changing(name: string, verb: 'add' | 'set', amount: Reading, context: Context): Deed {
  if (context.changesBlow(name)) return changingBlow(name, verb, amount);
  const score = context.book.score(name);
  const ability = ABILITIES.find((each) => each === fold(name));
  const counter = ability && abilityCounter(context.rule, ability);
  const [now, changeHitPoints] = [context.figure(name), changingHitPoints(context)];
  return (frame, subject) => {
    if (!isInTheFight(subject)) return;
    const change = amount(frame) - (verb === 'set' ? now(frame, subject) : 0);
    if (score) score.add(frame, subject, change);
    else if (!ability || !counter) changeHitPoints(frame, subject, change);
    else if (change !== 0) {
      frame.table.setCounter(subject, counter, subject.counter(counter) + change);
      frame.table.emit(modifierApplied(subject, nobody, ability, change));
      ABILITY_CHANGES[ability].add(frame, subject, change);
    }
  };
}

export function giving(step: Step, context: Context): Deed {
  const condition = context.book.condition(step.give ?? '');
  if (!condition && step.give === SHIELD_BROKEN) {
    return ({ self, table }, { live }) => {
      if (live.standing && live.sheet.shield && live.pending(SHIELD_BROKEN) === 0)
        table.emit(shieldBroken(live, table.rule, self));
    };
  }
  const turns = step.for === undefined ? undefined : context.amount(step.for, step);
  const bonus = context.amount(step.until?.bonus ?? 0);
  const save = step.until?.save as SavingThrow | undefined;
  return (frame, subject) => {
    if (isInTheFight(subject))
      condition?.give(frame, subject, {
        turns: turns?.(frame),
        until: save && { save, bonus: bonus(frame) },
      });
  };
}

export function ending(name: string, context: Context): Deed {
  const condition = context.book.condition(name);
  return (frame, subject) => {
    if (isInTheFight(subject)) condition?.end(frame, subject, frame.table);
  };
}

/** After a step has put someone out. */
function felled(frame: Frame, subject: Combatant, weapon: Weapon): void {
  const { self } = frame;
  const { arena } = self;
  noteFall(frame, subject, weapon);
  if (!arena.listeners.kill || isA(weapon, WITH_BLOW)) return;
  const exchange = exchangeOf(arena, {
    attacker: self,
    defender: subject,
    weapon,
    critical: false,
    damage: 0,
  });
  arena.agenda.push(
    remainder(
      arena,
      () => `kill ${describeExchange(exchange)}`,
      () => raise(arena, arena.listeners.kill, exchange),
    ),
  );
}

export function puttingOut(way: NonNullable<Step['out']>, context: Context): Deed {
  const [harm, mustWait] = [harmOf(context, undefined), waiting(context)];
  const status = way === 'helpless' ? 'paralysed' : way;
  return (frame, subject) => {
    const { self, table } = frame;
    if (!subject.live.standing || (way === 'asleep' && subject.isImmuneTo('sleep'))) return;
    if (subject.side === self.side && mustWait(frame)) {
      asStepEnds('status', subject, 1, status, table);
      return;
    }
    const later = copyOf(frame);
    const putOut = (): void => {
      table.emit(statusChanged(subject, status, self));
      felled(later, subject, harm(later, subject));
    };
    if (isHarmPostponed(frame, subject))
      self.arena.agenda.push(remainder(self.arena, () => `${self.id} makes ${subject.id} ${status}`, putOut));
    else putOut();
  };
}

export function draining(levels: Reading, context: Context): Deed {
  const harm = harmOf(context, undefined);
  return (frame, subject) => {
    const taken = subject.live.status === 'dead' || subject.live.status === 'fled' ? 0 : levels(frame);
    if (taken <= 0) return;
    const [stood, weapon] = [subject.live.standing, { ...harm(frame, subject), magic: 1 }];
    if (!drain({ attacker: frame.self, defender: subject.live, weapon }, taken, frame.table) && stood)
      felled(frame, subject, weapon);
  };
}

export function attacking(step: Step, context: Context): Deed {
  const damage = step.damage === undefined ? undefined : context.dice(step.damage, context.rule.id);
  const toHit = context.amount(step.toHit ?? 0);
  const hasRange = context.part.level !== undefined || Boolean(context.part.targets?.range);
  return (frame, subject) => {
    const { self, weapon: used } = frame;
    const atWill = step.attack === 'foe';
    if (!self.standing || !(atWill || (subject.live.standing && subject.side !== self.side))) return;
    const isOwn = used && frame.attacker?.id === self.id && !isA(used, RULE_HARM);
    const held = isOwn ? used : self.weapon;
    const isFar = !atWill && !isShot(held) && !(held.melee && isEngaged(self) && isEngaged(subject));
    if (isFar && !hasRange) return;
    const weapon = altered(held, {
      melee: held.melee && !isFar,
      toHit: toHit(frame),
      ...(frame.reacting && !isA(held, REACTION) && { tags: [...held.tags, REACTION] }),
      ...(damage && { damage: damage(frame), keepsDamage: true, powers: undefined }),
    });
    if (atWill) self.attackAgain(weapon);
    else self.attackOn(subject, weapon);
  };
}
