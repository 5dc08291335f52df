import { onceEach } from '../../../base/remembering.js';
import type { Dice } from '../../../dice/expression.js';
import { meanOf } from '../../../dice/mean.js';
import { dice } from '../../../dice/parse-dice.js';
import { isDice } from '../../../dice/parts.js';
import { partOf } from '../../../systems/game/dice-parts.js';
import { masked, splitOutside } from '../../stat-blocks/brackets.js';
import type { WrittenFighter } from '../../stat-blocks/notes.js';
import { MAX_ALTERNATIVES } from '../../limits.js';
import { Abilities, type Findings } from '../rules-light/findings.js';
import { amountOf, pattern } from '../rules-light/wording.js';

const DIE = String.raw`[1-9]?d(?:100|[1-9]\d?)(?!\d)`;
const WEAPON = pattern(String.raw`(?<!\w)${DIE}(?: ?\+ ?${DIE}){0,3}(?: ?[+-] ?\d{1,2}(?![\dd]))?`);
export const IGNORES_ARMOUR =
  /\b(?:ignor\w+|bypass\w*|negates?) (?:all |any |the target's )?armou?r|armou?r[- ]piercing/i;
/** Tags that say nothing of a fight with no distances. */
const IDLE =
  /^(?:damage|dmg|each|bulky|petty|ranged?|reach|melee|thrown|long|close|two-handed|2h|(?:range )?\d+ ?(?:'|ft|feet|m)|none|no attacks?|unarmed|-)?$/i;
const LONGEST_NAME = 60;

/** Of two dice, the higher counts. */
const meanOfBest = onceEach((rolled: Dice): number => {
  const best = partOf(rolled, 'Best', (name) => ({ kind: 'name', name }));
  return isDice(best) ? meanOf(best) : 0;
});

/** Reads a tag into the keys of a fighter or an attack, and gives whether it is known. */
function readTag(tag: string, keys: WrittenFighter, abilities: Abilities): boolean {
  const flag = /^(blast|enhanced|impaired)$/i.exec(tag)?.[1];
  if (flag) keys[flag.toLowerCase()] = true;
  else if (IGNORES_ARMOUR.test(tag)) abilities.add('piercing');
  else return IDLE.test(tag);
  return true;
}

/** Reads `bite (d12), claws (d10+d10), detachment`, and gives the mean damage of the first attack. */
export function readAttacks(list: string, found: Findings): number {
  const attacks: WrittenFighter[] = [];
  const leave = (name: string): void => found.note({ name, text: '' }, 'none');
  // "bite or kick (d6)" is one attack, and "sword (d6) or bow (d6)" is two.
  const items = splitOutside(
    list.replace(/\battacks?: ?/gi, ''),
    /[,;]|(?<=\)) ?(?:or |and |\/|&|\+)|(?<=d\d+(?: [a-z]+)?) or /gi,
  );
  for (const item of items.map((each) => each.replace(/^(?:or|and) |\.$/gi, ''))) {
    const weapon = WEAPON.exec(item);
    if (!weapon) {
      if (/^\(?detachment\)?$/i.test(item)) found.keys['detachment'] = true;
      else if (!readTag(item, attacks.at(-1) ?? found.keys, found.abilities)) leave(item);
      continue;
    }
    const rest = item.replace(WEAPON, ',');
    const cut = masked(`${rest}(`).search(/[([]/);
    const name = rest
      .slice(0, cut)
      .replace(/[ ,:]+/g, ' ')
      .trim()
      .slice(0, LONGEST_NAME);
    const attack: WrittenFighter = name ? { name } : {};
    attack['damage'] = amountOf(weapon[0]);
    const abilities = new Abilities();
    for (const piece of rest.slice(cut).split(/[()[\],;+&]| and /)) {
      const tag = piece.trim();
      if (tag !== '' && !readTag(tag, attack, abilities))
        found.note({ name: `${name || 'attack'}: ${tag}`, text: item }, 'none');
    }
    if (cut === rest.length && /, ?blast\b/i.test(rest)) attack['blast'] = true;
    if (/^(?:\d+|two|three|four) (?!hand)|\bx ?\d|\dx/i.test(name) && !weapon[0].includes('+'))
      found.rule(`"${name}" is one attack, since only the highest of several blows counts.`);
    if (/^[2-9]d/i.test(weapon[0])) found.rule(`Of ${weapon[0]}, the highest die counts.`);
    if (attacks.length > MAX_ALTERNATIVES) leave(item);
    else attacks.push(abilities.addTo(attack));
  }
  const first = attacks[0];
  if (!first) {
    found.rule('It lists no attack, so it fights unarmed, with a d4.');
    return 0;
  }
  found.keys['attacks'] = [first];
  if (attacks.length > 1) found.keys['alternatives'] = attacks.slice(1).map((attack) => [attack]);
  return meanOfBest(dice(String(first['damage'])));
}
