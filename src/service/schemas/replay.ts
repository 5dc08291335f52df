import * as z from 'zod';
import { each, INTERVAL, UNREAD, type FieldsOf } from '../../analysis/registry/result-schema.js';
import type { ChronicleLine } from '../../analysis/replay/campaign/chronicle.js';
import type { FightOpened } from '../../analysis/replay/campaign/open-fight.js';
import type { CombatReplay } from '../../analysis/replay/tell-combat.js';
import type {
  Change,
  Giveaway,
  OddsAccount,
  OddsPoint,
  SideSplit,
  TurningPoint,
} from '../../analysis/replay/odds/result.js';
import { STATUSES } from '../../events/event.js';
import type { CombatView, LedgerView } from '../../reducers/replay.js';
import type { NarratedEvent } from '../../systems/narration/narrate.js';

const NAMES = z.array(z.object({ name: z.string() }));

const CHANGE = z.object({ value: z.number(), interval: INTERVAL.optional() } satisfies FieldsOf<Change>);

const ODDS = z.array(
  z.object({
    seq: z.int(),
    winProbability: z.array(z.number()),
    drawProbability: z.number(),
    exact: z.boolean(),
    interval: z.array(INTERVAL).optional(),
    continuations: z.int().optional(),
  } satisfies FieldsOf<OddsPoint>),
);

const ACCOUNT = z.object({
  ...each(z.int(), 'draws', 'drawsShown', 'decisions', 'decisionsWeighed', 'decisionsExact'),
  turningPoints: z.array(
    z.object({
      ...each(z.int(), 'from', 'seq', 'side'),
      ...each(z.number(), 'before', 'after'),
      exact: z.boolean(),
    } satisfies FieldsOf<TurningPoint>),
  ),
  sides: z.array(
    z.object({
      ...each(CHANGE, 'matchup', 'choices', 'othersChoices', 'luck'),
      result: z.number(),
    } satisfies FieldsOf<SideSplit>),
  ),
  giveaways: z.array(
    z.object({
      ...each(z.int(), 'seq', 'side', 'actor'),
      purpose: z.string(),
      ...each(z.union([z.string(), z.int()]), 'taken', 'better'),
      cost: CHANGE,
    } satisfies FieldsOf<Giveaway>),
  ),
} satisfies FieldsOf<OddsAccount>);

export const REPLAY = z
  .object({
    name: z.string(),
    game: z.string().optional(),
    ...each(z.int(), 'seed', 'combat'),
    names: z.object({ sides: NAMES, fighters: NAMES, encounters: NAMES.optional() }),
    events: z.array(
      z.object({
        ...each(z.int(), 'seq', 'round', 'actor', 'target', 'sides', 'value', 'basis'),
        ...each(z.string(), 'type', 'rule', 'purpose', 'detail', 'text'),
        told: z.boolean().optional(),
      } satisfies FieldsOf<NarratedEvent>),
    ),
    state: z.object({
      round: z.int(),
      outcome: z.enum(['win', 'draw', 'unresolved']).nullable(),
      winner: z.int().nullable(),
      fighters: z.array(
        z.object({
          ...each(z.int(), 'id', 'side', 'hp', 'startingHp'),
          status: z.enum(STATUSES),
          post: z.string(),
          ...each(z.record(z.string(), z.number()), 'conditions', 'counters'),
        } satisfies FieldsOf<CombatView['fighters'][number]>),
      ),
      ledger: z
        .object({
          ...each(z.int(), 'expedition', 'purse', 'debt'),
          careers: z.array(
            z.object({
              ...each(z.int(), 'career', 'fighter', 'level', 'experience'),
              hireling: z.boolean(),
              ending: z.string().nullable(),
            } satisfies FieldsOf<LedgerView['careers'][number]>),
          ),
        } satisfies FieldsOf<LedgerView>)
        .optional(),
    } satisfies FieldsOf<CombatView>),
    unread: UNREAD,
    descriptions: z.array(z.string()).optional(),
    scores: z.array(z.object(each(z.record(z.string(), z.number()), 'start', 'now'))).optional(),
    outing: z.enum(['expedition', 'voyage']).optional(),
    chronicle: z
      .array(
        z.object({
          ...each(z.int(), 'seq', 'expedition'),
          fight: z.int().optional(),
          text: z.string(),
        } satisfies FieldsOf<ChronicleLine>),
      )
      .optional(),
    fight: z
      .object({
        ...each(z.int(), 'number', 'expedition'),
        name: z.string(),
        lineUp: z.array(z.object({ ...each(z.int(), 'id', 'hp'), level: z.int().optional() })),
      } satisfies FieldsOf<FightOpened>)
      .optional(),
    odds: ODDS.optional(),
    account: ACCOUNT.optional(),
  } satisfies FieldsOf<CombatReplay>)
  .meta({ id: 'Replay', description: 'What replay --json prints.' });
