/** All that an audit can do, in the order of its report. */
export const CHECK_NAMES = [
  'seat',
  'dice',
  'first-strike',
  'stalemate',
  'dead-rule',
  'monotonic',
  'roster',
  'worth',
] as const;

export type CheckName = (typeof CHECK_NAMES)[number];
