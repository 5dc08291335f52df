import { WEAPONS } from '../gear.js';
import {
  altered,
  nobody,
  ruleApplied,
  wield,
  type Combatant,
  type Dice,
  type Table,
  type Weapon,
} from '../kit.js';

const fists = WEAPONS.get('fists');
if (!fists) throw new Error('The weapon table has no fists.');

export const FISTS = wield({ ...fists, magic: 0 }, false);

/** An attack made without a weapon, with its own dice under any damage rule. Its name is also its tag. */
export function specialAttack(name: string, damage: Dice): Weapon {
  return altered(FISTS, { name, tags: [name], damage, modifier: 0 });
}

/** Logs the choice of a manoeuvre that the fighter's tactic asks for. A driver may still decline it. */
export function chooses(fighter: Combatant, manoeuvre: string, table: Table, about?: Combatant): boolean {
  const question = { purpose: manoeuvre, options: ['attack', manoeuvre], ...(about && { about }) };
  return table.decide(fighter, question, () => manoeuvre) === manoeuvre;
}

/** Logs how many attacks a rule has given the fighter, and hands them back. */
export function announced(fighter: Combatant, attacks: Weapon[], table: Table): Weapon[] {
  table.emit(ruleApplied(fighter, nobody, 'attacks', attacks.length));
  return attacks;
}
