// Everything that a rule file needs from the engine, so that each can begin with one import.
export { constant, die, mapPools, plus, pool, poolsOf, type Dice } from '../dice/expression.js';
export { dice } from '../dice/parse-dice.js';
export type { AttackRoll, Blow } from '../engine/d20/blow.js';
export { SURPRISED, type Combatant } from '../engine/d20/combatant.js';
export { TURN_SPENT } from '../engine/d20/phases.js';
export { defineRule, type Rule } from '../engine/d20/rule.js';
export { SIZES, type FighterSheet } from '../engine/d20/sheet.js';
export type { Step } from '../engine/d20/stages.js';
export { chooseFrom } from '../engine/d20/targeting.js';
export { FROM_BEHIND, isA, wield, type Weapon } from '../engine/d20/weapon.js';
export type { Wound } from '../engine/d20/wound.js';
export { option } from '../engine/option.js';
export { rollDice, rollExploding, type Roll } from '../engine/roll-dice.js';
export type { Table } from '../engine/table.js';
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
} from '../events/create.js';
export { nthStandingFoe, nthStandingOnSide, standingFoes, standingOnSide } from '../reducers/selectors.js';
