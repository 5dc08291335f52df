import * as z from 'zod';
import type { Problem } from '../../base/failure.js';
import type { Unmodelled } from '../../base/unread.js';

/** With `satisfies`, the compiler keeps a schema's keys in step with a type's. */
export type FieldsOf<Shape> = Record<keyof Shape, z.ZodType>;

/** Gives one schema to several keys. */
export const each = <Key extends string>(schema: z.ZodType, ...keys: Key[]): Record<Key, z.ZodType> =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, z.ZodType>;

export const INTERVAL = z.array(z.number()).length(2).describe('The ends of a 95% interval.');

export const UNREAD = z
  .array(z.object({ name: z.string(), unread: z.array(z.string()) } satisfies FieldsOf<Unmodelled>))
  .optional()
  .describe('What the fighters of each name have that is not modelled. Left out if there is none.');

export const PROBLEM = z
  .object({
    message: z.string(),
    path: z
      .array(z.union([z.string(), z.int()]))
      .optional()
      .describe('The keys that lead to the value.'),
    line: z.int().optional().describe('In a scenario given as text, from 1.'),
    file: z.string().optional().describe('A file of a run, or the field that holds a second scenario.'),
  } satisfies FieldsOf<Problem>)
  .meta({ id: 'Problem' });

export const SYSTEM = z
  .string()
  .optional()
  .describe('The id of the system, if it is one that is told in words of its own, such as chase.');
