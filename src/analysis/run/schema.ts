import * as z from 'zod';
import type { Losses } from '../../systems/losses.js';
import type { MeasureMean } from '../../summary/own-measures.js';
import type * as Summary from '../../summary/summary.js';
import { each, INTERVAL, SYSTEM, UNREAD, type FieldsOf } from '../registry/result-schema.js';
import { CAMPAIGN } from './campaign/schema.js';
import type { EncounterResults, ExpeditionResults } from '../../systems/d20/expedition/tally.js';

export const losses = (chance: z.ZodType): FieldsOf<Losses<never>> =>
  each(chance, 'anyDeath', 'anyLoss', 'totalKill', 'wipeOut');

export const expedition = (chance: z.ZodType): z.ZodType =>
  z.object({
    ...losses(chance),
    ...each(chance, 'finished', 'turnedBack', 'defeated', 'unresolved'),
    encounters: z.array(
      z.object({
        name: z.string(),
        ...each(chance, 'reached', 'firstDeath', 'turnedBack', 'defeated', 'totalKill', 'wipeOut'),
      } satisfies FieldsOf<EncounterResults<never>>),
    ),
  } satisfies FieldsOf<ExpeditionResults<never>>);

export const MEASURE: FieldsOf<MeasureMean> = {
  ...each(z.string(), 'id', 'label'),
  side: z.string().nullable(),
  ...each(z.number(), 'most', 'mean'),
};

const FREQUENCY = z.object({
  count: z.int(),
  rate: z.number(),
  interval: INTERVAL,
} satisfies FieldsOf<Summary.Frequency>);
const casualties = z
  .record(z.string(), z.number())
  .describe('By status, the share of fighters who end with it.');

export const SUMMARY = z
  .object({
    name: z.string(),
    game: z.string().optional(),
    ...each(z.int(), 'combats', 'seed', 'events', 'loggedCombats', 'draws', 'unresolved'),
    directory: z.string().nullish().describe('A partial summary has none, and that of a job is null.'),
    ...each(z.number(), 'confidence', 'drawRate', 'unresolvedRate', 'meanRounds'),
    ...each(INTERVAL, 'drawInterval', 'unresolvedInterval'),
    sides: z.array(
      z.object({
        name: z.string(),
        ...each(z.int(), 'wins', 'fighters'),
        winRate: z.number(),
        interval: INTERVAL,
        casualties,
        ...losses(FREQUENCY),
      } satisfies FieldsOf<Summary.SideSummary>),
    ),
    rounds: z.object({
      meanInterval: INTERVAL.nullable(),
      ...each(z.number(), 'min', 'median', 'max'),
      percentiles: z.object(each(z.number(), 'p5', 'p25', 'p75', 'p90', 'p95', 'p99')),
      histogram: z.array(z.object(each(z.int(), 'from', 'to', 'count'))).optional(),
    } satisfies FieldsOf<Summary.RoundsSummary>),
    fighters: z.array(
      z.object({
        id: z.int(),
        ...each(z.string(), 'name', 'side'),
        casualties,
      } satisfies FieldsOf<Summary.FighterSummary>),
    ),
    expedition: expedition(FREQUENCY).optional(),
    campaign: CAMPAIGN.optional(),
    measures: z
      .array(z.object({ ...MEASURE, interval: INTERVAL } satisfies FieldsOf<Summary.MeasureSummary>))
      .optional(),
    examples: z
      .object({
        typical: z.int(),
        longest: z.int(),
        upset: z.int().nullable(),
      } satisfies FieldsOf<Summary.Examples>)
      .describe('The numbers of combats worth replaying.'),
    unread: UNREAD,
    system: SYSTEM,
    neverFired: z
      .object({ rules: z.array(z.string()), combats: z.int() })
      .optional()
      .describe('The rules of the scenario that did nothing in so many combats, from the first.'),
    runaway: z
      .object({ rules: z.array(z.string()), combat: z.int() })
      .optional()
      .describe('Rules that set each other off without end, and a combat in which they did.'),
  } satisfies FieldsOf<Summary.RunSummary>)
  .meta({ id: 'Summary', description: 'What run --json prints.' });
