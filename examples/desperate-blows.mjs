import { defineRule, option } from 'tiltyard';

export default defineRule({
  id: 'desperate-blows',
  summary: 'A fighter who is down to their last few hit points strikes harder.',
  rulings: ['The die is rolled after a hit, and a critical does not make it explode.'],
  options: {
    within: option.number(3, 'The most hit points that a desperate fighter has.', 1, 100),
    die: option.die(4, 'The die that is added to damage.'),
  },
  damageModifier: ({ attacker }, table, { within, die }) =>
    attacker.hp <= within ? table.roll(die, 'desperation', attacker) : 0,
});
