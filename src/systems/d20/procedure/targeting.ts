import { nthStandingFoe, standingFoes } from '../../../reducers/selectors.js';
import { option } from '../../../engine/option.js';
import type { Candidates, Table } from '../../../engine/table.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';
import { isProof } from './proof.js';
import type { Weapon } from './weapon.js';

/** The tactics that the procedure reads itself, under any rules. */
export const CORE_TACTICS = {
  target: option.word(
    ['random', 'first', 'weakest'],
    'Whom to attack: anyone whom the weapon can harm, afresh for each attack; the first listed; or whoever has the fewest hit points.',
  ),
};

/** Those whom an attacker may aim at: the ones listed, or else the standing foes at a post, or at any. */
type Among = readonly Combatant[] | string | undefined;

function nthOf(among: Among, index: number, { arena, side }: Combatant): Combatant {
  if (typeof among === 'object') return among[index] as Combatant;
  return arena.fighters[nthStandingFoe(arena.driver.state, side, index, among)] as Combatant;
}

function weakest(among: Among, count: number, attacker: Combatant): number {
  const { arena, side } = attacker;
  const { state, live } = arena.driver;
  // The solver must see only what is read, and the selector looks at everyone.
  if (typeof among !== 'object' && (live !== undefined || state.fighters.length > 1))
    return arena.weakestFoeOf(side, among)(state);
  let best = 0;
  for (let index = 1; index < count; index++)
    if (nthOf(among, index, attacker).hp < nthOf(among, best, attacker).hp) best = index;
  return best;
}

/** Draws again, among those whom the weapon can harm, if the first draw is not one of them. Each is as likely. */
function harmable(
  drawn: number,
  among: Among,
  count: number,
  attacker: Combatant,
  weapon: Weapon,
  table: Table,
): number {
  const isHarmable = (index: number): boolean =>
    !isProof({ attacker, defender: nthOf(among, index, attacker), weapon });
  if (isHarmable(drawn)) return drawn;
  const others = Array.from({ length: count }, (_, index) => index).filter(isHarmable);
  return others[others.length > 1 ? table.roll(others.length, 'other-target', attacker) - 1 : 0] ?? drawn;
}

/** The place of the one whom the attacker's `target` tactic takes. */
function favourite(
  among: Among,
  count: number,
  attacker: Combatant,
  weapon: Weapon | undefined,
  table: Table,
): number {
  const tactic = attacker.makeup.target;
  if (tactic !== 'random') return tactic === 'first' ? 0 : weakest(among, count, attacker);
  const drawn = table.roll(count, 'target', attacker) - 1;
  return attacker.arena.hasProofFoes && weapon !== undefined
    ? harmable(drawn, among, count, attacker, weapon, table)
    : drawn;
}

const candidates = (
  among: Among,
  count: number,
  attacker: Combatant,
  weapon: Weapon | undefined,
  table: Table,
): Candidates<Combatant> => ({
  count,
  at: (index) => nthOf(among, index, attacker),
  favourite: () => favourite(among, count, attacker, weapon, table),
});

function choose(
  among: Among,
  count: number,
  attacker: Combatant,
  weapon: Weapon | undefined,
  table: Table,
): Combatant | undefined {
  if (count <= 1) return count === 0 ? undefined : nthOf(among, 0, attacker);
  if (attacker.arena.driver.choose !== undefined)
    return table.pick(attacker, 'target', candidates(among, count, attacker, weapon, table));
  const index = favourite(among, count, attacker, weapon, table);
  return table.picked(attacker, 'target', nthOf(among, index, attacker), index, count);
}

/** Has a fighter choose from a list by their `target` tactic. */
export function chooseFrom(
  attacker: Combatant,
  listed: readonly Combatant[],
  table: Table,
  weapon?: Weapon,
): Combatant | undefined {
  return choose(listed, listed.length, attacker, weapon, table);
}

/** The standing foes who pass every rule's test, or undefined if no rule sets one. */
function allowedFoes(
  arena: Arena,
  attacker: Combatant,
  struck: readonly Combatant[],
): Combatant[] | undefined {
  let allowed: Combatant[] | undefined;
  for (let hook = arena.hooks.limitTargets; hook !== undefined; hook = hook.next) {
    const test = hook.run({ attacker, struck }, hook.table, hook.options);
    if (test) allowed = (allowed ?? attacker.foes.filter((foe) => foe.standing)).filter(test);
  }
  return allowed;
}

const atPost = (foes: Combatant[], post: string | undefined): Combatant[] =>
  post === undefined ? foes : foes.filter((foe) => foe.post === post);

export function pickTarget(
  arena: Arena,
  attacker: Combatant,
  weapon: Weapon,
  struck: readonly Combatant[],
  table: Table,
): Combatant | undefined {
  const post = postInReach(arena, attacker, weapon);
  const allowed = allowedFoes(arena, attacker, struck);
  if (allowed !== undefined) return chooseFrom(attacker, atPost(allowed, post), table, weapon);
  return pickAmong(post, attacker, weapon, table);
}

/** One of the standing foes at a post, or at any. */
export function pickAmong(
  post: string | undefined,
  attacker: Combatant,
  weapon: Weapon,
  table: Table,
): Combatant | undefined {
  const { arena } = attacker;
  const onlyFoe = post === undefined ? arena.onlyFoeOf[attacker.side] : undefined;
  if (onlyFoe !== undefined) return onlyFoe.standing ? onlyFoe : undefined;
  return choose(post, standingFoes(arena.driver.state, attacker.side, post), attacker, weapon, table);
}

export function postInReach(arena: Arena, attacker: Combatant, weapon: Weapon): string | undefined {
  let post: string | undefined;
  for (let hook = arena.hooks.postInReach; hook !== undefined; hook = hook.next)
    post ??= hook.run({ attacker, weapon }, hook.table, hook.options);
  return post;
}
