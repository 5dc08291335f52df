import { fold } from '../../../base/spelling.js';

/** Where a fight takes place. With no field, everyone starts in melee and can reach every foe. */
export interface Field {
  /** Dice notation or a number: the feet between the sides at the start. */
  readonly distance?: string;
  /** How many of a side can stand in its front rank. */
  readonly frontage?: number;
  /** The number of the side that loses the first round, or `roll`. */
  readonly surprise?: number | 'roll';
  readonly ceiling?: 'low';
  /** What stunts can use, such as `ledge`. */
  readonly features?: readonly string[];
}

/** What rules ask most often of a field, or of there being none. */
export interface Ground {
  readonly field: Field | undefined;
  /** Whether it has a distance or a frontage. */
  readonly isSpaced: boolean;
  readonly frontage: number | undefined;
}

export const groundOf = (field: Field | undefined): Ground => ({
  field,
  isSpaced: field?.distance !== undefined || field?.frontage !== undefined,
  frontage: field?.frontage,
});

/** Whether any fight of a scenario has a distance or a frontage. */
export const anySpace = ({
  field,
  encounters = [],
}: {
  field?: Field;
  encounters?: readonly { field?: Field }[];
}): boolean => groundOf(field).isSpaced || encounters.some((encounter) => groundOf(encounter.field).isSpaced);

/** A feature as a formula names it, after `field.`. It begins with a letter, whatever the feature does. */
export const featureName = (feature: string): string => {
  const plain = fold(feature).replace(/[^\p{L}\p{N}]/gu, '');
  return /^\p{L}/u.test(plain) ? plain : `the${plain}`;
};

export const hasFeature = (field: Field | undefined, feature: string): boolean =>
  field?.features?.some((each) => featureName(each) === featureName(feature)) ?? false;
