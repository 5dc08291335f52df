/** The damage dice, by their sides, smallest first. */
export const DIE_LADDER: readonly number[] = [4, 6, 8, 10, 12];

const RUNGS = [...DIE_LADDER, 20];

/**
 * The die some steps up or down the ladder. It stops at d4 and at `top`, which may be 20, and a die that is
 * already past that end stays as it is. From a die between two rungs, the first step is to the nearest one.
 */
export function stepDie(sides: number, steps: number, top = 12): number {
  const ahead =
    steps > 0
      ? RUNGS.filter((rung) => rung > sides && rung <= top)
      : RUNGS.filter((rung) => rung < sides).reverse();
  return ahead[Math.min(Math.abs(steps), ahead.length) - 1] ?? sides;
}
