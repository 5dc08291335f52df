import * as z from 'zod';
import type { Options, OptionValue } from '../../engine/option.js';
import { refuseValue, type Field } from '../fields/field.js';
import { optionShape } from '../fields/option-field.js';
import { asNumber } from '../fields/scalars.js';

/** The fields of a fighter's stats. A number whose least value is a fraction, such as a multiplier, need not be whole. */
export function statShape(stats: Options): Record<string, Field<OptionValue>> {
  const shape = optionShape(stats);
  for (const [key, { accepts, summary, default: fallback }] of Object.entries(stats)) {
    if (!accepts.number || Number.isInteger(accepts.number.min)) continue;
    const { min, max } = accepts.number;
    const schema = z.number().min(min).max(max);
    shape[key] = {
      schema: schema.meta({ description: summary, default: fallback }),
      read(value, place) {
        const { data } = schema.safeParse(asNumber(value));
        if (data === undefined) refuseValue(value, place, `a number from ${min} to ${max}`);
        return data;
      },
    };
  }
  return shape;
}
