import {
  altered,
  defineRule,
  dice,
  isA,
  option,
  ruleApplied,
  statusChanged,
  type Combatant,
  type Table,
} from '../kit.js';
import { setCondition, setStrength } from '../shared/conditions.js';
import { GRAPPLE, HELD, markOf } from '../shared/grapple.js';
import { chooses, FISTS, specialAttack } from '../shared/special-attack.js';

/** On the grappler: whom they hold, and how many hits in a row they have made. */
const HOLDING = 'holding';
const CHAIN = 'grapple-chain';

const LINKS = ['hold', 'throw', 'pin', 'choke'];
const [THROW, PIN, CHOKE] = [2, 3, 4];

// These two read the step as it began, so that a hold lasts through the step in which it is broken.
function victimOf(fighter: Combatant): Combatant | undefined {
  const victim = fighter.is(HOLDING) ? fighter.other(fighter.condition(HOLDING) - 1) : undefined;
  return victim?.acting.standing ? victim : undefined;
}

const isHeld = (fighter: Combatant): boolean =>
  fighter.is(HELD) && fighter.foes.some((foe) => foe.acting.standing && victimOf(foe)?.id === fighter.id);

const holdersOf = (victim: Combatant): Combatant[] =>
  victim.foes.filter((foe) => foe.pending(HOLDING) === markOf(victim));

function letGo(holder: Combatant, table: Table): void {
  const mark = holder.pending(HOLDING);
  if (mark === 0) return;
  const victim = holder.other(mark - 1);
  setStrength(holder, HOLDING, 0, table);
  setStrength(holder, CHAIN, 0, table);
  setCondition(victim, HELD, holdersOf(victim).length > 0, table);
}

function releaseIfFallen(fighter: Combatant, table: Table): void {
  if (fighter.standing) return;
  letGo(fighter, table);
  if (fighter.pending(HELD) !== 0) for (const holder of holdersOf(fighter)) letGo(holder, table);
}

function takeHold(holder: Combatant, victim: Combatant, link: number, table: Table): void {
  if (holder.pending(HOLDING) !== markOf(victim)) letGo(holder, table);
  // One who fell earlier in a shared step must end it as if they had fallen later.
  if (!holder.live.standing) return;
  setStrength(holder, HOLDING, markOf(victim), table);
  setStrength(holder, CHAIN, link, table);
  setCondition(victim, HELD, true, table);
}

export const grappleChain = defineRule({
  id: 'grapple-chain',
  slot: 'grappling',
  summary:
    'Consecutive grappling hits give a hold (and reach 8), a throw for d4, a pin, and for the trait `wrestler` a choke that ends the fight for the foe. ' +
    'A miss resets the chain. A held fighter can use only a dagger, a short sword or fists.',
  rulings: [
    "A grapple is one bare-handed attack in place of all the turn's attacks, and the grappler stays on the foe they hold.",
    'The hold ends when the grappler misses, is blocked or strikes instead, or when either of the two falls. Hitting the grappler does not end it.',
    'Only the throw does damage, and modifiers, criticals, shield and armour apply to it. It does not leave the foe prone.',
    'A pin hinders no more than a hold. Without `wrestler`, further hits only keep it. A choked foe is down.',
    'A held fighter with a longer weapon uses fists until free. Natural attacks are not hindered.',
  ],
  options: {
    reach: option.number(8, 'The reach of a fighter who has a hold.', 1),
    throw: option.dice('1d4', 'The damage of a throw.'),
  },
  tactics: GRAPPLE,
  traits: { wrestler: option.flag(false, 'Can follow a pin with a choke.') },
  concerns: (sheet) => sheet.tactics.grapple === true,
  changeWeapon: ({ fighter, weapon }, _table, { reach }) => {
    const usable = weapon.natural || isA(weapon, 'short') || !isHeld(fighter) ? weapon : FISTS;
    return victimOf(fighter) ? altered(usable, { reach }) : usable;
  },
  limitTargets: ({ attacker }) => {
    const victim = victimOf(attacker);
    return victim?.standing ? (foe) => foe === victim : undefined;
  },
  manoeuvre: ({ attacker, defender }, table, options) => {
    if (attacker.tactic(GRAPPLE, 'grapple') && chooses(attacker, 'grapple', table, defender))
      return specialAttack('grapple', dice(options.throw));
    letGo(attacker, table);
    return undefined;
  },
  afterMiss: ({ attacker }, table) => {
    letGo(attacker, table);
  },
  insteadOfDamage: ({ attacker, defender, weapon }, table) => {
    if (!isA(weapon, 'grapple')) return false;
    const before = victimOf(attacker) === defender ? attacker.condition(CHAIN) : 0;
    const link = Math.min(before + 1, attacker.trait('wrestler') ? CHOKE : PIN);
    table.emit(ruleApplied(attacker, defender, LINKS[link - 1] as string));
    if (link === CHOKE) {
      table.emit(statusChanged(defender, 'down', attacker));
      releaseIfFallen(defender, table);
    } else takeHold(attacker, defender, link, table);
    return link !== THROW;
  },
  afterWound: ({ defender }, table) => {
    releaseIfFallen(defender, table);
  },
  roundEnd: releaseIfFallen,
  betweenEncounters: (fighter, table) => {
    for (const holder of [fighter, ...holdersOf(fighter)]) letGo(holder, table);
  },
});
