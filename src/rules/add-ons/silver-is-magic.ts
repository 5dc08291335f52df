import { defineRule, option, ruleApplied, type Blow, type Table, type Wound } from '../kit.js';
import { CLEAVE } from '../shared/cleaving.js';
import { EXPOSED, isMagicOrSilver } from '../shared/uncanny.js';

const isImmune = ({ defender, weapon }: Blow | Wound): boolean =>
  defender.trait('magic-only') !== 0 && !isMagicOrSilver(weapon) && !defender.is(EXPOSED);

function shrugOff(harm: Blow | Wound, table: Table): boolean {
  if (!isImmune(harm)) return false;
  table.emit(ruleApplied(harm.defender, harm.attacker, 'immune'));
  return true;
}

export const silverIsMagic = defineRule({
  id: 'silver-is-magic',
  summary: 'A foe with the trait `magic-only` ignores ordinary weapons, but silver harms it as magic does.',
  rulings: [
    'Fists and natural attacks are ordinary. A cursed weapon is magic, and plated silver is as good as solid.',
    'The foe also ignores damage that an ordinary weapon passes on by `cleave`.',
  ],
  traits: { 'magic-only': option.flag(false, 'Ordinary weapons do it no harm.') },
  reads: ['weapon.magic', 'weapon.silver'],
  concerns: (sheet) => 'magic-only' in sheet.traits,
  insteadOfDamage: shrugOff,
  lossLimit: (wound) => (wound.source === CLEAVE && isImmune(wound) ? 0 : undefined),
  insteadOfDeath: (wound, table) => wound.source === CLEAVE && shrugOff(wound, table),
});
