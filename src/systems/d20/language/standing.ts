import type { Dice } from '../../../dice/expression.js';
import { stepDie } from '../../../dice/ladder.js';
import { mapPools } from '../../../dice/parts.js';
import type { Table } from '../../../engine/table.js';
import { modifierApplied, nobody, ruleApplied } from '../../../events/create.js';
import { MAX_REPEATS } from '../../../language/limits.js';
import type { Moment } from '../../../language/moments.js';
import type { Amount } from '../../../language/step.js';
import {
  EARLY_EFFECTS,
  type Effects,
  OWN_EFFECTS,
  type Part,
  partsOfRule,
  situationsOf,
  type WrittenRule,
} from '../../../language/written-rule.js';
import { type Blow, BlowInProgress } from '../procedure/blow.js';
import type { Combatant } from '../procedure/combatant.js';
import type { Handlers, Stages } from '../procedure/stages.js';
import type { Weapon } from '../procedure/weapon.js';
import type { Wound } from '../procedure/wound.js';
import type { Context } from './context.js';
import { type Frame, frameFor, frameInBlow, type Reading } from './frame.js';
import { Gate } from './gate.js';
import { allOf } from './situation.js';

type Role = 'attacker' | 'defender';
type NumericEffect = Exclude<keyof Effects, 'edge' | 'damageDice' | 'harmless' | 'explode'>;

/** The `then` of one part of a rule. */
export class Standing {
  readonly role: Role;
  readonly amounts: Partial<Record<NumericEffect, Reading>> = {};
  readonly edge: Effects['edge'];
  readonly explodes: boolean;
  readonly dice: Reading<Dice> | undefined;
  /** Whether it changes this blow, and whether it changes self just now. */
  readonly changesBlow: Reading<boolean>;
  readonly changesSelf: Reading<boolean>;
  /** For one that must be settled once for a blow, since that rolls dice or spends a use: when, and how. */
  readonly settling: { readonly moment: Moment; readonly settle: (frame: Frame) => void } | undefined;

  constructor(context: Context, { edge, damageDice, harmless: _harmless, explode, ...amounts }: Effects) {
    const { part, rule } = context;
    const gate = new Gate(context);
    const holds = allOf([gate.isReady, gate.applies]);
    this.role = part.as ?? 'attacker';
    this.edge = edge;
    this.explodes = explode === true;
    this.dice = damageDice === undefined ? undefined : context.dice(damageDice, rule.id);
    for (const [effect, amount] of Object.entries<Amount>(amounts)) {
      // With the id in it, one rule's dice never shift another's.
      const purpose = effect === 'extraDamage' ? `extra-damage:${rule.id}` : rule.id;
      this.amounts[effect as NumericEffect] = context.amount(amount, { purpose });
    }

    const isLimited = settlesOnce(part, (amount) => context.rollsDice(amount));
    this.changesSelf = isLimited ? gate.pass : holds;
    this.changesBlow = isLimited ? ({ blow }) => settledFor(blow, this) !== undefined : holds;
    if (!isLimited) return;
    const { reduction } = this.amounts;
    // Armour is asked about blows that are only thought of, when nothing may be rolled.
    if (reduction) this.amounts.reduction = ({ blow }) => settledFor(blow, this) ?? 0;
    const settle = (frame: Frame): void => {
      if (gate.pass(frame)) (frame.self.arena.blow.settled ??= new Map()).set(this, reduction?.(frame) ?? 0);
    };
    const moment = momentOfSettling(part);
    this.settling = moment && { moment, settle };
  }
}

const settledFor = (blow: Blow | undefined, part: Standing): number | undefined =>
  (blow as BlowInProgress | undefined)?.settled?.get(part);

function settlesOnce(part: Part, rollsDice: (amount: Amount | undefined) => boolean): boolean {
  const amounts = [part.effects?.reduction, ...situationsOf(part).map(({ formula }) => formula)];
  return (part.chance ?? part.uses ?? part.recharge) !== undefined || amounts.some(rollsDice);
}

/** As late as it can be, so that no use is spent on a miss. */
function momentOfSettling({ effects = {}, as }: Part): Moment | undefined {
  if (Object.keys(effects).every((key) => OWN_EFFECTS.some((own) => own === key))) return undefined;
  if (EARLY_EFFECTS.some((key) => key in effects)) return as === 'defender' ? 'attacked' : 'attacking';
  return as === 'defender' ? 'being-hit' : 'hitting';
}

const MOST_STEPS = 20;
const steppings = new WeakMap<Dice, Map<number, Dice>>();

function stepped(given: Dice, steps: number, explodes: boolean): Dice {
  const known = steppings.get(given) ?? new Map<number, Dice>();
  // The ladder has few rungs.
  const key = 2 * Math.max(-MOST_STEPS, Math.min(MOST_STEPS, steps)) + Number(explodes);
  let dice = known.get(key);
  if (dice) return dice;
  dice = mapPools(given, (pool) => ({
    ...pool,
    sides: stepDie(pool.sides, steps),
    explodes: pool.explodes || (explodes && pool.sides > 1),
  }));
  steppings.set(given, known.set(key, dice));
  return dice;
}

/** The standing changes that a fighter has from a rule. `weapon` is what they are attacking with, if they are. */
export type StandingFor = (fighter: Combatant, weapon?: Weapon) => readonly Standing[] | undefined;

type Fold<T> = (soFar: T, part: Standing, frame: Frame) => T;

const adding =
  (...effects: NumericEffect[]): Fold<number> =>
  (sum, { amounts }, frame) => {
    let total = sum;
    for (const effect of effects) total += amounts[effect]?.(frame) ?? 0;
    return total;
  };

/** Handlers for only the stages that a rule's effects need, so that the rest stay free. */
export function standingHandlers(rule: WrittenRule, standingFor: StandingFor): Handlers<unknown> {
  const parts = partsOfRule(rule).filter(({ effects }) => effects);
  const having = (effects: readonly (keyof Effects)[]): boolean[] =>
    parts.map((part) => effects.some((effect) => part.effects?.[effect]));

  function inBlow<T>(
    effects: readonly (keyof Effects)[],
    start: T,
    fold: Fold<T>,
  ): ((blow: Blow, table: Table) => T) | undefined {
    const has = having(effects);
    const roles = [...new Set(parts.filter((_, index) => has[index]).map(({ as = 'attacker' }) => as))];
    if (roles.length === 0) return undefined;
    return (blow, table) => {
      let result = start;
      for (const role of roles) {
        const own =
          role === 'attacker' ? standingFor(blow.attacker, blow.weapon) : standingFor(blow.defender);
        if (own === undefined) continue;
        const frame = frameInBlow(blow, role, table);
        for (let index = 0; index < own.length; index++) {
          const part = own[index] as Standing;
          if (has[index] && part.role === role && part.changesBlow(frame)) result = fold(result, part, frame);
        }
      }
      return result;
    };
  }

  function ofSelf(effect: NumericEffect): ((fighter: Combatant, table: Table) => number) | undefined {
    const [has, add] = [having([effect]), adding(effect)];
    if (!has.includes(true)) return undefined;
    return (fighter, table) => {
      const frame = frameFor(fighter, table);
      const own = standingFor(fighter) ?? [];
      return own.reduce(
        (sum, part, index) => (has[index] && part.changesSelf(frame) ? add(sum, part, frame) : sum),
        0,
      );
    };
  }

  const [toSaves, toMorale, toAttacks] = [ofSelf('saves'), ofSelf('morale'), ofSelf('attacks')];
  const isHarmless = inBlow(['harmless'], false, () => true);
  /** Damage that comes with no attack roll, such as a cleave. */
  const isIdle = (wound: Wound, table: Table): boolean =>
    wound.source !== 'blow' &&
    wound.attacker.id !== wound.defender.id &&
    isHarmless?.(
      new BlowInProgress(wound.attacker.arena, wound.attacker, wound.defender, wound.weapon),
      table,
    ) === true;
  const shrugOff = ({ attacker, defender }: Blow | Wound, table: Table): true => {
    table.emit(ruleApplied(defender, attacker, 'immune'));
    return true;
  };

  const handlers: Handlers<unknown> = {
    ...(isHarmless && {
      shrugsOff: isHarmless,
      insteadOfDamage: (blow, table) => isHarmless(blow, table) && shrugOff(blow, table),
      lossLimit: (wound, table) => (isIdle(wound, table) ? 0 : undefined),
      insteadOfDeath: (wound, table) => isIdle(wound, table) && shrugOff(wound, table),
    }),
    initiativeModifier: ofSelf('initiative'),
    hitModifier: inBlow(['toHit'], 0, adding('toHit')),
    armourModifier: inBlow(['acBonus'], 0, adding('acBonus')),
    advantage: inBlow<Stages['advantage']['result']>(['edge'], undefined, (soFar, { edge }) =>
      soFar && soFar !== edge ? 'both' : edge,
    ),
    changeDice: inBlow<Dice | undefined>(
      ['damageDice', 'dieStep', 'explode'],
      undefined,
      (soFar, { dice, amounts, explodes }, frame) =>
        stepped(dice?.(frame) ?? soFar ?? (frame.blow as Blow).dice, amounts.dieStep?.(frame) ?? 0, explodes),
    ),
    damageModifier: inBlow(['damage', 'extraDamage'], 0, adding('damage', 'extraDamage')),
    multiplier: inBlow(['multiplier'], 1, (soFar, { amounts }, frame) =>
      Math.max(soFar, amounts.multiplier?.(frame) ?? 1),
    ),
    armourReduction: inBlow(['reduction'], 0, adding('reduction')),
    checkModifier:
      (toSaves ?? toMorale) &&
      (({ fighter, test }, table) =>
        (test === 'morale' ? toMorale : test.startsWith('save-') ? toSaves : undefined)?.(fighter, table) ??
        0),
    changeAttacks:
      toAttacks &&
      (({ fighter, weapons }, table) => {
        const more = Math.min(MAX_REPEATS, toAttacks(fighter, table));
        if (more === 0 || weapons.length === 0) return weapons;
        table.emit(modifierApplied(fighter, nobody, 'attacks', more));
        return Array.from(
          { length: Math.max(0, weapons.length + more) },
          (_, index) => weapons[index % weapons.length] as Weapon,
        );
      }),
  };
  return Object.fromEntries(Object.entries<unknown>(handlers).filter(([, handler]) => handler !== undefined));
}
