import * as z from 'zod';
import { each, INTERVAL, SYSTEM, UNREAD, type FieldsOf } from '../registry/result-schema.js';
import type { MeasureChange } from './comparison.js';

const COMPARED = z.object({
  name: z.string(),
  directory: z.string().nullable(),
  seed: z.int(),
  combats: z.int(),
});
const CHANGE = {
  ...each(z.number(), 'before', 'after', 'difference'),
  interval: INTERVAL,
  unpairedInterval: INTERVAL.nullable(),
};

export const COMPARISON = z
  .object({
    verdict: z.enum(['changed', 'equivalent', 'undecided']),
    method: z.enum(['exact', 'sampled']),
    tolerance: z.number(),
    ...each(COMPARED, 'before', 'after'),
    paired: z.boolean(),
    combats: z.int(),
    ...each(z.int().nullable(), 'combatsNeeded', 'changedCombats', 'changedResults'),
    sides: z.array(z.object({ name: z.string(), nameAfter: z.string(), ...CHANGE })),
    measures: z.array(
      z.object({
        ...each(z.string(), 'kind', 'finding'),
        ...each(z.string().optional(), 'id', 'label', 'unit'),
        side: z.string().nullable(),
        margin: z.number(),
        ...CHANGE,
      } satisfies FieldsOf<MeasureChange>),
    ),
    exact: z.object({}).nullable().describe('The same changes, solved exactly.'),
    firstDivergence: z.object({}).nullable().describe('The first event at which two paired combats differ.'),
    why: z.object({}).describe('What differs, the share of each change, what the logs show, and one fight.'),
    unread: UNREAD,
    system: SYSTEM,
    notes: z.array(z.string()),
  })
  .meta({ id: 'Comparison', description: 'What compare --json prints.' });
