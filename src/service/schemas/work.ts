import * as z from 'zod';
import { ANALYSES } from '../../analysis/registry/analyses.js';
import { POSTED_SCENARIO } from '../../analysis/registry/common-options.js';
import { postedSchema } from '../../analysis/registry/posted.js';
import { each, PROBLEM, type FieldsOf } from '../../analysis/registry/result-schema.js';
import { SUMMARY } from '../../analysis/run/schema.js';
import { count } from '../../base/numbers.js';
import { DEFAULT_COMBATS, DEFAULT_SEED } from '../../batch/run-options.js';
import { STATUSES } from '../activity.js';
import type { Limits } from '../limits.js';
import type { ListedRun } from '../runs.js';
import type { Document, Placing } from '../../views/document.js';

const STATE = {
  id: z.string(),
  status: z.enum(STATUSES),
  progress: z.number().min(0).max(1),
  warning: z.string().optional().describe('What is holding it up, such as the lack of a worker.'),
  error: z.string().optional().describe('Why it failed.'),
};

export const runRequest = (limits: Limits): z.ZodType =>
  z.strictObject({
    scenario: POSTED_SCENARIO,
    combats: z
      .int()
      .min(1)
      .max(limits.combats)
      .optional()
      .describe(`The default is ${count(DEFAULT_COMBATS)}.`),
    seed: z.int().min(0).optional().describe(`The default is ${DEFAULT_SEED}.`),
  });

export const RUN = z
  .object({
    ...STATE,
    summary: SUMMARY.nullable().describe('Null until the run is done.'),
    partial: SUMMARY.optional().describe('While it runs, the combats so far.'),
    date: z.iso
      .datetime()
      .optional()
      .describe('In the list of runs: when it was finished, or else asked for.'),
    bytes: z.int().optional().describe('In the list of runs: the size of its tables on disk.'),
  } satisfies FieldsOf<ListedRun>)
  .meta({ id: 'Run' });

const byKind = (kinds: z.ZodObject[]): z.ZodType =>
  z.discriminatedUnion(
    'kind',
    kinds as [z.ZodObject, ...z.ZodObject[]],
    `must be one of these: ${ANALYSES.map(({ name }) => name).join(', ')}`,
  );

export const jobRequest = (limits: Limits): z.ZodType =>
  byKind(
    ANALYSES.map((analysis) =>
      postedSchema(analysis, limits.combats).meta({ title: analysis.name, description: analysis.summary }),
    ),
  );

export async function jobSchema(): Promise<z.ZodType> {
  const kinds = ANALYSES.map(async (analysis) => {
    const { name } = analysis;
    const result = (await analysis.resultSchema?.()) ?? z.object({}).describe(`What ${name} --json prints.`);
    return z.object({
      ...STATE,
      kind: z.literal(name),
      result: result.nullable().describe('Null until the job is done.'),
      warnings: z.array(PROBLEM).describe('What the command would warn of. Empty until the job is done.'),
    });
  });
  return byKind(await Promise.all(kinds)).meta({ id: 'Job' });
}

export const DOCUMENT = z.object({
  title: z.string(),
  headline: z.string().optional(),
  headlinePlacing: z
    .object({
      only: z.enum(['report', 'terminal']).optional(),
      ...each(z.boolean().optional(), 'tight', 'unwrapped'),
      indent: z.int().optional(),
    } satisfies FieldsOf<Placing>)
    .optional()
    .describe('Where the headline is shown, and how the terminal sets it.'),
  blocks: z.array(z.object({ kind: z.string() })).describe('Paragraphs, tables, charts and so on.'),
} satisfies FieldsOf<Document>);
