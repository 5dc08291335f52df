import { Stop } from '../../../base/failure.js';
import type { LoggedEvent } from '../../../events/event.js';
import { catalogueOf, isLoaded, loadSimulator } from '../../../load/plugins/load-plugins.js';
import type { Source } from '../tell-combat.js';
import { fightOdds } from './fight-odds.js';
import { refusalOfOdds } from './refusal.js';
import type { FightOdds } from './result.js';

/** The odds through a combat of a run, by the rules that made it. */
export function storedOdds(
  { scenario, seed, plugins = [] }: Source,
  combat: number,
  log: readonly LoggedEvent[],
  options: Parameters<typeof fightOdds>[2],
): FightOdds {
  const refusal = refusalOfOdds(scenario, combat, log.length);
  if (refusal) throw refusal;
  const missing = plugins.find((plugin) => !isLoaded(plugin));
  if (missing) {
    throw new Stop(
      'bad-input',
      `The odds come from playing combat ${combat} again. That needs --plugin with the file ${missing.name}, ` +
        `exactly as it was when the run was made (${missing.checksum}).`,
    );
  }
  // This refuses a scenario whose rules are no longer to be had.
  loadSimulator(scenario, seed, plugins);
  return fightOdds({ scenario, catalogue: catalogueOf(plugins), seed, combat }, log, options);
}
