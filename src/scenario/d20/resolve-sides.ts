import { gathered } from '../../base/lists.js';
import { DEFENCES } from '../../language/defences.js';
import { checkSideNames } from '../cast.js';
import type { Definitions } from '../definitions/read-definitions.js';
import type { CheckedSide } from '../document.js';
import { MAX_FIGHTERS } from '../limits.js';
import { unreadOf } from '../../base/unread.js';
import { numbered, sideNames } from '../../base/names.js';
import { buildSheet } from './build-sheet.js';
import { checkContradictions } from './contradictions.js';
import { checkDeclared, checkUnread, rulesReading, type Readers } from './unread.js';
import type { D20Scenario } from '../../systems/d20/scenario.js';

/** Makes the checks that span several keys. */
export function checkSides(sides: readonly CheckedSide[], readers: Readers): void {
  checkSideNames(sides);
  const fighters = gathered(sides, ({ values }) => values.fighters);
  const holders = [...sides, ...fighters];
  const tactics = new Set(
    gathered(holders, ({ values: { tactics } }) => tactics && Object.keys(tactics.values)),
  );
  const defences = gathered(fighters, ({ values }) => gathered(DEFENCES, (key) => values[key]));
  const mindsQuality = defences.some(({ word }) => ['magic', 'mundane', 'silver'].includes(word));
  const readersOf = rulesReading(readers.catalogue, tactics);
  const rulebook: Readers = { ...readers, alsoRead: mindsQuality ? ['weapon.magic', 'weapon.silver'] : [] };
  let total = 0;
  for (const { values } of sides) {
    checkDeclared('tactics', values.tactics, readers);
    for (const fighter of values.fighters ?? []) {
      const before = total;
      total += fighter.values.count ?? 1;
      if (before <= MAX_FIGHTERS && total > MAX_FIGHTERS) {
        (fighter.places.count ?? fighter.place).refuse(
          'There are too many fighters: the limit is 5,000 in all.',
        );
      }
      if (before > MAX_FIGHTERS) return;
      checkContradictions(fighter);
      checkUnread(fighter, rulebook, readersOf);
    }
  }
}

/** Names the sides, and makes a sheet for every fighter. The sides must have passed their checks. */
export function resolveSides(
  sides: readonly CheckedSide[],
  defined: Pick<Definitions, 'tables' | 'written'>,
): Pick<D20Scenario, 'sides' | 'fighters' | 'unread'> {
  const names = sideNames(sides.map(({ values }) => values.name));
  const seats = sides.flatMap(({ values }, side) =>
    gathered(values.fighters ?? [], (fighter) => {
      const template = buildSheet(fighter, values.tactics?.values ?? {}, defined);
      const name = fighter.values.name ?? `${names[side]} ${template.class.id}`;
      const { count = 1, unread } = fighter.values;
      const seat = { name, template, unread };
      return Array<typeof seat>(count).fill(seat);
    }).map(({ name, template, unread }, position) => ({ side, position, name, template, unread })),
  );
  const unique = numbered(seats.map(({ name }) => name));
  return {
    ...unreadOf(seats),
    sides: names.map((name) => ({ name })),
    fighters: seats.map(({ name, side, position, template }, id) => ({
      id,
      name: unique[id] ?? name,
      side,
      position,
      ...template,
    })),
  };
}
