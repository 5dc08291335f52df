/** A number of 0 or more as people type it, with any commas between thousands. A percentage may keep its sign. */
export function amountIn(text: string, isPercentage: boolean): number | undefined {
  const digits = (isPercentage ? text.replace(/%\s*$/, '') : text).trim();
  const value =
    /^(\d{1,3}(,\d{3})+|\d*)(\.\d+)?$/.test(digits) && digits !== ''
      ? Number(digits.replaceAll(',', ''))
      : undefined;
  return isPercentage && value !== undefined && value > 100 ? undefined : value;
}

export const NOT_A_PERCENTAGE = 'Give a number from 0 to 100.';

/** A range of percentages as goals and expectations write it, or what is wrong with each end. */
export function percentRangeIn(
  low: string,
  high: string,
): { readonly range?: string; readonly low?: string; readonly high?: string } {
  const [least, most] = [amountIn(low, true), amountIn(high, true)];
  if (least === undefined) return { low: NOT_A_PERCENTAGE };
  if (most === undefined) return { high: NOT_A_PERCENTAGE };
  return least < most ? { range: `${least}% to ${most}%` } : { high: `Give a number above ${least}.` };
}
