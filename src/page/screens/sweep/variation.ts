import { labelOf } from '../../ui/words.js';
import type { Setting } from '../../worker/menus/settings.js';

/** The menu's entry for a path that the user types. */
export const TYPED = '*';

/** What the user has said of a setting to vary. Whatever they have not touched follows the scenario. */
export interface Variation {
  readonly path?: string;
  readonly from?: string;
  readonly to?: string;
  readonly step?: string;
  /** Each value as JSON. */
  readonly ticked?: readonly string[];
  readonly typed?: string;
}

export type Run = Required<Pick<Variation, 'from' | 'to' | 'step'>>;

const MOST_TICKED = 8;

export const isNumber = (text: string): boolean => /^\s*[+-]?\d+(\.\d+)?\s*$/.test(text);

export const wordFor = (value: unknown): string =>
  typeof value === 'boolean'
    ? value
      ? 'On'
      : 'Off'
    : /^[a-z][a-z-]+$/.test(String(value))
      ? labelOf(String(value))
      : String(value);

export const runFor = ({ values, step }: Setting, { from, to, step: typed }: Variation): Run => ({
  from: from ?? String(values[0]),
  to: to ?? String(values.at(-1)),
  step: typed ?? String(step),
});

export const wrongIn = ({ from, to, step }: Run): Partial<Run> => ({
  ...(!isNumber(from) && { from: 'Give a number.' }),
  ...(!isNumber(to) && { to: 'Give a number.' }),
  ...(!(isNumber(step) && Number(step) > 0) && { step: 'Give a number above 0.' }),
});

/** At first, the present value and its neighbours. */
export function tickedFor({ values, now }: Setting, { ticked }: Variation): string[] {
  const all = values.map((value) => JSON.stringify(value));
  if (ticked) return all.filter((value) => ticked.includes(value));
  const first = Math.max(0, Math.min(values.indexOf(now) - MOST_TICKED / 2, all.length - MOST_TICKED));
  return all.slice(first, first + MOST_TICKED);
}

/** `PATH=VALUES` as the analyses take it, or why there is none yet. */
export function varyOf(
  setting: Setting | undefined,
  variation: Variation,
): { readonly vary?: string; readonly hindrance?: string } {
  if (variation.path === TYPED)
    return variation.typed?.trim()
      ? { vary: variation.typed.trim() }
      : { hindrance: 'Type a setting and its values.' };
  if (!setting) return { hindrance: 'Choose a setting.' };
  if (setting.values.length < 2) return { hindrance: 'The scenario allows no other value of this setting.' };
  if (setting.step === undefined) {
    const ticked = tickedFor(setting, variation);
    return ticked.length > 0
      ? { vary: `${setting.path}=${ticked.join(', ')}` }
      : { hindrance: 'Tick some values.' };
  }
  const run = runFor(setting, variation);
  if (Object.keys(wrongIn(run)).length > 0) return { hindrance: 'Mend the values first.' };
  return { vary: `${setting.path}=${run.from.trim()}..${run.to.trim()} step ${run.step.trim()}` };
}
