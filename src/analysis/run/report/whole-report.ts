import { isLeft } from 'fp-ts/lib/Either.js';
import { attempt } from '../../../base/attempt.js';
import { Stop, type Failure } from '../../../base/failure.js';
import type { LoggedEvent } from '../../../events/event.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';
import { blocksOf, paragraph, section, type Blocks, type Document } from '../../../views/document.js';
import { SLIGHT_EFFORT } from '../../replay/odds/fight-odds.js';
import { tellCombat } from '../../replay/tell-combat.js';
import { runDocument } from '../document.js';
import { examplesOf } from '../verdict.js';
import { damage } from './damage.js';
import type { Reported } from './reported.js';
import { reproduce } from './reproduce.js';
import { rules } from './rules.js';
import type { Sample } from './sample.js';
import { CROWD, stories, storyOf } from './stories.js';
import { survival } from './survival.js';

const MOST_COMBATS = 20_000;
const MOST_EVENTS = 2_000_000;

/** What a report needs of a run's combats, whether they are read or played again. */
export interface Combats {
  /** Of the first `sampleSize`. */
  sample(): Promise<Sample>;
  log(combat: number): Promise<readonly LoggedEvent[]>;
}

/**
 * Combats are independent, so the first are a fair sample. How many is settled beforehand, as stopping at a count of
 * events would favour long ones.
 */
export function sampleSize({ scenario, summary, combats, loggedCombats }: Reported): number {
  // Without a log the events are not known, so reckon on ten for each fighter in each round.
  // A campaign lists every foe that could be met, so there the party is taken to meet its own number.
  const fighters = isCampaign(scenario) ? 2 * scenario.campaign.berths.length : scenario.fighters.length;
  const each = loggedCombats > 0 ? summary.events / loggedCombats : 10 * fighters * (summary.meanRounds + 1);
  return Math.min(combats, MOST_COMBATS, Math.ceil(MOST_EVENTS / each));
}

/** A report does without what cannot be played again, and says why. Any other failure is the report's too. */
function excuse({ kind, message, problems }: Failure): string {
  if (kind !== 'bad-input') throw new Stop(kind, problems);
  return message;
}

async function eventSections(run: Reported, combats: Combats): Promise<Blocks> {
  const { scenario, summary } = run;
  const sample = await attempt(() => combats.sample())();
  if (isLeft(sample)) {
    const why = `${summary.campaign ? 'Damage' : 'Survival, damage'}, rules and stories need events. ${excuse(sample.left)}`;
    return section('What this report leaves out', paragraph(why));
  }
  const told = new Map<number, Blocks>();
  let odds = scenario.fighters.length <= CROWD;
  // In a small run one combat may be all three, and it may be a long one.
  for (const combat of new Set(examplesOf(summary).map((example) => example.combat))) {
    const tell = attempt(async () =>
      tellCombat(run, combat, await combats.log(combat), { odds }, SLIGHT_EFFORT),
    );
    let replay = await tell();
    if (odds && isLeft(replay)) {
      odds = false;
      replay = await tell();
    }
    told.set(combat, storyOf(isLeft(replay) ? excuse(replay.left) : replay.right));
  }
  return [
    [...(summary.campaign ? [] : [survival]), damage, rules].map((part) => part(run, sample.right)),
    stories(run, told),
  ];
}

/** The document of a run's summary, and then what only its combats and their events can show. */
export async function wholeReport(run: Reported, combats: Combats): Promise<Document> {
  const document = runDocument({ ...run.summary, directory: null });
  return {
    ...document,
    blocks: blocksOf(document.blocks, await eventSections(run, combats), reproduce(run)),
  };
}
