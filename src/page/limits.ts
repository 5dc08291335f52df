export const MOST_COMBATS = 10_000_000;
/** Of the part of a link after the #. */
export const LONGEST_LINK = 200_000;
export const MOST_UNDOS = 100;
export const MOST_PAST = 100;
export const MOST_PAST_BYTES = 50e6;
