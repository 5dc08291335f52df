// Everything that a rule file needs from the engine, so that each can begin with one import.
export { constant, die, plus, pool, type Dice } from '../../../dice/expression.js';
export { mapPools, poolsOf } from '../../../dice/parts.js';
export { dice } from '../../../dice/parse-dice.js';
export type { AttackRoll, Blow } from '../procedure/blow.js';
export { SURPRISED, type Combatant } from '../procedure/combatant.js';
export { TURN_SPENT } from '../procedure/phases.js';
export { defineRule, type Rule } from '../procedure/rule.js';
export { SIZES, type FighterSheet } from '../procedure/sheet.js';
export type { Step } from '../procedure/stages.js';
export { chooseFrom } from '../procedure/targeting.js';
export { altered, FROM_BEHIND, isA, tagged, wield, type Weapon } from '../procedure/weapon.js';
export type { Wound } from '../procedure/wound.js';
export { option } from '../../../engine/option.js';
export { rollDice, rollExploding, type Roll } from '../../../engine/roll-dice.js';
export type { Table } from '../../../engine/table.js';
export {
  checkMade,
  conditionGained,
  conditionLost,
  counterSet,
  hitPointsGained,
  hitPointsLost,
  modifierApplied,
  nobody,
  postTaken,
  ruleApplied,
  shieldBroken,
  statusChanged,
} from '../../../events/create.js';
export {
  nthStandingFoe,
  nthStandingOnSide,
  standingFoes,
  standingOnSide,
} from '../../../reducers/selectors.js';
