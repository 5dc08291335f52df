import { battlefield, resolveField, type CheckedField } from '../battlefield.js';
import type { CheckedFighter, CheckedOptions } from './fighter-field.js';
import type { CheckedSide } from '../document.js';
import { described, list, type Field } from '../fields/field.js';
import { mapping, type Checked } from '../fields/mapping.js';
import { name, word } from '../fields/scalars.js';
import { MAX_ENCOUNTERS } from '../limits.js';
import { nameKey } from '../../base/names.js';
import { show } from '../../base/spelling.js';
import type { D20Scenario } from '../../systems/d20/scenario.js';
import { RESTS, type Encounter, type Rest } from '../../systems/d20/expedition/encounter.js';

export const DEFAULT_REST: Rest = 'short';

export type CheckedEncounter = Checked<{
  name: Field<string>;
  tactics: Field<CheckedOptions>;
  fighters: Field<CheckedFighter[]>;
  field: Field<CheckedField>;
  rest: Field<Rest>;
}>;

export function encountersField(
  fighters: Field<CheckedFighter[]>,
  tactics: Field<CheckedOptions>,
): Field<CheckedEncounter[]> {
  const encounter = mapping(
    {
      name: described('What results call the encounter.', name),
      tactics: described('Tactics for all its foes, unless they give their own.', tactics),
      fighters: described('The foes.', fighters),
      field: described("Where it is fought, in place of the scenario's field.", battlefield),
      rest: described(
        `The longest rest that the party can take after it. The default is ${DEFAULT_REST}.`,
        word('rest', RESTS, { night: ['long', 'overnight'], none: ['no', 'false'] }),
      ),
    },
    {
      noun: 'key of an encounter',
      required: ['fighters'],
      misplaced: (key) =>
        /^(treasure|table|chance|times)$/i.test(key) ? 'It needs a "campaign".' : undefined,
      synonyms: { fighters: ['foes', 'combatants'], tactics: ['tactic'] },
    },
  );
  return list(encounter, 'a list of one or more encounters', 1, MAX_ENCOUNTERS);
}

const nameOf = ({ values }: CheckedEncounter, index: number): string =>
  values.name ?? `Encounter ${index + 1}`;

/** The party and then each encounter's foes, as if each were a side, so that they are checked and built alike. */
export function asSides(party: CheckedSide, encounters: readonly CheckedEncounter[]): CheckedSide[] {
  const partyName = party.values.name ?? 'Party';
  const names = new Set([nameKey(partyName)]);
  return [
    { ...party, values: { ...party.values, name: partyName } },
    ...encounters.map((encounter, index) => {
      const name = nameOf(encounter, index);
      if (names.has(nameKey(name)))
        (encounter.places.name ?? encounter.place).refuse(
          `The name ${show(name)} is taken. Give the party and each encounter a name of its own.`,
        );
      names.add(nameKey(name));
      return { ...encounter, values: { ...encounter.values, name }, places: {} };
    }),
  ];
}

export const foesName = (party: string): string => (nameKey(party) === 'foes' ? 'Enemies' : 'Foes');

type Cast = Pick<D20Scenario, 'sides' | 'fighters' | 'unread'>;

/** Gathers what `asSides` kept apart into one side of foes, each marked with their encounter. */
export function asExpedition(
  { sides, fighters, unread }: Cast,
  written: readonly CheckedEncounter[],
): Cast & { readonly encounters: readonly Encounter[] } {
  const party = sides[0]?.name ?? '';
  const foes = foesName(party);
  const partySize = fighters.filter(({ side }) => side === 0).length;
  return {
    encounters: written.map((encounter, index) => {
      const { field, rest = DEFAULT_REST } = encounter.values;
      const name = nameOf(encounter, index);
      return { name, ...(field && { field: resolveField(field, [[party], [name, foes]]) }), rest };
    }),
    ...(unread && { unread }),
    sides: [{ name: party }, { name: foes }],
    fighters: fighters.map((sheet) =>
      sheet.side === 0
        ? sheet
        : { ...sheet, side: 1, position: sheet.id - partySize, encounter: sheet.side - 1 },
    ),
  };
}
