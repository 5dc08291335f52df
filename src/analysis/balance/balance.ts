import { isDeepStrictEqual } from 'node:util';
import { flatMap, isLeft, isRight, type Either } from 'fp-ts/lib/Either.js';
import { stringify } from 'yaml';
import { orStop, Stop, type Failure, type Problem } from '../../base/failure.js';
import { unreadFrom, type WithUnread } from '../../base/unread.js';
import type { LoadOptions } from '../../load/load-scenario.js';
import { readBounded } from '../../load/read-file.js';
import { ScenarioFile } from '../../load/scenario-file.js';
import { decode } from '../../scenario/source/decode.js';
import { inLab, type Lab, type LabOptions } from '../lab/lab.js';
import { under } from '../sweep/written.js';
import { readGoal, type BalanceGoal } from './goal.js';
import { knobsOf } from './knobs/knobs.js';
import { LIMITS } from './limits.js';
import { withFlagsWritten } from './portable.js';
import { proposalOf, type Proposal } from './proposal.js';
import { propose } from './propose.js';
import { measure, type Standing } from './standing.js';
import { Subject, type Contest } from './subject.js';

export interface BalanceOptions extends LabOptions, LoadOptions {
  /** `even`, which is the default, or such as `every entry wins 45-55%, and none is dominated`. */
  readonly goal?: string | undefined;
  /** The default is the roster, if the file has one. */
  readonly of?: Contest | undefined;
  /** What must not change: a path, any run of its keys, or `all` for whatever `vary` does not name. */
  readonly lock?: readonly string[] | undefined;
  /** More that may change. Each is `PATH=VALUES`, or a path alone for values near its own. */
  readonly vary?: readonly string[] | undefined;
  /** The most proposals to give. The default is 3. */
  readonly proposals?: number | undefined;
  /** The most changes in one proposal. The default is 8. */
  readonly maxChanges?: number | undefined;
}

export interface Balance extends WithUnread {
  readonly name: string;
  readonly of: Contest;
  readonly goal: Pick<BalanceGoal, 'text' | 'ranges'>;
  /** Of every figure that was sampled. The search had other dice. */
  readonly seed: number;
  /** `none` is when nothing that was tried meets the goal, and `unsure` when the samples cannot tell. */
  readonly verdict: 'already-met' | 'met' | 'unsure' | 'none';
  readonly before: Standing;
  /** Fewest and smallest changes first. With `already-met` there is one, of no changes. With `none` there is the nearest, if any is nearer. */
  readonly proposals: readonly Proposal[];
  /** What the search was free to change. */
  readonly knobs: readonly {
    readonly path: string;
    readonly from: unknown;
    readonly values: readonly unknown[];
  }[];
  /** How many versions the search sampled. */
  readonly tried: number;
  readonly warnings: readonly Problem[];
}

const PLUGIN_WARNING = { message: 'A file cannot name a plugin, so give --plugin again to run a proposal.' };

export function contestOf({ source }: ScenarioFile, asked: Contest | undefined): Contest {
  const has = (key: string): boolean => under(source.value, key, 0) !== undefined;
  const refuse = (message: string): Stop =>
    new Stop('bad-input', [{ message, ...(source.file !== undefined && { file: source.file }) }]);
  if (has('campaign'))
    throw refuse(
      'A campaign has no two sides to make even. Use tune, which takes its measures as goals, as in --vary income=0..100 --goal ruin=10%.',
    );
  if (asked !== undefined && !['fight', 'roster'].includes(asked))
    throw refuse('"of" must be fight or roster.');
  if (asked === 'roster' && !has('roster')) throw refuse('The file has no "roster" to balance.');
  return asked ?? (has('roster') ? 'roster' : 'fight');
}

function bounded(name: keyof typeof LIMITS, value: number = LIMITS[name].usual): number {
  if (Number.isInteger(value) && value >= 1 && value <= LIMITS[name].most) return value;
  throw new Stop('bad-input', `${name} must be a whole number from 1 to ${LIMITS[name].most}.`);
}

/** The subject with the flags written into its file, since a proposal must stand without them. */
function standingAlone(given: Subject, contest: Contest): Subject {
  const { options, source } = given.file;
  if (!options.overrides?.length && options.policy === undefined) return given;
  const file = orStop(
    ScenarioFile.of(withFlagsWritten(given.file) as object, { plugins: options.plugins }, source.file),
  );
  const subject = new Subject(file, contest);
  if (isDeepStrictEqual(subject.scenario.rules, given.scenario.rules)) return subject;
  throw new Stop(
    'bad-input',
    'What --rule gives cannot be written into the scenario as it is. Put it under "rules" in the file.',
  );
}

function textOf({ source }: ScenarioFile): string {
  const text =
    source.file === undefined ? undefined : flatMap(readBounded(source.file), (bytes) => decode(bytes));
  return text && isRight(text) ? text.right : stringify(source.value);
}

async function balanceIn(
  lab: Lab,
  file: ScenarioFile,
  options: BalanceOptions,
  typed?: string,
): Promise<Balance> {
  const [wanted, mostChanges] = [
    bounded('proposals', options.proposals),
    bounded('maxChanges', options.maxChanges),
  ];
  const contest = contestOf(file, options.of);
  const given = new Subject(file, contest);
  const subject = standingAlone(given, contest);
  const goal = readGoal(options.goal ?? 'even', contest, subject.names);
  const knobs = knobsOf(subject, options, goal.noneDominated);
  const original = {
    text: typed ?? textOf(file),
    file: file.source.file,
    document: subject.file.source.value,
  };

  const { standing: before, warnings, ...measured } = await measure(lab, file, contest, goal);
  const { found, tried } =
    before.verdict === 'met'
      ? { found: [{ setting: new Map(), standing: before }], tried: 0 }
      : await propose(lab, subject, { goal, knobs, before, wanted, mostChanges });
  const best = found[0]?.standing.verdict ?? 'missed';
  const isOpen = best === 'missed' && before.verdict === 'unsure';
  return {
    name: subject.scenario.name,
    of: contest,
    goal: { text: goal.text, ranges: goal.ranges },
    seed: lab.seed,
    verdict: before.verdict === 'met' ? 'already-met' : isOpen ? 'unsure' : best === 'missed' ? 'none' : best,
    before,
    proposals: found.map(({ setting, standing }) => proposalOf(original, knobs, setting, standing)),
    knobs: knobs.map(({ path, from, steps }) => ({
      path,
      from,
      values: steps.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0)).map(({ to }) => to),
    })),
    tried,
    ...unreadFrom(measured),
    warnings: [...warnings, ...(options.plugins?.files.length ? [PLUGIN_WARNING] : [])],
  };
}

/**
 * Balances a scenario that is already open.
 * @param typed Its text, if that came from no file.
 */
export function balanceWritten(
  file: ScenarioFile,
  options: BalanceOptions,
  typed?: string,
): Promise<Either<Failure, Balance>> {
  return inLab(options, (lab) => balanceIn(lab, file, options, typed));
}

/** Proposes the smallest changes that make the fight or the roster of a scenario file even, or meet another goal. */
export async function balance(path: string, options: BalanceOptions = {}): Promise<Either<Failure, Balance>> {
  const file = ScenarioFile.open(path, options);
  return isLeft(file) ? file : balanceWritten(file.right, options);
}
