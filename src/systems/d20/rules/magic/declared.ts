import { event } from '../../../../events/create.js';
import { nobody, type Combatant, type Table } from '../kit.js';
import { CASTING } from '../shared/casting.js';
import { DISRUPTED, setCondition } from '../shared/conditions.js';
import { isEngaged } from '../shared/space.js';
import { spellsListedBy, spellsOf, type Spell } from './spell-book.js';

/** A condition, until the round ends, on a caster who was hit with a spell declared. */
export const INTERRUPTED = 'interrupted';
/** A condition on a caster who was attacked in melee: 2 in that round, and 1 in the next. */
export const BESET = 'beset';
/** A condition on a caster who has put off a declared spell. */
export const HOLDING = 'holding-spell';
/** A counter, from a declaration until the add-on that meets its cost has done so. */
export const UNPAID = 'spell-unpaid';

/** A condition, which any rule may give, under which nobody can cast. */
const SILENCED = 'silenced';

export const NO_SPELL = 'no-spell';

/** The strength of `casting` that stands for a spell. */
export const numberOf = (caster: Combatant, { name }: Spell): number =>
  spellsListedBy(caster).indexOf(name) + 1;

/** The spell that a fighter has declared, and has neither cast nor lost. */
export function declaredBy(caster: Combatant): Spell | undefined {
  const number = caster.pending(CASTING);
  return number === 0 ? undefined : spellCalled(spellsListedBy(caster)[number - 1], spellsOf(caster));
}

function spellCalled(name: string | undefined, spells: readonly Spell[]): Spell | undefined {
  for (const spell of spells) if (spell.name === name) return spell;
  return undefined;
}

/** Lets a caster choose one of some spells, or none. `tactic` gives their usual answer. */
export function chooseSpell(
  caster: Combatant,
  purpose: string,
  spells: readonly Spell[],
  tactic: (caster: Combatant, spells: readonly Spell[], table: Table) => Spell | undefined,
  table: Table,
): Spell | undefined {
  const options = new Array<string>(spells.length + 1);
  options[0] = NO_SPELL;
  for (let index = 0; index < spells.length; index++) options[index + 1] = (spells[index] as Spell).name;
  const choice = table.decide(
    caster,
    { purpose, options },
    () => tactic(caster, spells, table)?.name ?? NO_SPELL,
  );
  return spellCalled(choice, spells);
}

export const isSilenced = (caster: Combatant): boolean => caster.is(SILENCED);

export const isSpoilt = (caster: Combatant): boolean =>
  caster.is(INTERRUPTED) || caster.is(DISRUPTED) || isSilenced(caster);

export const isBeset = (caster: Combatant): boolean => caster.is(BESET) && isEngaged(caster);

/** Logs what becomes of a spell, with its name as the detail. */
export function tell(caster: Combatant, what: string, spell: Spell, table: Table): void {
  table.emit(event('rule-applied', caster, nobody, what, 0, 0, spell.name));
}

/** Puts an end to the declared spell, if there is one. */
export function endSpell(caster: Combatant, how: 'casts' | 'loses' | 'keeps', table: Table): void {
  const spell = declaredBy(caster);
  if (!spell) return;
  tell(caster, how, spell, table);
  setCondition(caster, CASTING, false, table);
  setCondition(caster, HOLDING, false, table);
}
