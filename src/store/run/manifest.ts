import { createHash } from 'node:crypto';
import * as z from 'zod';
import { DICE_ALGORITHM } from '../../dice/keyed-dice.js';
import type { Scenario } from '../../engine/scenario.js';
import { storedPlugin, type StoredPlugin } from '../../load/plugins/stored-plugin.js';
import { withItsGame } from '../../scenario/systems/as-game.js';
import type { StoredSummary } from '../../summary/summary.js';
import { VERSION } from '../../load/version.js';
import { withSortedKeys } from '../../base/sorted-keys.js';

/** Format 2 differs from 1 only in its Arrow files, which are compressed and may have narrower columns. */
export const FORMAT = 2;
export const MANIFEST_FILE = 'manifest.json';
export const FIGHTERS_FILE = 'fighters.arrow';

/** The tables that are cut into shards. */
export const SHARD_TABLES = ['events', 'combats', 'fates', 'measures', 'downtimes', 'levels'] as const;
export type ShardTable = (typeof SHARD_TABLES)[number];

const count = z.int().min(0);
const named = z.looseObject({ name: z.string() });

/** A part that a hash vouches for. Only its outline is checked, and it is kept just as it was written. */
const hashed = <T>(outline: z.ZodType): z.ZodType<T> =>
  z.custom<T>().superRefine((value, context) => {
    for (const { path, message } of outline.safeParse(value).error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message });
  });

// No part may begin with a dot or hold a separator, so no path leads out of the run.
const INSIDE = /^(\w[\w-]*\/)?\w[\w-]*\.(arrow|parquet)$/;

const storedFile = z.object({
  /** In a manifest, from the run's directory and with forward slashes. From `filesOf`, ready to open. */
  path: z.string().regex(INSIDE, 'it must name an Arrow or Parquet file inside the run'),
  rows: count,
  bytes: count,
  checksum: z.string().regex(/^crc32:[0-9a-f]{8}$/),
});
const files = z.array(storedFile).readonly();

const shard = z.object({
  first: count,
  count: count.min(1),
  /** In order. A combat's rows may run on into the next file. A table that the run lacks is left out. */
  files: z.object({
    events: files,
    combats: files,
    fates: files,
    measures: files.optional(),
    downtimes: files.optional(),
    levels: files.optional(),
  }),
});

export const planSchema = z.object({
  format: z.literal([1, FORMAT]),
  /** The version of Tiltyard that made the run. */
  version: z.string(),
  /** The dice algorithm. */
  dice: z.string(),
  seed: count,
  combats: count.min(1),
  /** Events are kept for this many combats, from the first. */
  loggedCombats: count,
  scenarioHash: z.string(),
  scenario: hashed<Scenario>(
    named.extend({ sides: z.array(named), fighters: z.array(named.extend({ side: count })) }),
  ),
  /** Left out if there were none. */
  plugins: z.array(storedPlugin).readonly().optional(),
});

const progress = {
  /** Those known to be finished, in order of their combats. */
  shards: z.array(shard).readonly(),
  /** From `hashResult`. The first release did not write one. */
  resultHash: z.string().optional(),
};
const unfinished = planSchema.extend({ complete: z.literal(false), ...progress });
const finished = planSchema.extend({
  complete: z.literal(true),
  summary: hashed<StoredSummary>(z.object({ events: count, sides: z.array(z.object({ wins: count })) })),
  fighters: storedFile,
  ...progress,
});

export const manifestSchema = z.discriminatedUnion('complete', [finished, unfinished]);

export type StoredFile = z.infer<typeof storedFile>;
/** A range of combats, and each table's files for it. */
export type Shard = z.infer<typeof shard>;
/** Consecutive combats. */
export type Range = Pick<Shard, 'first' | 'count'>;
/** All that is settled before the first combat is played. */
export type RunPlan = z.infer<typeof planSchema>;
export type Manifest = z.infer<typeof finished>;
/** The manifest of a run that is still going, or that was stopped. */
export type UnfinishedManifest = z.infer<typeof unfinished>;

/** A loaded plugin has a path as well, which must go no further. */
export const withoutPath = ({ name, checksum, rules }: StoredPlugin): StoredPlugin => ({
  name,
  checksum,
  rules,
});

export const isParquet = (path: string): boolean => path.endsWith('.parquet');

/** A run's files are all Arrow, or else all Parquet. */
export const isCompact = ({ fighters }: Manifest): boolean => isParquet(fighters.path);

/** The name that an Arrow file has once it is compacted, or that a Parquet file had before. */
export const twinOf = (path: string): string => path.replace(/\w+$/, isParquet(path) ? 'arrow' : 'parquet');

export function filesIn(shards: readonly Shard[]): StoredFile[] {
  const found: StoredFile[] = [];
  for (const { files } of shards)
    for (const table of SHARD_TABLES) for (const file of files[table] ?? []) found.push(file);
  return found;
}

export function listedFiles({ fighters, shards }: Manifest): StoredFile[] {
  return [fighters, ...filesIn(shards)];
}

/** The order of keys does not count, so a manifest may be reformatted. */
const hashOf = (value: unknown): string =>
  `sha256:${createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('hex')}`;

export const hashScenario = (scenario: Scenario): string => hashOf(scenario);

/** The same manifest or recipe, with any game that now plays its system. Its hashes must have been checked. */
export function upgraded<Plan extends Pick<RunPlan, 'scenario' | 'scenarioHash'>>(plan: Plan): Plan {
  const scenario = withItsGame(plan.scenario);
  return scenario === plan.scenario ? plan : { ...plan, scenario, scenarioHash: hashScenario(scenario) };
}

/** Vouches for what is shown without reading the tables: where the dice came from, and the summary once there is one. */
export function hashResult(manifest: Manifest | UnfinishedManifest): string {
  const { seed, dice } = manifest;
  return hashOf({ seed, dice, ...('summary' in manifest && { summary: manifest.summary }) });
}

type Asked = Pick<RunPlan, 'seed' | 'combats' | 'loggedCombats' | 'scenario'>;

export function planOf(asked: Asked, plugins: readonly StoredPlugin[]): RunPlan {
  const { seed, combats, loggedCombats, scenario } = asked;
  return {
    format: FORMAT,
    version: VERSION,
    dice: DICE_ALGORITHM,
    seed,
    combats,
    loggedCombats,
    scenarioHash: hashScenario(scenario),
    scenario,
    ...(plugins.length > 0 && { plugins: plugins.map(withoutPath) }),
  };
}

export const rowsIn = (files: readonly { readonly rows: number }[]): number =>
  files.reduce((sum, { rows }) => sum + rows, 0);
