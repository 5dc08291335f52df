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

const namesListed = ({ sheet }: Combatant): string[] => Object.keys(listedOn(sheet));

export const spellsListedBy = (fighter: Combatant): readonly string[] =>
  fighter.bySheet(namesListed, undefined);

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

// A combatant belongs to one scenario, so this saves work and remembers nothing of a combat.
const books = new WeakMap<Combatant, readonly Spell[]>();

/** The fighter's actions that have a level and are listed under their `spells`, by name. */
export function spellsOf(fighter: Combatant): readonly Spell[] {
  const listed = spellsListedBy(fighter);
  if (listed.length === 0) return NONE;
  const known = books.get(fighter.live);
  if (known) return known;
  const actions = actionsOf(fighter).filter(({ level }) => level !== undefined);
  const found = listed.map((name) => actions.find((each) => each.name === name));
  const book = found.flatMap((action) =>
    action?.level === undefined ? [] : [isWritten(action) ? action : fromPlugin(action, action.level)],
  );
  // A plugin may give other actions next time.
  if (found.every((action) => action && isWritten(action))) books.set(fighter.live, book);
  return book;
}
