/** A whole number with thousands marked, the same in every locale. */
export function count(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun, such as "1 round" or "2,000 rounds". */
export function counted(value: number, noun: string, plural = `${noun}s`): string {
  return `${count(value)} ${value === 1 ? noun : plural}`;
}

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
