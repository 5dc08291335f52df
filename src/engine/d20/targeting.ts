import { nthStandingFoe, standingFoes } from '../../reducers/selectors.js';
import { option } from '../option.js';
import type { Table } from '../table.js';
import type { Arena } from './arena.js';
import type { Combatant } from './combatant.js';

/** The tactics that the procedure reads itself, under any rules. */
export const CORE_TACTICS = {
  target: option.word(
    ['random', 'first', 'weakest'],
    'Whom to attack: anyone, afresh for each attack; the first listed; or whoever has the fewest hit points.',
  ),
};

function weakest(count: number, candidate: (index: number) => Combatant): number {
  let best = 0;
  let fewest = Infinity;
  for (let index = 0; index < count; index++) {
    const { hp } = candidate(index);
    if (hp < fewest) [best, fewest] = [index, hp];
  }
  return best;
}

/** Has an attacker choose among candidates by their `target` tactic. */
export function chooseAmong(
  attacker: Combatant,
  count: number,
  candidate: (index: number) => Combatant,
  table: Table,
): Combatant | undefined {
  if (count === 0) return undefined;
  return table.pick(attacker, 'target', count, candidate, () => {
    const tactic = attacker.tactic(CORE_TACTICS, 'target');
    if (tactic === 'random') return table.roll(count, 'target', attacker) - 1;
    return tactic === 'first' ? 0 : weakest(count, candidate);
  });
}

/** The standing foes who pass every rule's test, or undefined if no rule sets one. */
function allowedFoes(
  arena: Arena,
  attacker: Combatant,
  struck: readonly Combatant[],
): Combatant[] | undefined {
  let allowed: Combatant[] | undefined;
  for (const hook of arena.hooks.limitTargets) {
    const test = hook.run({ attacker, struck }, hook.table, hook.options);
    if (test) allowed = (allowed ?? attacker.foes.filter((foe) => foe.standing)).filter(test);
  }
  return allowed;
}

export function pickTarget(
  arena: Arena,
  attacker: Combatant,
  struck: readonly Combatant[],
  table: Table,
): Combatant | undefined {
  const allowed = allowedFoes(arena, attacker, struck);
  if (allowed) return chooseAmong(attacker, allowed.length, (index) => allowed[index] as Combatant, table);
  const { state } = table;
  const count = standingFoes(state, attacker.side);
  if (count === 1) return arena.fighter(nthStandingFoe(state, attacker.side, 0));
  return chooseAmong(
    attacker,
    count,
    (index) => arena.fighter(nthStandingFoe(state, attacker.side, index)),
    table,
  );
}
