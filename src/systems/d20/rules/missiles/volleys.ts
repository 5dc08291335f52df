import { defineRule, isA, nobody, option, ruleApplied, tagged, type Combatant } from '../kit.js';
import { FLAT_SHOT } from '../shared/prefers-range.js';
import { gapBetweenLines } from '../shared/space.js';
import { isShot, SHOT } from './shot.js';

/** A post at which no one stands. */
const NOWHERE = 'nowhere';

const isMarksman = (fighter: Combatant): boolean => fighter.trait('marksman') !== 0;

const isMeleeJoined = (fighter: Combatant): boolean => gapBetweenLines(fighter) === 0;

export const volleys = defineRule({
  id: 'volleys',
  summary:
    "Each shot's target is drawn at random from the whole enemy side. Once melee is joined there is no shooting, or with `intoMelee` the target is drawn from everyone in it, friends too. Spells fare the same in melee.",
  rulings: [
    'Melee is joined while the two front ranks touch, and always when there is no field.',
    'Those in the melee are the engaged fighters of both front ranks, other than the shooter, who are still standing when the shot is made.',
    'Only foes within range are drawn.',
    'A caster picks targets freely until melee is joined.',
  ],
  options: { intoMelee: option.flag(false, 'Allow shots into melee, at anyone in it.') },
  traits: {
    marksman: option.flag(false, 'Picks targets, shoots safely into melee and ignores a low ceiling.'),
  },
  concerns: (sheet) => sheet.missile !== undefined || 'spells' in sheet.settings,
  shoot: (fighter, table, { intoMelee }) => {
    const barred = !intoMelee && !isMarksman(fighter) && isMeleeJoined(fighter);
    if (barred) table.emit(ruleApplied(fighter, nobody, 'may-not-shoot-into-melee'));
    return false;
  },
  changeWeapon: ({ fighter, weapon }, _table, { intoMelee }) => {
    if (weapon.melee) return undefined;
    if (isMarksman(fighter)) return tagged(weapon, FLAT_SHOT);
    if (isMeleeJoined(fighter)) return tagged(weapon, intoMelee ? SHOT.scattered : SHOT.barred);
    return isShot(weapon) ? tagged(weapon, SHOT.volley) : undefined;
  },
  postInReach: ({ attacker, weapon }, _table, { intoMelee }) =>
    !weapon.melee && !intoMelee && !isMarksman(attacker) && isMeleeJoined(attacker) ? NOWHERE : undefined,
  redirect: ({ attacker, defender, weapon }, table) => {
    if (isA(weapon, SHOT.scattered)) table.emit(ruleApplied(attacker, defender, 'shoots-into-melee'));
    else if (isA(weapon, SHOT.volley)) table.emit(ruleApplied(attacker, defender, 'volley'));
    return undefined;
  },
});
