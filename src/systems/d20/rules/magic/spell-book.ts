import { SheetFact } from '../../procedure/sheet-fact.js';
import { actionsOf, type Action } from '../../procedure/actions.js';
import type { Combatant, FighterSheet } from '../kit.js';

/** What the casting rules ask of an action with a level. */
export interface Spell extends Action {
  readonly level: number;
  readonly aim: 'healing' | 'foe' | 'foes' | 'friends';
  /** Whether it can be declared. It may roll, and is asked once in a round. */
  isReady(caster: Combatant): boolean;
  /** Whether it could do anything at all just now. It must not roll or emit. */
  hasTarget(caster: Combatant): boolean;
}

const NONE: readonly never[] = [];

/** The spells on a sheet, and how many times each is listed. */
export const listedOn = ({ settings }: FighterSheet): Readonly<Record<string, number>> =>
  (settings['spells'] ?? {}) as Readonly<Record<string, number>>;

export const isCaster = (sheet: FighterSheet): boolean =>
  sheet.settings['spells'] !== undefined && Object.keys(listedOn(sheet)).length > 0;

interface Book {
  readonly listed: readonly string[];
  spells: readonly Spell[] | undefined;
}

const bookOf = new SheetFact(({ sheet }): Book => {
  const listed = Object.keys(listedOn(sheet));
  return { listed, spells: listed.length === 0 ? NONE : undefined };
});

export const spellsListedBy = (fighter: Combatant): readonly string[] => bookOf.of(fighter).listed;

const isWritten = (action: Action): action is Spell => 'hasTarget' in action;

/** A plugin's action does its own aiming. */
const fromPlugin = (action: Action, level: number): Spell => ({
  name: action.name,
  use: action.use,
  level,
  aim: 'foe',
  isOffered: (caster) => action.isOffered(caster),
  isReady: (caster) => action.isOffered(caster),
  hasTarget: () => true,
  worth: (caster) => action.worth(caster),
  take: (caster) => action.take(caster),
});

/** The fighter's actions that have a level and are listed under their `spells`, by name. */
export function spellsOf(fighter: Combatant): readonly Spell[] {
  const book = bookOf.of(fighter);
  return book.spells ?? findSpells(fighter, book);
}

/** Whether `spellsOf` will give the same again. */
export const hasFixedBook = (fighter: Combatant): boolean => bookOf.of(fighter).spells !== undefined;

function findSpells(fighter: Combatant, book: Book): readonly Spell[] {
  const actions = actionsOf(fighter).filter(({ level }) => level !== undefined);
  const found = book.listed.map((name) => actions.find((each) => each.name === name));
  const spells = found.flatMap((action) =>
    action?.level === undefined ? [] : [isWritten(action) ? action : fromPlugin(action, action.level)],
  );
  // A plugin may give other actions next time.
  if (found.every((action) => action && isWritten(action))) book.spells = spells;
  return spells;
}
