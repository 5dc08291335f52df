// One line to a rule. A rule listed here joins the catalogue, the schema, the reference and the property tests.
export { strengthToHit } from './add-ons/strength-to-hit.js';
export { twoHandedBestOfTwo } from './add-ons/two-handed-best-of-two.js';
export { weaponInitiative } from './add-ons/weapon-initiative.js';
export { target20 } from './attack/target-20.js';
export { halberdChoice } from './basic/halberd-choice.js';
export { magicArmour } from './basic/magic-armour.js';
export { magicDamage } from './basic/magic-damage.js';
export { magicToHit } from './basic/magic-to-hit.js';
export { paralysis } from './basic/paralysis.js';
export { regeneration } from './basic/regeneration.js';
export { regrip } from './basic/regrip.js';
export { explodingCriticals } from './critical/exploding-criticals.js';
export { flatD6 } from './damage/flat-d6.js';
export { deathAtZero } from './death/death-at-zero.js';
export { sixHitPoints } from './hit-points/six-hit-points.js';
export { individualD6 } from './initiative/individual-d6.js';
export { shieldSoak } from './shield/shield-soak.js';
