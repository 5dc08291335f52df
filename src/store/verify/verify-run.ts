import { isLeft, right, type Either } from 'fp-ts/lib/Either.js';
import { extname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { corruptFile, type Failure, type Problem } from '../../base/failure.js';
import { checkSeed } from '../combats/check-seed.js';
import { rowsOf } from '../tables/cursor.js';
import { isCompact, listedFiles, SHARD_TABLES, type Shard } from '../run/manifest.js';
import { difference, fighterRows } from '../tables/rows.js';
import { shardFilesIn } from '../run/run-directory.js';
import { damageIn, filesOfShard, twinsIn, withRun, type StoredRun } from '../run/stored-run.js';
import { summarise } from '../../summary/summarise.js';
import { checkSummary } from './check-summary.js';
import type { StoredSummary } from '../../summary/summary.js';
import { tallyMonoid } from '../../summary/tally.js';
import { tallyShard, verifyShard } from './verify-shard.js';
import { attempt } from '../../base/attempt.js';
import { namingSystem } from '../../systems/index.js';

export interface Verification {
  readonly passed: boolean;
  /** How many files the manifest lists. */
  readonly files: number;
  /** How many combats are in sound shards. */
  readonly combats: number;
  /** How many events of sound shards were refolded. */
  readonly events: number;
  readonly problems: readonly Problem[];
  /** What could not be checked, and why. */
  readonly notes: readonly string[];
}

const notRefolded = (logged: number): string =>
  logged === 0
    ? 'The run has no log, so there was nothing to refold. Its files and outcomes were checked.'
    : `Only combats 0 to ${logged - 1} have events to refold. The files and outcomes of the rest were checked.`;

const halfCompacted = (compact: boolean): string =>
  `Compacting was begun and not finished, so there are ${compact ? 'Arrow' : 'Parquet'} files that the run does not use. ` +
  'Compact it again to finish.';

async function problemsIn(check: () => unknown): Promise<readonly Problem[]> {
  const checked = await attempt(check)();
  return isLeft(checked) ? checked.left.problems : [];
}

function brokenFiles(run: StoredRun, shard: Shard): readonly Problem[] {
  return damageIn(SHARD_TABLES.flatMap((table) => filesOfShard(run, table, shard)));
}

async function checkFighters(run: StoredRun): Promise<void> {
  const { scenario } = run.manifest;
  const rows = rowsOf(run, 'fighters');
  for (const row of fighterRows(scenario)) {
    const found = difference(await rows.next(), row);
    if (found) throw corruptFile(rows.path, `Fighter ${row.id} is not as the scenario has them: ${found}.`);
  }
}

/** A program that reads a whole folder would count a stray file in. */
function checkStrays({ directory, manifest }: StoredRun): void {
  const listed = new Set(listedFiles(manifest).map(({ path }) => path));
  const ending = extname(manifest.fighters.path);
  const stray = shardFilesIn(directory).find(
    (path) => /\/\w/.test(path) && path.endsWith(ending) && !listed.has(path),
  );
  if (stray) throw corruptFile(join(directory, stray), 'The file is not part of this run.');
}

/** The summary to show. One that no hash vouches for is counted again from the combats, which also renews its intervals. */
export async function trueSummaryOf(run: StoredRun): Promise<StoredSummary> {
  const { scenario, seed, shards, summary, resultHash } = run.manifest;
  if (resultHash !== undefined) {
    // A stored summary may spell out its system's words, and not name the system.
    const { words: _words, ...figures }: StoredSummary & { words?: unknown } = summary;
    return { ...figures, ...namingSystem(scenario) };
  }
  const monoid = tallyMonoid(scenario.fighters.length);
  await checkSeed(run);
  let tally = monoid.empty;
  for (const shard of shards) tally = monoid.concat(tally, await tallyShard(run, shard));
  checkSummary(run, tally);
  return summarise(scenario, seed, tally);
}

/** `onSound` is called after each shard, for as long as nothing has been found wrong. */
export async function verify(
  run: StoredRun,
  onSound?: (shard: Shard) => Promise<void>,
): Promise<Verification> {
  const { scenario, shards, loggedCombats } = run.manifest;
  const monoid = tallyMonoid(scenario.fighters.length);
  const problems = [
    ...(await problemsIn(() => checkFighters(run))),
    ...(await problemsIn(() => checkStrays(run))),
  ];
  let tally = monoid.empty;
  let combats = 0;
  for (const shard of shards) {
    const found = await problemsIn(async () => (tally = monoid.concat(tally, await verifyShard(run, shard))));
    if (found.length === 0) combats += shard.count;
    // Reading stops at a shard's first fault, so its other files are looked at too.
    else
      problems.push(
        ...found,
        ...brokenFiles(run, shard).filter((each) => !isDeepStrictEqual(each, found[0])),
      );
    if (problems.length === 0) await onSound?.(shard);
    await nextTurn();
  }
  if (combats === run.manifest.combats)
    problems.push(
      ...(await problemsIn(() => checkSummary(run, tally))),
      ...(await problemsIn(() => checkSeed(run))),
    );
  const files = listedFiles(run.manifest).length;
  const notes = [
    ...(loggedCombats === run.manifest.combats ? [] : [notRefolded(loggedCombats)]),
    ...(twinsIn(run).length > 0 ? [halfCompacted(isCompact(run.manifest))] : []),
  ];
  return { passed: problems.length === 0, files, combats, events: tally.events, problems, notes };
}

/** Checks a stored run from end to end. Damage is a result; it fails only where there is no run that it can read. */
export async function verifyRun(directory: string): Promise<Either<Failure, Verification>> {
  const result = await withRun(directory, verify)();
  if (!isLeft(result) || result.left.kind !== 'damaged') return result;
  const notes = ['Nothing else can be checked without a sound manifest of a finished run.'];
  return right({ passed: false, files: 0, combats: 0, events: 0, problems: result.left.problems, notes });
}
