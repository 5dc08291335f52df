import type { Either } from 'fp-ts/lib/Either.js';
import { orStop, Stop, type Failure } from '../../base/failure.js';
import type { Scenario } from '../../engine/scenario.js';
import { Z_95 } from '../../stats/quantiles.js';
import { inLab, type Lab, type LabOptions } from '../lab/lab.js';
import type { Change, Compared, Comparison, MeasureChange, MeasureName } from './comparison.js';
import { evidenceOf, intervalOf, type Evidence } from './difference.js';
import { divergenceJob } from './divergence.js';
import { matchMeasures, matchSides } from './match-sides.js';
import { planComparison, type Plan } from './plan.js';
import { sample } from './sample.js';
import { solveBoth, type Solved } from './solve-both.js';
import { explain } from './why/explain.js';
import type { Subject } from './subject.js';
import { combatsNeeded, correctedZ, exactFinding, marginOf, sampledFinding, verdictOf } from './verdict.js';
import { indexOfName } from '../../base/index-of-name.js';
import { priceInHitPoints, type Price } from '../audit/worth/price.js';
import { unreadFrom } from '../../base/unread.js';
import { isCampaign } from '../../systems/campaign/campaign.js';
import { told } from '../lab/told.js';
import { namingSystem } from '../../systems/index.js';

export interface CompareOptions extends LabOptions {
  /** The largest change that does not matter. The default, 0.01, is one point of a win rate. */
  readonly tolerance?: number | undefined;
  /** Prices the change in the hit points of the fighter of this name, or with true, of the first. */
  readonly price?: string | boolean | undefined;
}

const DEFAULT_TOLERANCE = 0.01;

const described = ({ scenario, run, seed, combats }: Subject): Compared => ({
  name: scenario.name,
  directory: run?.directory ?? null,
  seed,
  combats,
});
const changeOf = ({ before, after, difference }: Change): Change => ({ before, after, difference });

async function comparison(lab: Lab, plan: Plan, tolerance: number): Promise<Comparison> {
  const { before, after, design, scope } = plan;
  const [was, is] = [before.scenario, after.scenario];
  const paired = design === 'paired';
  const [solving, sampling] = [solveBoth(lab, plan), sample(lab, plan)];
  const logs = sampling.then((each) => each.logs);
  const [solved, { sums, changedCombats, changedResults, parting }, why] = await Promise.all([
    solving,
    sampling,
    explain(lab, plan, logs, () => solving),
  ]);
  const evidence = evidenceOf(was, is, sums, design, scope);
  const apart = evidenceOf(was, is, sums, 'independent', scope);
  const order = matchMeasures(was, is, scope);
  const judged = told(evidence.filter((_, index) => order[index] !== -1));
  const z = correctedZ(judged.length);
  const nameOf = ({ kind, id, label, unit, side }: Evidence): MeasureName => ({
    kind,
    ...(id !== undefined && { id, label }),
    ...(unit && { unit }),
    side: was.sides[side ?? -1]?.name ?? null,
  });

  const changes = evidence.map((each, index): MeasureChange => {
    const exact = solved?.[index];
    const margin = marginOf({ ...each, before: exact?.before ?? each.before }, tolerance);
    return {
      ...nameOf(each),
      ...changeOf(each),
      interval: intervalOf(each, Z_95),
      unpairedInterval: paired ? intervalOf(apart[index] as Evidence, Z_95) : null,
      margin,
      finding: exact
        ? exactFinding(exact.difference, margin, exact.errorBound)
        : sampledFinding(each, margin, z),
    };
  });
  const measures = changes.filter((_, index) => judged.includes(evidence[index] as Evidence));
  const verdict = verdictOf(measures.map((each) => each.finding));
  const combats = Math.min(before.combats, after.combats);
  const theirs = matchSides(was, is).map((side) => is.sides[side]?.name);
  return {
    verdict,
    method: solved ? 'exact' : 'sampled',
    tolerance,
    combatsNeeded: verdict === 'undecided' ? combatsNeeded(judged, tolerance, z, combats) : null,
    before: described(before),
    after: described(after),
    paired,
    combats,
    sides: was.sides.map(({ name }, side) => {
      const win = changes[side] as MeasureChange;
      return {
        name,
        nameAfter: theirs[side] ?? name,
        ...changeOf(win),
        interval: win.interval,
        unpairedInterval: win.unpairedInterval,
      };
    }),
    measures,
    exact: solved
      ? {
          sides: was.sides.map(({ name }, side) => ({ name, ...changeOf(solved[side] as Solved) })),
          measures: solved.map((each, index) => ({
            ...nameOf(evidence[index] as Evidence),
            ...changeOf(each),
          })),
        }
      : null,
    changedCombats: plan.logged ? changedCombats : null,
    changedResults: paired ? changedResults : null,
    firstDivergence: parting && (await lab.run(divergenceJob, { before, after, ...parting })),
    why,
    notes: plan.notes,
    ...unreadFrom(was, is),
    ...(was.system === is.system && namingSystem(was)),
  };
}

/** The price of what a comparison changes, for the fighter of this name or else the first. */
function priceOfChange(lab: Lab, { before, after }: Plan, fighter: string | true): Promise<Price> {
  if (isCampaign(before.scenario))
    throw new Stop(
      'bad-input',
      'A price is in the hit points of one fight, so a campaign has none. Leave out --price.',
    );
  if (before.scenario.system !== after.scenario.system)
    throw new Stop('bad-input', 'A change of system has no price. Leave out --price.');
  // Pricing plays new fights under today's rules, which may not be those that a run was stored under.
  if (before.run ?? after.run)
    throw new Stop('bad-input', 'A stored run cannot be priced. Give scenario files.');
  const id = fighter === true ? 0 : orStop(indexOfName(before.scenario.fighters, fighter, 'fighter'));
  return priceInHitPoints(lab, before.scenario, after.scenario, id);
}

/** Says whether a change matters. Each of the two is a scenario, or the directory of a stored run. */
export function compare(
  before: Scenario | string,
  after: Scenario | string,
  options: CompareOptions = {},
): Promise<Either<Failure, Comparison>> {
  const { tolerance = DEFAULT_TOLERANCE } = options;
  const readsRun = typeof before === 'string' || typeof after === 'string';
  if (readsRun && options.redis !== undefined)
    options.onWarning?.('A stored run is read where it lies, so this comparison does not use the workers.');
  return inLab(readsRun ? { ...options, redis: undefined } : options, async (lab) => {
    if (!(tolerance >= 1e-9 && tolerance < 0.5))
      throw new Stop(
        'bad-input',
        `The tolerance must be at least 1e-9 and below 0.5, not ${tolerance}. One point is 0.01.`,
      );
    const plan = await planComparison(lab, before, after);

    const price = options.price ? await priceOfChange(lab, plan, options.price) : undefined;
    return { ...(await comparison(lab, plan, tolerance)), ...(price && { price }) };
  });
}
