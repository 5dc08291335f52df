/** Events are kept for as many of the first combats as fit in this. */
export const MOST_EVENTS = 1_000_000;
/** Of any other table. */
export const MOST_TABLE_ROWS = 5_000_000;
export const MOST_ROWS_SHOWN = 500;
export const MOST_CSV_ROWS = 1_000_000;
export const MOST_MEGABYTES = 1000;
