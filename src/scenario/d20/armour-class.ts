import { described } from '../fields/field.js';
import type { Checked } from '../fields/mapping.js';
import { wholeNumber } from '../fields/scalars.js';

/** A descending armour class and its ascending twin add up to this. */
const AC_SUM = 19;

export const ARMOUR_CLASS_KEYS = {
  ac: described(
    'Armour class. Lower is better, and 9 is unarmoured.',
    wholeNumber(
      -20,
      9,
      'Armour class descends: 9 is unarmoured and 3 is plate. Give an ascending one as aac.',
    ),
  ),
  aac: described(
    'Ascending armour class, which is 19 − ac.',
    wholeNumber(10, 39, 'aac ascends: 10 is unarmoured and 16 is plate. Give a descending one as ac.'),
  ),
};

type Stated = Checked<typeof ARMOUR_CLASS_KEYS>;

/** The descending armour class, whichever way it was given. */
export function armourClassOf({ ac, aac }: Stated['values']): number | undefined {
  return ac ?? (aac === undefined ? undefined : AC_SUM - aac);
}

export function checkArmourClass({ values: { ac, aac }, places }: Stated): void {
  if (ac !== undefined && aac !== undefined && ac + aac !== AC_SUM) {
    places.aac?.refuse(`aac is ${aac}, but ac ${ac} makes it ${AC_SUM - ac}. Keep one.`);
  }
}
