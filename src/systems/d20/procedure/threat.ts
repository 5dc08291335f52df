import { likelyTotal, likelyTotals } from '../../../dice/likely-totals.js';
import { type Feeling, feltAs, PLAINLY } from '../../../language/defences.js';
import type { Moment } from '../../../language/moments.js';
import { fightsOnlyAtRange, plainShot } from '../rules/missiles/shot.js';
import { longestShot, mayShoot } from '../rules/shared/prefers-range.js';
import { feetBetween, isEngaged } from '../rules/shared/space.js';
import type { BlowWork } from './blow-plans.js';
import { BlowInProgress } from './blow.js';
import type { Combatant } from './combatant.js';
import { diceFor } from './damage.js';
import { feelingOfWeapon } from './defences.js';
import { answers, atAGlance, hasMomentsToWeigh, likelySum, worthOfMoments } from './musing.js';
import { isProof } from './proof.js';
import { postInReach } from './targeting.js';
import type { Weapon } from './weapon.js';

// What attacks are likely to do. These figures guide choices, and never decide what a die does.

/** So many of a crowd stand for all of it. */
export const SAMPLE = 4;

/** The part of a mean blow that the killing one wastes. */
const OVERKILL = 0.6;

export const standingIn = (fighters: readonly Combatant[]): Combatant[] =>
  fighters.filter(({ acting }) => acting.standing);

/** One foe stands for them all. */
export function typicalFoeOf({ foes }: Combatant): Combatant | undefined {
  for (let index = 0; index < foes.length; index++)
    if ((foes[index] as Combatant).acting.standing) return foes[index];
  return undefined;
}

/** The damage that it takes to drop a fighter. Even one hit point takes a whole blow. */
export function lifeOf(fighter: Combatant, hp = fighter.acting.hp): number {
  const foe = typicalFoeOf(fighter);
  const blow = foe ? likelyTotal(diceFor(new BlowInProgress(foe.arena, foe, fighter, foe.weapon))) : 0;
  return Math.max(1, hp) + OVERKILL * Math.max(0, blow);
}

/** It bounds the memory of a batch whose modifiers come in every size. */
const MOST_NEEDS = 1000;

/** The attack rule is shown each face of the d20. */
function facesThatHit(blow: BlowInProgress): number {
  const { attackRoll, facesByNeeded } = blow.arena;
  const table = attackRoll.quiet.down;
  const needed = facesByNeeded ? attackRoll.run(blow, table, attackRoll.options).needed : 0;
  let faces = facesByNeeded?.get(needed);
  if (faces !== undefined) return faces;
  faces = 0;
  for (table.d20 = 20; table.d20 > 0; table.d20--)
    if (attackRoll.run(blow, table, attackRoll.options).result !== 'miss') faces++;
  if (facesByNeeded && facesByNeeded.size < MOST_NEEDS) facesByNeeded.set(needed, faces);
  return faces;
}

function chanceToHit(blow: BlowInProgress): number {
  const { arena, weapon } = blow;
  const { hooks } = blow.attacker;
  blow.toHit = weapon.toHit + (weapon.plainRoll ? 0 : Math.round(likelySum(arena, hooks.hitModifier, blow)));
  blow.armourBonus = Math.round(likelySum(arena, hooks.armourModifier, blow));
  const chance = facesThatHit(blow) / 20;
  let up = false;
  let down = false;
  for (const edge of answers(arena, hooks.advantage, blow)) {
    up ||= edge === 'advantage' || edge === 'both';
    down ||= edge === 'disadvantage' || edge === 'both';
  }
  return up === down ? chance : up ? 1 - (1 - chance) ** 2 : chance ** 2;
}

/** What becomes of the total of a blow's dice. Criticals and shields' tricks are left out. */
interface Reckoning {
  readonly flat: number;
  readonly factor: number;
  readonly armour: number;
  readonly feeling: Feeling;
}

const HARMLESS: Reckoning = { flat: 0, factor: 0, armour: 0, feeling: PLAINLY };

/** It gives the blow its dice too. */
function reckoningOf(blow: BlowInProgress): Reckoning {
  const { arena, weapon, defender } = blow;
  const { hooks } = blow.attacker;
  blow.dice = diceFor(blow);
  if (isProof(blow)) return HARMLESS;
  if (hooks.changeDice !== undefined && !weapon.fixedDamage)
    blow.dice = answers(arena, hooks.changeDice, blow).findLast(Boolean) ?? blow.dice;
  const flat = weapon.fixedDamage ? 0 : likelySum(arena, hooks.damageModifier, blow);
  let factor = 1;
  if (!weapon.bare)
    for (const each of answers(arena, hooks.multiplier, blow)) factor = Math.max(factor, each);
  const armour = weapon.bare ? 0 : likelySum(arena, hooks.armourReduction, blow);
  return { flat, factor, armour, feeling: feelingOfWeapon(defender.defences, weapon) };
}

const damageOf = (total: number, { flat, factor, armour, feeling }: Reckoning): number =>
  feltAs(feeling, Math.max(0, Math.max(1, total + flat) * factor - armour));

/** The moments that follow a roll, for the attacker and for the defender. */
type Sequel = Readonly<Record<'ours' | 'theirs', readonly Moment[]>>;

const ON_MISS: Sequel = { ours: ['miss'], theirs: ['missed'] };
const ON_HIT: Sequel = {
  ours: ['hitting', 'damaging', 'hit'],
  theirs: ['being-hit', 'being-damaged', 'struck'],
};

/** What the attacker's rules add to the worth of a blow, less what the defender's take from it. */
function worthBesides(blow: BlowInProgress, { ours, theirs }: Sequel): number {
  return (
    worthOfMoments({ self: blow.attacker, moments: ours, blow, role: 'attacker' }) -
    atAGlance(() => worthOfMoments({ self: blow.defender, moments: theirs, blow, role: 'defender' }))
  );
}

/** With `hp`, a blow that takes so many is worth the defender's whole life, and no more. */
function worthOfBlow(attacker: Combatant, defender: Combatant, weapon: Weapon, hp = Infinity): number {
  const { arena } = attacker;
  const blow = new BlowInProgress(arena, attacker, defender, weapon);
  const chance = chanceToHit(blow);
  const reckoning = reckoningOf(blow);
  const life = hp === Infinity ? hp : lifeOf(defender);
  let wound = 0;
  let mean = 0;
  for (const { total, chance: share } of likelyTotals(blow.dice)) {
    const damage = damageOf(total, reckoning);
    wound += share * (damage >= hp ? life : damage);
    mean += share * damage;
  }
  if (!hasMomentsToWeigh(attacker) && !hasMomentsToWeigh(defender)) return chance * Math.min(life, wound);
  const onMiss = worthBesides(blow, ON_MISS);
  blow.damage = mean;
  const onHit = worthBesides(blow, ON_HIT);
  return chance * Math.min(life, wound + onHit) + (1 - chance) * Math.min(life, onMiss);
}

export const meanOfBlow: BlowWork<number> = (_, attacker, defender, weapon) =>
  worthOfBlow(attacker, defender, weapon);

/** What one attack is likely to be worth just now, in the defender's hit points. */
export const likelyDamage = (attacker: Combatant, defender: Combatant, weapon: Weapon): number =>
  worthOfBlow(attacker, defender, weapon, Math.max(1, defender.acting.hp));

/** The shot or the blows of the fighter's next turn. */
function armsOf(fighter: Combatant, routine?: readonly Weapon[]): readonly Weapon[] {
  const { hooks, sheet } = fighter;
  const shoots = sheet.missile && mayShoot(fighter) && (!isEngaged(fighter) || fightsOnlyAtRange(sheet));
  const shot = shoots && !routine ? plainShot(fighter) : undefined;
  if (shot) return [fighter.holding(shot)];
  let weapons = routine ?? fighter.weapons;
  for (let hook = hooks.changeAttacks; hook !== undefined; hook = hook.next)
    weapons = hook.run({ fighter, weapons }, hook.quiet.down, hook.options);
  return weapons;
}

/** Turn after turn, wherever the two now stand and however few hit points are left. */
export function damagePerTurn(attacker: Combatant, defender: Combatant): number {
  const { arena, makeup } = attacker;
  const { estimator, driver } = arena;
  // What moments are worth turns on the whole fight, and on how deeply it is being weighed.
  const isPlain =
    driver.witness === undefined && !hasMomentsToWeigh(attacker) && !hasMomentsToWeigh(defender);
  const weapons = armsOf(attacker);
  let sum = 0;
  for (let index = 0; index < weapons.length; index++) {
    const weapon = weapons[index] as Weapon;
    sum +=
      estimator !== undefined && isPlain
        ? estimator.workOut(makeup.estimates, attacker, defender, weapon)
        : worthOfBlow(attacker, defender, weapon);
  }
  return sum;
}

/** Some of the foes at whom the weapon may be aimed. */
function likelyTargets(attacker: Combatant, weapon: Weapon): Combatant[] {
  const post = postInReach(attacker.arena, attacker, weapon);
  const feet = weapon.melee ? Infinity : longestShot(attacker, weapon);
  const targets: Combatant[] = [];
  for (const defender of attacker.foes) {
    const { acting } = defender;
    if (!acting.standing || (post !== undefined && acting.post !== post)) continue;
    if (feetBetween(attacker, defender) > feet || isProof({ attacker, defender, weapon })) continue;
    if (targets.push(defender) === SAMPLE) break;
  }
  return targets;
}

/** What the fighter's attacks, or another routine of them, are likely to be worth in this turn, on those who are in reach. */
export function worthOfAttacking(fighter: Combatant, routine?: readonly Weapon[]): number {
  let byFoe: Map<Combatant, number> | undefined;
  for (const weapon of armsOf(fighter, routine)) {
    const foes = likelyTargets(fighter, weapon);
    for (const foe of foes)
      (byFoe ??= new Map()).set(
        foe,
        (byFoe.get(foe) ?? 0) + likelyDamage(fighter, foe, weapon) / foes.length,
      );
  }
  let sum = 0;
  byFoe?.forEach((worth, foe) => (sum += Math.min(worth, lifeOf(foe))));
  return sum;
}
