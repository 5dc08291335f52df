import * as z from 'zod';
import { Stop } from '../../base/failure.js';
import { wholeNumber } from './from-text.js';
import type { Option } from './option.js';

function valueOf(schema: z.ZodType, text: string, earlier: unknown): unknown {
  if (schema instanceof z.ZodArray)
    return [
      ...((earlier as unknown[] | undefined) ?? []),
      valueOf(schema.element as z.ZodType, text, undefined),
    ];
  const isNumber = schema instanceof z.ZodNumber;
  if (isNumber && schema.format === 'safeint' && (schema.minValue ?? -1) >= 0)
    return wholeNumber(schema.minValue ?? 0, schema.maxValue ?? undefined)(text);
  const { data, error } = schema.safeParse(isNumber && text.trim() !== '' ? Number(text) : text);
  if (error) throw new Stop('bad-input', `${error.issues[0]?.message ?? 'It cannot be read'}.`);
  return data;
}

/** Reads what was typed for an option, or throws a `Stop`. `earlier` is the value so far, if it is given more than once. */
export const readTyped = (option: Option, text: string, earlier?: unknown): unknown =>
  option.fromText ? option.fromText(text, earlier) : valueOf(option.schema, text, earlier);
