import { defineRule, isA, option, type Combatant } from '../kit.js';
import { carriesPack, DROP_PACK, offerToDropPack, PACK_TRAIT } from '../shared/pack.js';

function stiffness(fighter: Combatant, perNight: number): number {
  const { armour } = fighter.sheet;
  return isA(armour, 'none') || isA(armour, 'gambeson') ? 0 : perNight * fighter.trait('slept-in-armour');
}

export const backpack = defineRule({
  id: 'backpack',
  summary:
    'The trait `backpack` gives −3 to hit and to damage, but dropping the pack is free. ' +
    'The trait `slept-in-armour: N` gives −1 to all rolls for each night in anything heavier than a gambeson.',
  rulings: [
    'The pack is dropped or kept as the combat begins.',
    '"All rolls" are attack rolls, damage, saves and other tests, and an initiative roll of the fighter\'s own.',
    'The fighter slept in the armour that they are listed with.',
  ],
  options: {
    toHit: option.number(-3, 'What a pack adds to attack rolls.'),
    damage: option.number(-3, 'What a pack adds to damage.'),
    perNight: option.number(-1, 'What each night in armour adds to all rolls.'),
  },
  traits: { ...PACK_TRAIT, 'slept-in-armour': option.number(0, 'Nights spent in armour.', 0) },
  tactics: DROP_PACK,
  concerns: ({ traits }) => 'backpack' in traits || 'slept-in-armour' in traits,
  combatStart: offerToDropPack,
  initiativeModifier: (fighter, _table, { perNight }) => stiffness(fighter, perNight),
  hitModifier: ({ attacker }, _table, { toHit, perNight }) =>
    (carriesPack(attacker) ? toHit : 0) + stiffness(attacker, perNight),
  damageModifier: ({ attacker }, _table, { damage, perNight }) =>
    (carriesPack(attacker) ? damage : 0) + stiffness(attacker, perNight),
  checkModifier: ({ fighter }, _table, { perNight }) => stiffness(fighter, perNight),
});
