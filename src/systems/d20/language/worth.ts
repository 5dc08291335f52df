import { sumOf } from '../../../base/lists.js';
import { fold } from '../../../base/spelling.js';
import type { Dice } from '../../../dice/expression.js';
import { type LikelyTotals, likelyTotals, meanOver } from '../../../dice/likely-totals.js';
import { feltAs, PLAINLY } from '../../../language/defences.js';
import { within } from '../../../language/situation.js';
import {
  type Aim,
  aimInside,
  type Amount,
  isGroup,
  ROLLED,
  type Step,
  subjectOf,
  verbOf,
} from '../../../language/step.js';
import {
  nameOfRule,
  namesReadBy,
  type Part,
  partsOfRule,
  splitName,
  stepsOfRule,
  type WrittenRule,
} from '../../../language/written-rule.js';
import type { Combatant, Supposition } from '../procedure/combatant.js';
import { countsOnlyHarm, likelySum } from '../procedure/musing.js';
import { outlookOf, rateOfExchange, roundsLeft, threatOf } from '../procedure/outlook.js';
import { ABILITIES } from '../procedure/sheet.js';
import { lifeOf, likelyDamage, typicalFoeOf } from '../procedure/threat.js';
import { altered, isA } from '../procedure/weapon.js';
import { fullHitPoints } from '../rules/shared/drained.js';
import { chanceToSave, type SavingThrow } from '../rules/shared/saving-throw.js';
import { type Context, letKey } from './context.js';
import { copyOf, type Frame, readAt, type Reading } from './frame.js';
import { EVERY_TURN, worthOfChange } from './lasting-worth.js';
import { hitPointsSeen } from './names.js';
import { typesOfStep } from './passes-over.js';
import { groupOf } from './steps.js';
import { withValue } from './values.js';

// What steps are likely to be worth to the one who takes them, in the hit points of foes. Harm to a friend counts against.

type Worth = (frame: Frame, subject: Combatant) => number;

/** Nobody plans to spend more turns on building up a score. */
const MOST_TO_BUILD = 4;

/** The tag of an imagined attack that follows from another. */
const FOLLOWS = 'follows-a-blow';

/** What it is worth to self that someone loses a hit point. An action's price is measured against doing without it. */
const perPoint: Worth = ({ self, moment }, subject) =>
  subject.side === self.side ? -rateOfExchange(self, moment === 'action' ? 'byAttacks' : 'dealt') : 1;

const life: Worth = (frame, subject) => lifeOf(subject, hitPointsSeen(frame, subject));

function chanceToFail(subject: Combatant, save: string, bonus: number): number {
  const { arena } = subject;
  const help = likelySum(arena, arena.hooks.checkModifier, { fighter: subject, test: `save-${save}` });
  return 1 - chanceToSave(subject, save as SavingThrow, bonus + help);
}

/** The harm that a fighter has yet to do in this fight, if they last. */
function workLeft(fighter: Combatant): number {
  const foe = countsOnlyHarm() ? undefined : typicalFoeOf(fighter);
  return foe ? threatOf(fighter, foe) * roundsLeft(outlookOf(fighter)) : 0;
}

/** What it is worth to self that someone is out of the fight. */
const falling: Worth = (frame, subject) =>
  perPoint(frame, subject) * life(frame, subject) -
  (subject.side === frame.self.side ? workLeft(subject) : 0);

/** What some damage to one fighter is worth, if it is halved but for a `chance`. It leaves the mean in `frame.dealt`. */
function wounding(
  frame: Frame,
  subject: Combatant,
  totals: LikelyTotals,
  chance = 1,
  feeling = PLAINLY,
): number {
  const hp = Math.max(1, hitPointsSeen(frame, subject));
  const each = perPoint(frame, subject);
  let whole: number | undefined;
  let dealt = 0;
  let worth = 0;
  for (const { total, chance: share } of totals) {
    const rolled = Math.max(0, total);
    const full = feltAs(feeling, rolled);
    const half = feltAs(feeling, Math.floor(rolled / 2));
    if (full >= hp) whole ??= falling(frame, subject);
    const ofFull = whole !== undefined && full >= hp ? whole : each * full;
    const ofHalf = whole !== undefined && half >= hp ? whole : each * half;
    dealt += share * (chance * full + (1 - chance) * half);
    worth += share * (chance * ofFull + (1 - chance) * ofHalf);
  }
  frame.dealt = dealt;
  return worth;
}

function healing(frame: Frame, patient: Combatant, points: number, room: number): number {
  const hp = hitPointsSeen(frame, patient);
  // It can wait until none of it would be wasted, unless the patient is in danger.
  if (countsOnlyHarm() || (room < points && room < hp)) return 0;
  const restored = (patient.side === frame.self.side ? rateOfExchange(patient) : -1) * Math.min(points, room);
  return restored + (patient.acting.status === 'down' && hp + points > 0 ? workLeft(patient) : 0);
}

/** Whether the rule reads what its step changes, which is then a price: it is there to be spent. */
const isPrice = (name: string, rule: WrittenRule): boolean =>
  (rule.kind === 'condition' && fold(nameOfRule(rule)) === fold(name)) ||
  namesReadBy(rule).some((each) => fold(splitName(each).word) === fold(name));

/** Whether a part ends a condition as soon as it is put to use. One that waits for a test turn by turn is a timer. */
const usesUp =
  (name: string) =>
  ({ on, when, unless, chance, do: steps = [] }: Part): boolean =>
    !chance &&
    !(on && EVERY_TURN.includes(on) && (when ?? unless)) &&
    steps.some(({ end = '' }) => fold(end) === fold(name));

function worthOfGiving(step: Step, context: Context): Worth {
  const { book, rule } = context;
  const name = step.give ?? step.end ?? '';
  const condition = book.condition(name);
  if (!condition) return () => 0;
  const by = step.give === undefined ? -1 : 1;
  const [term, bonus] = [context.amount(step.for ?? Infinity), context.amount(step.until?.bonus ?? 0)];
  const isUsedUp = book.rules.some((each) => isPrice(name, each) && partsOfRule(each).some(usesUp(name)));
  const least = by < 0 && isPrice(name, rule) ? 0 : -Infinity;
  return (frame, subject) => {
    if (countsOnlyHarm() || condition.isOn(frame, subject) === by > 0) return 0;
    const stated = step.until ? 1 / (1 - chanceToFail(subject, step.until.save, bonus(frame))) : Infinity;
    const timed = subject.defences?.felt(term(frame), condition.types) ?? term(frame);
    const turns = Math.min(stated, timed);
    if (turns <= 0) return 0;
    const worth = worthOfChange(frame.self, subject, {
      supposition: { of: 'condition', name: condition.id, by },
      turns: { helping: isUsedUp && by > 0 ? 1 : turns, hindering: turns },
    });
    return Math.max(least, worth);
  };
}

/** How much of a score its rules take away at a time: all of it if one sets it, and 0 if none lowers it. */
function upkeepOf(name: string, except: Step, { book }: Context): number {
  const named = (pairs: Step['add'] = []): Amount[] =>
    pairs.filter(([each]) => fold(each) === fold(name)).map(([, amount]) => amount);
  const others = book.rules.flatMap(stepsOfRule).filter((step) => step !== except);
  if (others.some(({ set }) => named(set).length > 0)) return Infinity;
  return Math.max(0, ...others.flatMap(({ add }) => named(add)).map((amount) => -Number(amount) || 0));
}

function worthOfChanging(step: Step, name: string, value: Reading, context: Context): Worth {
  const word = fold(name);
  if (context.changesBlow(name)) {
    const sign = context.part.on?.startsWith('being') ? -1 : 1;
    return (frame) => {
      const damage = frame.blow?.damage ?? 0;
      if (word === 'damage') return sign * Math.max(-damage, value(frame) - (step.set ? damage : 0));
      return word === 'hit' && step.set && value(frame) <= 0 ? -sign * damage : 0;
    };
  }
  const now = context.figure(name);
  const change: Worth = (frame, subject) => value(frame) - (step.set ? now(frame, subject) : 0);
  const score = context.book.score(name);
  if (!score && !ABILITIES.some((each) => each === word)) {
    return (frame, subject) => {
      const by = change(frame, subject);
      return by < 0
        ? wounding(copyOf(frame), subject, [{ chance: 1, total: -by }])
        : healing(frame, subject, by, Infinity);
    };
  }
  const what: Omit<Supposition, 'by'> = score
    ? { of: 'counter', name: score.counter }
    : { of: 'score', name: word };
  const [upkeep, isSpent] = [upkeepOf(name, step, context), isPrice(name, context.rule)];
  return (frame, subject) => {
    const by = Math.round(change(frame, subject));
    if (by === 0 || (by < 0 && isSpent && subject.id === frame.self.id)) return 0;
    const worthOver = (actions: number): number => {
      const turns = by > 0 || upkeep === Infinity ? Math.max(1, (actions * by) / upkeep) : Infinity;
      const supposition = { ...what, by: actions * by };
      return (
        worthOfChange(frame.self, subject, { supposition, turns: { helping: turns, hindering: turns } }) /
        actions
      );
    };
    // A score may do nothing until it has been built up, and then each action has its share of the worth.
    const builds = step.add && context.part.on === 'action' && context.part.uses === undefined;
    for (let actions = 1; actions <= (builds ? MOST_TO_BUILD : 1); actions++) {
      const worth = worthOver(actions);
      if (worth !== 0) return worth;
    }
    return 0;
  };
}

function worthOfStep(step: Step, aim: Aim, context: Context): Worth {
  const amount = (each: Amount = 0): Reading => context.amount(each);
  const dice = (each: Amount = 0): ReturnType<Context['dice']> => context.dice(each, context.rule.id);
  const inner = (steps: readonly Step[] | undefined): Reading =>
    worthOf(steps, aimInside(step, aim), context);
  const bonus = amount(step.bonus);
  const fails: Worth = (frame, subject) => (step.save ? chanceToFail(subject, step.save, bonus(frame)) : 1);
  const types = typesOfStep(step, context);

  switch (verbOf(step)) {
    case 'hurt': {
      const damage = dice(step.hurt);
      let last: { readonly dice: Dice; readonly totals: LikelyTotals } | undefined;
      return (frame, subject) => {
        const rolled = damage(frame);
        if (last?.dice !== rolled) last = { dice: rolled, totals: likelyTotals(rolled) };
        return wounding(
          frame,
          subject,
          last.totals,
          fails(frame, subject),
          subject.defences?.feelingOf(types),
        );
      };
    }
    case 'heal': {
      const points = amount(step.heal);
      return (frame, subject) =>
        healing(
          frame,
          subject,
          points(frame),
          Math.max(0, fullHitPoints(subject) - hitPointsSeen(frame, subject)),
        );
    }
    case 'out':
      return (frame, subject) =>
        subject.defences?.felt(2, types) === 0 ? 0 : fails(frame, subject) * falling(frame, subject);
    case 'drain': {
      const levels = amount(step.drain);
      return (frame, subject) => {
        const share = Math.min(1, Math.max(0, levels(frame)) / Math.max(1, subject.level));
        return fails(frame, subject) * share * falling(frame, subject);
      };
    }
    case 'give':
    case 'end': {
      const worth = worthOfGiving(step, context);
      return (frame, subject) => fails(frame, subject) * worth(frame, subject);
    }
    case 'add':
    case 'set': {
      const worths = (step.add ?? step.set ?? []).map(([name, each]) =>
        worthOfChanging(step, name, amount(each), context),
      );
      return (frame, subject) => sumOf(worths.map((worth) => worth(frame, subject)));
    }
    case 'attack': {
      const [damage, toHit] = [step.damage === undefined ? undefined : dice(step.damage), amount(step.toHit)];
      return (frame, subject) => {
        const { self, blow } = frame;
        const foe = step.attack === 'foe' ? typicalFoeOf(self) : subject;
        // Only the first of a chain of attacks counts, since each may lead to another.
        if (!foe || (blow && isA(blow.weapon, FOLLOWS)) || foe.side === self.side) return 0;
        const { weapon } = self;
        const tags = blow ? [...weapon.tags, FOLLOWS] : weapon.tags;
        const own = damage && { damage: damage(frame), keepsDamage: true, powers: undefined };
        return likelyDamage(self, foe, altered(weapon, { tags, toHit: Math.round(toHit(frame)), ...own }));
      };
    }
    case 'provoke':
      return ({ self, blow }, subject) =>
        blow ? 0 : -rateOfExchange(self) * likelyDamage(subject, self, subject.weapon);
    case 'save': {
      const [fail, pass] = [inner(step.fail), inner(step.pass)];
      return (frame, subject) => either(fails(frame, subject), fail, pass, frame);
    }
    case 'check': {
      const [fail, pass, key] = [inner(step.fail), inner(step.pass), letKey(ROLLED)];
      return (frame) => {
        frame.values = withValue(frame.values, key, 10);
        return either(chanceToSave(frame.self, step.check as SavingThrow, bonus(frame)), pass, fail, frame);
      };
    }
    case 'if': {
      const [test, yes, no] = [amount(step.if), inner(step.do), inner(step.else)];
      return (frame) => either(Math.min(1, Math.abs(test(frame))), yes, no, frame);
    }
    case 'roll': {
      const roll = dice(step.roll);
      const rows = (step.table ?? []).map(([range, steps]) => ({ range, worth: inner(steps) }));
      return (frame) => {
        const worths = rows.map(({ worth }) => worth(frame));
        const rowFor = (total: number): number =>
          rows.findIndex(({ range }) => within(range, Math.round(total)));
        return meanOver(likelyTotals(roll(frame)), (total) => worths[rowFor(total)] ?? 0);
      };
    }
    case 'let': {
      const lets = (step.let ?? []).map(([name, each]) => ({ key: letKey(name), value: amount(each) }));
      return (frame) => {
        for (const { key, value } of lets) frame.values = withValue(frame.values, key, value(frame));
        return 0;
      };
    }
    case 'repeat': {
      const [times, body] = [amount(step.repeat), inner(step.do)];
      return (frame) => {
        const once = body(frame);
        const most =
          frame.target && frame.target.side !== frame.self.side ? life(frame, frame.target) : Infinity;
        return Math.min(Math.max(0, times(frame)) * once, Math.max(once, most));
      };
    }
    case 'choose': {
      const rows = (step.choose ?? []).map(([label, steps]) => ({ label, worth: inner(steps) }));
      const tactic = nameOfRule(context.rule);
      return (frame) =>
        (rows.find(({ label }) => label === frame.self.sheet.tactics[tactic]) ?? rows[0])?.worth(frame) ?? 0;
    }
    case 'do':
      return inner(step.do);
    case 'move':
    case 'raise':
    case 'read':
    case 'log':
    case 'say':
      return () => 0;
  }
}

const either = (chance: number, yes: Reading, no: Reading, frame: Frame): number =>
  (chance > 0 ? chance * yes(frame) : 0) + (chance < 1 ? (1 - chance) * no(frame) : 0);

/** The frame that it is given must be estimating. */
export function worthOf(steps: readonly Step[] | undefined, aim: Aim, context: Context): Reading {
  const worths = (steps ?? []).map((step): Reading => {
    const [worth, person] = [worthOfStep(step, aim, context), context.person(subjectOf(step, aim))];
    const where = step.where === undefined ? undefined : context.amount(step.where);
    const once: Reading = (frame) => {
      const subject = person(frame);
      return subject && where?.(frame) !== 0 ? worth(frame, subject) : 0;
    };
    if (!isGroup(step.who)) return once;
    const group = groupOf(step, step.who, context);
    return (frame) => sumOf(group(frame).map((each) => readAt(once, frame, each)));
  });
  return (frame) => {
    let sum = 0;
    for (const worth of worths) sum += worth(frame);
    return sum;
  };
}
