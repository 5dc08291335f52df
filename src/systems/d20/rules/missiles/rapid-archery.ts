import { defineRule, isA, option, tagged, type Combatant } from '../kit.js';
import { ADVANCED, MOVED } from '../shared/space.js';
import { hasMissile, isShot, SHOT } from './shot.js';

type Gait = 'jogging' | 'running' | 'sprinting';

function gaitOf(fighter: Combatant, over: Readonly<Record<Gait, number>>): Gait | undefined {
  return (['sprinting', 'running', 'jogging'] as const).find((gait) => fighter.condition(MOVED) > over[gait]);
}

export const rapidArchery = defineRule({
  id: 'rapid-archery',
  summary:
    'Bows shoot twice a round. A shooter who jogs is at −2, one who runs at −4, and one who sprints cannot shoot. Against a foe who charges them a bow or crossbow has +4 and a thrown weapon +2. A foe who crosses is at −1 running and −2 sprinting.',
  rulings: [
    'The gait goes by the feet moved so far in this round.',
    'A foe who has come forward in this round is charging every shooter in the front rank. Any other foe who has moved is crossing.',
    'The second arrow has its own target, and follows at once unless the initiative rule has held actions.',
  ],
  needs: ['missiles'],
  options: {
    gaits: option.table(
      {
        jogging: option.number(20, 'More feet than this is a jog.', 0, 1000),
        running: option.number(40, 'More feet than this is a run.', 0, 1000),
        sprinting: option.number(80, 'More feet than this is a sprint.', 0, 1000),
      },
      'The feet in a round that make each gait.',
    ),
    jogging: option.number(-2, 'For a shooter who jogs.'),
    running: option.number(-4, 'For a shooter who runs.'),
    charging: option.number(4, 'For a bow or crossbow against a foe who charges.'),
    chargingThrown: option.number(2, 'For a thrown weapon against a foe who charges.'),
    crossingRunning: option.number(-1, 'Against a foe who runs across.'),
    crossingSprinting: option.number(-2, 'Against a foe who sprints across.'),
  },
  concerns: hasMissile,
  changeWeapon: ({ fighter, weapon }, _table, { gaits }) => {
    if (!isShot(weapon)) return undefined;
    if (gaitOf(fighter, gaits) === 'sprinting') return tagged(weapon, SHOT.barred);
    return isA(weapon, 'bow') ? tagged(weapon, SHOT.rapid) : undefined;
  },
  hitModifier: ({ attacker, defender, weapon }, _table, options) => {
    if (!isShot(weapon)) return 0;
    const own = gaitOf(attacker, options.gaits);
    const moving = own === 'jogging' || own === 'running' ? options[own] : 0;
    const hasAdvanced = defender.is(MOVED) && defender.condition(ADVANCED) > 0;
    if (hasAdvanced && attacker.post === 'front' && defender.side !== attacker.side) {
      if (isA(weapon, 'bow') || isA(weapon, 'crossbow')) return moving + options.charging;
      return moving + (isA(weapon, 'thrown') ? options.chargingThrown : 0);
    }
    const theirs = gaitOf(defender, options.gaits);
    if (theirs === 'sprinting') return moving + options.crossingSprinting;
    return moving + (theirs === 'running' ? options.crossingRunning : 0);
  },
});
