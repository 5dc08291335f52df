import { stated } from '../../../base/stated.js';
import { meanOfDice } from '../../stat-blocks/written-dice.js';
import { type Damage, damagesIn, sumOf, without } from './damage.js';
import { effectOf } from './effect.js';
import type { Entry } from './entries.js';
import { Abilities, type Kit } from './kit.js';
import { readRiders } from './riders.js';
import { sentencesOf } from './words.js';

/** An action that rolls to hit. */
export interface Attack {
  readonly entry: Entry;
  readonly bonus: number;
  readonly isMelee: boolean;
  readonly isRanged: boolean;
  /** What a hit does with no save: the weapon's own damage, and then any that is added. */
  readonly damages: readonly Damage[];
  readonly mean: number;
  /** The same, with half of any damage that a save bears on. */
  readonly worth: number;
  /** A swarm's dice, once it has lost half its hit points. */
  readonly depleted: string | undefined;
  /** The test that its target must pass, if it can be made only on one who is prone or held. */
  readonly needs: string | undefined;
  /** The words of what else a hit does. */
  readonly rest: string;
  readonly abilities: Abilities;
}

const TO_HIT = /attack(?: roll)?:? ?([-+] ?\d{1,2})\b|([-+]\d{1,2}) to hit/;
/** What makes some damage stand in for the usual, or come only now and then. */
const PROVISO = /^ (?:if|when|while|with|at range|against|to)\b/;
const USUAL_PROVISO =
  /two hands|two-handed|at range|shillelagh|enlarged|form\b|half (?:of )?its hit points|bloodied/;

export const isAttack = ({ text }: Entry): boolean =>
  TO_HIT.test(text.slice(0, 80)) &&
  /(?<!to )\bhit\b|\breach\b|\brange\b|damage/.test(text) &&
  !/spell attacks/.test(text);

/** Sorts the amounts in the first sentence of a hit into those that it does, and `others` that stand in for them at times. */
function damagesOf(first: string): { damages: Damage[]; others: Damage[] } {
  const all = damagesIn(first.split(/saving throw|\bmust\b/)[0] ?? '');
  const damages: Damage[] = [];
  const others: Damage[] = [];
  all.forEach((damage, index) => {
    const before = first.slice(all[index - 1]?.to ?? 0, damage.from);
    const after = first.slice(damage.to, all[index + 1]?.from);
    const isAdded = index === 0 || (/(?:plus|and|\+) (?:an extra )?$/.test(before) && !PROVISO.test(after));
    if (isAdded && !/^ at the/.test(after)) {
      // What is added to a two-handed blow is not added again to the usual one.
      if (others.length === 0 || !damages.slice(1).some(({ type }) => type === damage.type))
        damages.push(damage);
      else others.push(damage);
    } else if (/(?:or|,) $/.test(before) && USUAL_PROVISO.test(after)) others.push(damage);
  });
  return { damages, others };
}

export function attackOf(entry: Entry): Attack {
  const { text } = entry;
  const found = TO_HIT.exec(text);
  const hitAt = /\bhit: ?|(?<=(?:target|creature)\.) (?=\d)/.exec(text);
  const cut = hitAt ? hitAt.index + hitAt[0].length : (damagesIn(text)[0]?.from ?? text.length);
  const aim = text.slice(0, cut);
  const hit = text.slice(cut);
  const first = sentencesOf(hit)[0] ?? '';
  const { damages, others } = damagesOf(first);
  const depleted = others.find(({ to }) => /^ if [^.]{0,30}(?:half|bloodied)/.test(first.slice(to)));
  const mean = meanOfDice(sumOf(damages));
  const rest = without(hit, damages.concat(others));
  const isMelee = /melee|reach/.test(aim);
  const held =
    /one (?:[\w ]{0,30} )?prone|(?<!not |willing creature, or a creature that is )grappled by/.exec(aim);
  return {
    entry,
    damages,
    isMelee,
    isRanged: /range/.test(aim),
    abilities: new Abilities(),
    bonus: Number((found?.[1] ?? found?.[2] ?? '0').replace(' ', '')),
    mean,
    worth: rest.includes('damage') ? mean + meanOfDice(effectOf(rest).dice ?? '0') / 2 : mean,
    depleted: depleted?.dice,
    needs: /willing creature/.test(aim)
      ? 'target.grappled or target.restrained or target.cannotAct'
      : held
        ? `target.${held[0].includes('prone') ? 'prone' : 'grappled'}`
        : undefined,
    rest,
  };
}

/** Gives an attack what goes with its hits, and says what it could not. */
export function equip(attack: Attack, kit: Kit): void {
  const { entry, damages, abilities } = attack;
  const added = damages[1];
  if (added) abilities.add('added-damage', { dice: sumOf(damages.slice(1)), type: added.type ?? 'force' });
  if (damages.length > 2)
    kit.rulings.add(`All the damage that ${entry.name} adds is taken to be of one type.`);
  for (const { dice, printed } of damages)
    if (printed !== undefined && Math.abs(printed - meanOfDice(dice)) > 1)
      kit.rulings.add(`${entry.name} prints ${printed} beside ${dice}, which disagree. The dice are used.`);
  const isWhole = readRiders(attack, kit) && (damages.length > 0 || abilities.written !== undefined);
  if (!isWhole || abilities.written)
    kit.settle(entry, damages.length > 0 || abilities.written !== undefined, isWhole);
}

/** The keys of an attack, as a user would write them. */
export function written(attack: Attack, isMagic: boolean): Record<string, unknown> {
  const { dice, type } = attack.damages[0] ?? { dice: '0', type: undefined };
  const types = [
    ...(type ? [type] : []),
    ...(isMagic || /spell attack/.test(attack.entry.text) ? ['magic'] : []),
  ];
  return stated({
    name: attack.entry.name.slice(0, 40) || undefined,
    attackBonus: attack.bonus,
    damage: attack.depleted ? `if(hp * 2 > maxHp, ${dice}, ${attack.depleted})` : dice,
    type: types.length > 1 ? types : types[0],
    ranged: (attack.isRanged && !attack.isMelee) || undefined,
    made: attack.needs,
    abilities: attack.abilities.written,
  });
}
