const MOST_DECIMALS = 10;

/** A rate from 0 to 1. It gains decimals rather than let "seldom" read as 0% or "nearly always" as 100%. */
export function percent(rate: number, decimals = 1): string {
  if (rate === 0 || rate === 1) return `${rate * 100}%`;
  for (let places = decimals; places <= MOST_DECIMALS; places++) {
    const text = (rate * 100).toFixed(places);
    if (Number(text) !== 0 && Number(text) !== 100) return `${text}%`;
  }
  return rate < 0.5 ? '>0%' : '<100%';
}

export function percentRange([low, high]: readonly [number, number], decimals = 1): string {
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}
