/** A chance as a percentage. Two significant figures keep a rare one from reading as 0. */
export const share = (chance: number): string =>
  `${chance > 0 && chance < 0.001 ? Number((chance * 100).toPrecision(2)) : (chance * 100).toFixed(1)}%`;

/** A difference between two chances. */
export const points = (gap: number): string => `${share(gap).slice(0, -1)} points`;

/** The item with the highest score, and the earliest of those that tie. */
export const highest = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  items.reduce<T | undefined>(
    (best, item) => (best === undefined || score(item) > score(best) ? item : best),
    undefined,
  );
