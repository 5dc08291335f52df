import { constant, defineRule, dice, isA, option, plus, ruleApplied } from '../kit.js';
import { DISRUPTED, setCondition } from '../shared/conditions.js';
import { HELD, LOCKED } from '../shared/grapple.js';
import { chooses, specialAttack } from '../shared/special-attack.js';

const tactics = { bash: option.flag(false, 'Bash with the shield rather than attack with the weapon.') };

const SHOVE = specialAttack('shield-bash', constant(0));

export const shieldBash = defineRule({
  id: 'shield-bash',
  summary:
    'Classes that use shields may bash in place of a weapon attack. A buckler does d3 + STR. A larger shield does no damage, but spoils a spell or a shot.',
  rulings: [
    "A bash needs an attack roll and takes the turn's attacks. The shield still defends.",
    'A buckler adds STR with or without `strength-damage`, and no other flat modifier. Criticals, shield and armour apply.',
    'A larger shield leaves the foe disrupted until the round ends, which does not hinder melee.',
    'A fighter with natural attacks cannot bash, nor can one held under `grapple-chain`.',
  ],
  options: {
    buckler: option.dice('1d3', 'The damage of a buckler, before STR.'),
    untrained: option.table(
      {
        'magic-user': option.flag(true, 'Magic-users do not use shields.'),
        thief: option.flag(true, 'Thieves do not use shields.'),
        monk: option.flag(true, 'Monks do not use shields.'),
        assassin: option.flag(false, 'Assassins do not use shields.'),
      },
      'The classes that cannot bash.',
    ),
  },
  tactics,
  reads: ['str'],
  concerns: (sheet) => sheet.tactics.bash === true,
  manoeuvre: ({ attacker, defender }, table, { buckler, untrained }) => {
    const { shield, sheet } = attacker;
    if (!shield || !attacker.tactic(tactics, 'bash') || sheet.attacks.length > 0) return undefined;
    if (Object.entries(untrained).some(([tag, barred]) => barred && isA(sheet.class, tag))) return undefined;
    if ((attacker.is(HELD) && !attacker.is(LOCKED)) || !chooses(attacker, 'bash', table, defender))
      return undefined;
    if (shield.size !== 'buckler') return SHOVE;
    return {
      ...specialAttack('buckler-bash', plus(dice(buckler), attacker.modifier('str'))),
      fixedDamage: true,
    };
  },
  insteadOfDamage: ({ attacker, defender, weapon }, table) => {
    if (!isA(weapon, SHOVE.name)) return false;
    table.emit(ruleApplied(attacker, defender, 'bash'));
    setCondition(defender, DISRUPTED, true, table);
    return true;
  },
  endsWithRound: DISRUPTED,
});
