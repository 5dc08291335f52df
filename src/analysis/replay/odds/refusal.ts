import { Stop } from '../../../base/failure.js';
import { count } from '../../../base/numbers.js';
import type { Scenario } from '../../../engine/scenario.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';

const MOST_EVENTS = 200_000;

/** Why a combat of so many events can be given no odds, if that is plain before any are worked out. */
export function refusalOfOdds(scenario: Scenario, combat: number, events: number): Stop | undefined {
  if (isCampaign(scenario)) {
    return new Stop(
      'bad-input',
      'A campaign has no odds blow by blow, since it cannot be taken up again from the middle of a fight. ' +
        'Run one of its fights or expeditions in a scenario without "campaign", and replay that.',
    );
  }
  if (events <= MOST_EVENTS) return undefined;
  return new Stop(
    'too-large',
    `Combat ${combat} has more than the ${count(MOST_EVENTS)} events that can be given odds. Replay it without them.`,
  );
}
