import { groupBy } from '../../../base/group-by.js';
import { joined, mapped } from '../../../base/lists.js';
import { stated } from '../../../base/stated.js';
import { MAX_ALTERNATIVES } from '../../limits.js';
import type { WrittenFighter } from '../../stat-blocks/notes.js';
import type { Power } from '../block.js';
import { Abilities, type Findings, type Grasp } from '../rules-light/findings.js';
import { amountOf, limitIn, LONGEST_TEXT } from '../rules-light/wording.js';
import type { Listed } from './list-routines.js';
import { type Bid, isNamesake, isSpell, readAction, type Use } from './read-action.js';
import { readEffect, whyIdle } from './read-effect.js';
import { readRider } from './read-rider.js';
import { bearsOnFight, readTrait } from './read-trait.js';

type Routine = readonly Listed[];

const isCasting = ({ name, damage }: Listed): boolean => /^spells?$/i.test(name) && damage === undefined;
/** Whether it is rolled to hit. Any other item names a power. */
export const isAttack = (item: Listed): boolean =>
  (item.damage ?? item.bonus) !== undefined && !isCasting(item);

/** Any more are unread. */
const MOST_POWERS = 200;
const AURA =
  /^(?:an?|any|all|each|living|creatures|enemies|anyone|those)\b[^.]{0,120}\b(?:first|turn|sees?|looks?|gaze)\b/i;
const IDLE_SPELL = /\b(?:fly|hover|teleport|climb|illusion|learn|detect|objects|speak|read)\b/i;

/** Lists a power, or rules that it changes nothing here. */
function note(power: Power, grasp: Grasp, found: Findings): void {
  const reason = grasp === 'none' && power.name !== '' && !readEffect(power) && whyIdle(power);
  if (reason) found.rule(reason);
  else found.note(power, grasp);
}

/** The power that a word of the ATK line stands for. */
function powerNamed(name: string, powers: readonly Power[]): Power | undefined {
  const namesakes = powers.filter((power) => !isSpell(power) && isNamesake(name, power.name));
  return namesakes.find((power) => power.name.toLowerCase() === name.toLowerCase()) ?? namesakes[0];
}

/** An attack as a user would write it. The powers that it carries are added to `used`. */
function attackOf(item: Listed, powers: readonly Power[], used: Set<Power>, found: Findings): WrittenFighter {
  const { name, count, damage = '0', bonus = 0, text } = item;
  const abilities = new Abilities();
  const own = powers.find(
    (power) => power.name.toLowerCase() === name.toLowerCase() && (!item.damage || /\bDC\b/.test(power.text)),
  );
  const carried = new Set(own && [own]);
  for (const rider of item.riders) {
    const power = powerNamed(rider, powers) ?? (/\bDC\b/.test(rider) ? { name, text: rider } : undefined);
    if (power) carried.add(power);
    else found.note({ name: rider, text }, 'none');
  }
  for (const power of carried) {
    note(power, readRider(power, abilities, found), found);
    used.add(power);
  }
  if (!item.damage && carried.size === 0) found.note({ name: name || text, text }, 'none');
  if (item.bonus === undefined) found.rule(`"${text}" gives no attack bonus, so +0 is taken.`);
  return abilities.addTo(
    stated({
      name: name || undefined,
      count: count > 1 ? count : undefined,
      damage: amountOf(damage),
      attackBonus: bonus === found.keys['attackBonus'] ? undefined : bonus,
    }),
  );
}

/** Gives a monster the routines that have an attack. The powers that those carry are added to `used`. */
function readRoutines(
  armed: readonly Routine[],
  powers: readonly Power[],
  used: Set<Power>,
  found: Findings,
): void {
  const written = mapped(armed.slice(0, MAX_ALTERNATIVES + 1), (routine) =>
    mapped(routine.filter(isAttack), (item) => attackOf(item, powers, used, found)),
  );
  if (written[0]) found.keys['attacks'] = written[0];
  else found.keys['damage'] = 0;
  if (written.length > 1) found.keys['alternatives'] = written.slice(1);
  armed.forEach((routine, index) => {
    if (index > MAX_ALTERNATIVES || (index > 0 && routine.every(({ damage }) => !damage)))
      found.note(
        { name: `choosing ${routine[0]?.name ?? ''}`, text: routine.map(({ text }) => text).join(' and ') },
        'none',
      );
  });
}

/** The powers that routines name. Those of the `usual` one cost no attack. */
function usesIn(
  routines: readonly Routine[],
  usual: Routine | undefined,
  powers: readonly Power[],
  found: Findings,
): Map<Power, Use> {
  const uses = new Map<Power, Use>();
  for (const routine of routines) {
    for (const item of routine) {
      if (item.rolledCount) found.rule(`${item.rolledCount} ${item.name} is taken as ${item.count}.`);
      if (isAttack(item)) continue;
      const named = isCasting(item) ? powers.filter(isSpell) : [powerNamed(item.name, powers) ?? []].flat();
      if (named.length === 0) found.note({ name: item.name || item.text, text: item.text }, 'none');
      if (isCasting(item) && item.bonus !== undefined) found.keys['spellBonus'] = item.bonus;
      for (const power of named)
        if (!uses.has(power)) uses.set(power, { free: routine === usual, times: item.count });
    }
  }
  return uses;
}

/** Reads powers that no attack carries, each as an action or as always in force. */
function readLoose(
  powers: readonly Power[],
  uses: ReadonlyMap<Power, Use>,
  attacks: Routine,
  found: Findings,
): void {
  const bids: (Bid & { power: Power })[] = [];
  for (const power of powers) {
    const { name, text } = power;
    const isChosen =
      isSpell(power) ||
      /\bin place of attacks\b|^move up to\b|^an? touch heals\b/i.test(text) ||
      (limitIn(text) !== undefined && /\bDC\b/.test(text));
    const isAura = !isChosen && AURA.test(text) && /\bDC\b/.test(text);
    const use = uses.get(power) ?? (isChosen || isAura ? { free: isAura, times: 1, isAura } : undefined);
    const bid = use && name !== '' && readAction(power, use, attacks, found);
    if (bid) bids.push({ ...bid, power });
    else if (isSpell(power)) {
      if (!IDLE_SPELL.test(text) || /\b(?:damage|HP|AC|attacks?|enem\w+|summon)\b/i.test(text))
        note(power, 'none', found);
    } else if (use) {
      if (uses.has(power) || bearsOnFight(text)) note(power, 'none', found);
    } else if (name !== '' || /\b(?:DC|HP|damage[ds]?|immune|\d+d\d+)\b/i.test(text)) {
      const grasp = readTrait(power, attacks, found);
      if (grasp) note(power, grasp, found);
    }
  }
  for (const rivals of groupBy(bids, ({ ability }) => ability).values()) {
    const best = rivals.reduce((one, other) => (other.weight > one.weight ? other : one));
    best.give();
    for (const each of rivals) found.note(each.power, each === best ? best.grasp : 'none');
  }
}

/** Gives a monster its routines and its powers. */
export function readPowers(routines: readonly Routine[], all: readonly Power[], found: Findings): void {
  const powers = all.filter((power, index) => {
    const isRead = power.text.length <= LONGEST_TEXT && index < MOST_POWERS;
    if (!isRead) found.note(power, 'none');
    return isRead;
  });
  const used = new Set<Power>();
  const armed = routines.filter((routine) => routine.some(isAttack));
  const attacks = joined(armed).filter(isAttack);
  if (attacks[0]) found.keys['attackBonus'] = attacks[0].bonus ?? 0;
  readRoutines(armed, powers, used, found);
  const uses = usesIn(routines, armed[0], powers, found);
  const loose = powers.filter((each) => uses.has(each) || !used.has(each));
  if (loose.length > 0) readLoose(loose, uses, attacks, found);
}
