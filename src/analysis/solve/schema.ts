import * as z from 'zod';
import { STATUSES } from '../../events/event.js';
import type { ExactOdds, SideOdds } from '../../solver/odds.js';
import { each, SYSTEM, UNREAD, type FieldsOf } from '../registry/result-schema.js';
import { expedition, losses, MEASURE } from '../run/schema.js';

const CHANCES = z.array(z.object(each(z.number(), 'value', 'probability')));

const ODDS = z
  .object({
    name: z.string(),
    game: z.string().optional(),
    sides: z.array(
      z.object({
        name: z.string(),
        winProbability: z.number(),
        hitPointsLeft: CHANCES,
        ...losses(z.number()),
      } satisfies FieldsOf<SideOdds>),
    ),
    ...each(z.number(), 'drawProbability', 'unresolvedProbability', 'meanRounds', 'errorBound'),
    neverEndsProbability: z.number().nullable(),
    rounds: CHANCES,
    fighters: z.array(
      z.object({ id: z.int(), name: z.string(), side: z.string(), ...each(z.number(), ...STATUSES) }),
    ),
    expedition: expedition(z.number()).optional(),
    measures: z.array(z.object(MEASURE)).optional(),
    unread: UNREAD,
    system: SYSTEM,
    states: z.int(),
  } satisfies FieldsOf<ExactOdds>)
  .meta({ id: 'Odds', description: 'What solve --json prints. With --optimise it also has "optimised".' });

export const SOLVED = z.union([
  ODDS,
  z
    .object({ ...each(z.string(), 'attacker', 'defender'), unread: UNREAD })
    .describe('What solve --blow --json prints.'),
]);
