import type { Table } from '../../../engine/table.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { inSequence } from './in-order.js';
import { type Audience, describeExchange, exchangeOf, raise } from './moments.js';
import { firstToAct } from './run-hooks.js';
import { HIT_POINTS, noteFall, type Viewpoint } from './shared-step.js';
import type { Harm } from './task.js';
import { isA, REACTION, type Weapon } from './weapon.js';

/** Damage that has got past shield and armour. */
export interface Wound {
  readonly attacker: Combatant;
  readonly defender: Combatant;
  readonly weapon: Weapon;
  /** 0 if a hit was wholly absorbed. */
  readonly damage: number;
  /** `blow` for a hit, or a rule's own word, such as `cleave`. */
  readonly source: string;
  readonly critical: boolean;
  readonly hpBefore: number;
  /** Whether the wound took a standing fighter off their feet. It is false until the death slot has ruled. */
  readonly dropped: boolean;
}

/** The tag of a rule's damage that goes with a blow, and so leaves `kill` for the blow to see to. */
export const WITH_BLOW = 'with-blow';

function consequences(arena: Arena, given: Wound, stood: boolean, spared: boolean): Wound {
  const { hooks, death } = arena;
  const wound: { -readonly [Key in keyof Wound]: Wound[Key] } = given;
  if (wound.damage > 0) {
    if (!spared && firstToAct(hooks.insteadOfDeath, wound) === undefined)
      death.run(wound, death.table, death.options);
    wound.dropped = stood && !wound.defender.standing;
  }
  for (let hook = hooks.afterWound; hook !== undefined; hook = hook.next)
    hook.run(wound, hook.table, hook.options);
  return wound;
}

function settle(arena: Arena, wound: Wound, stood: boolean, falls: boolean): void {
  const { attacker, defender, weapon } = wound;
  const spared = falls && (defender.hp > 0 || !defender.standing);
  if (consequences(arena, wound, stood, spared).dropped) noteFall(viewOf(attacker, weapon), defender, weapon);
}

const NO_AUDIENCES: readonly Audience[] = [];

const viewOf = (self: Combatant, weapon: Weapon): Viewpoint => ({ self, reacting: isA(weapon, REACTION) });

/** The same, with the moments that come before and after. */
function consequencesWithMoments(
  arena: Arena,
  wound: Wound,
  stood: boolean,
  loss: number,
  natural: number,
): void {
  const { attacker, defender, weapon, source, hpBefore } = wound;
  const { falling, wounded, kill } = arena.listeners;
  const before =
    stood && loss > 0 && hpBefore > 0 && falling !== undefined && defender.hp <= 0 ? falling : undefined;
  let after = loss > 0 && wounded !== undefined ? [wounded] : NO_AUDIENCES;
  if (stood && kill !== undefined && source !== 'blow' && !isA(weapon, WITH_BLOW)) after = [...after, kill];
  if (source === 'blow' ? arena.watched.blows : arena.watched.hp)
    HIT_POINTS.add(viewOf(attacker, weapon), defender, -loss);
  if (before === undefined && after.length === 0) settle(arena, wound, stood, false);
  else settleBetween(arena, wound, { stood, loss, natural }, before, after);
}

function settleBetween(
  arena: Arena,
  wound: Wound,
  { stood, loss, natural }: { stood: boolean; loss: number; natural: number },
  before: Audience | undefined,
  after: readonly Audience[],
): void {
  const { attacker, defender, weapon, damage, source, critical, hpBefore } = wound;
  const exchange = exchangeOf(arena, { attacker, defender, weapon, damage, critical, natural });
  const pieces = before ? [() => raise(arena, before, exchange)] : [];
  pieces.push(() => settle(arena, { ...wound }, stood, before !== undefined));
  for (const audience of after) pieces.push(() => raise(arena, audience, exchange));
  const describe = (): string =>
    `wound ${describeExchange({ ...exchange, critical, dealt: damage })} by ${source} from ${hpBefore} less ${loss}${stood ? '' : ', fallen'}`;
  inSequence(arena, describe, pieces);
}

export function inflict(arena: Arena, attacker: Combatant, harm: Harm): void {
  const { defender, weapon, damage, source, critical, natural, table } = harm;
  deal(arena, attacker, defender, weapon, damage, source, critical, natural, table);
}

/** Hit points fall, the death slot rules, and after-effects follow. */
// prettier-ignore
export function deal(arena: Arena, attacker: Combatant, defender: Combatant, weapon: Weapon, damage: number, source: string, critical: boolean, natural: number, table: Table): void {
  const wound = {
    attacker,
    defender,
    weapon,
    damage,
    source,
    critical,
    hpBefore: defender.hp,
    dropped: false,
  };
  const stood = damage > 0 && defender.standing;
  let loss = damage;
  for (let hook = arena.hooks.lossLimit; hook !== undefined && damage > 0; hook = hook.next)
    loss = Math.min(loss, hook.run(wound, hook.table, hook.options) ?? loss);
  if (loss > 0) table.takeHitPoints(defender, loss, source, attacker);
  if (arena.hasMoments) consequencesWithMoments(arena, wound, stood, loss, natural);
  else consequences(arena, wound, stood, false);
}
