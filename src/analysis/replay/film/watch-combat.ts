import type { Scenario } from '../../../engine/scenario.js';
import { reduceCampaign } from '../../../reducers/campaign.js';
import { reckoningsOf } from '../../../reducers/ledger.js';
import { ledgerOf } from '../../../reducers/selectors.js';
import { initialState } from '../../../reducers/state.js';
import { Billing } from '../../../systems/campaign/billing.js';
import { type CampaignScenario, isCampaign } from '../../../systems/campaign/campaign.js';
import { reduceAny } from '../../../systems/replay.js';
import { OKABE_ITO } from '../../../views/colours.js';
import { type Block, type Blocks, blocksOf, figure, folded } from '../../../views/document.js';
import { chronicleParts, ledgerBlocks } from '../campaign/document.js';
import type { ChronicleLine } from '../campaign/chronicle.js';
import { fightsOf } from '../campaign/fights.js';
import { eventsOfFight, sheetsOf } from '../campaign/open-fight.js';
import { readyAt } from '../joining.js';
import { refusalOfOdds } from '../odds/refusal.js';
import type { CombatReplay } from '../tell-combat.js';
import type { Film } from './film.js';
import { makeFilm } from './make-film.js';

export interface Saga {
  readonly chronicle: readonly { readonly heading: string; readonly lines: readonly ChronicleLine[] }[];
  /** The purse as it went, and every career. */
  readonly ledger: readonly Block[];
}

/** A combat, ready to be stepped through. */
export interface Watched {
  /** One, or for a campaign one for each of its fights. */
  readonly films: readonly Film[];
  readonly campaign?: Saga;
  /** Why it can have no odds curve. */
  readonly noOdds?: string;
}

function filmOfCombat(scenario: Scenario, { names, events }: CombatReplay): Film {
  const ready = readyAt(events);
  const start = events.slice(0, ready + 1).reduce((state, event) => reduceAny(state, event), initialState);
  const cast = new Map(scenario.fighters.map((sheet) => [sheet.id, sheet]));
  const rest = events.slice(ready + 1);
  return makeFilm(scenario, { names, events, ready, start, rest, cast, mustered: [...cast.keys()] });
}

function filmsOfCampaign(scenario: CampaignScenario, { events }: CombatReplay): Film[] {
  const [billing, sheetOf] = [new Billing(scenario), sheetsOf(scenario)];
  let followed = 0;
  return fightsOf(events).map((fight) => {
    const { name, ready, last, start, party, foes, mustered } = fight;
    for (const event of events.slice(followed, last + 1)) billing.follow(event);
    followed = last + 1;
    const film = makeFilm(scenario, {
      names: { sides: scenario.sides, fighters: billing.names.fighters },
      events: eventsOfFight(events, fight, scenario),
      ...{ ready, start, mustered, rest: events.slice(ready + 1, last + 1) },
      cast: new Map([...party, ...foes].map((id) => [id, sheetOf(fight, id)])),
    });
    return { ...film, encounters: [name] };
  });
}

function purseChart({ events, outing }: CombatReplay): Blocks {
  const reckonings = reckoningsOf(
    ledgerOf(events.reduce((state, event) => reduceCampaign(state, event), initialState)),
  );
  const lines = (
    [
      { label: 'Purse', key: 'purse', colour: OKABE_ITO.green },
      { label: 'Debt', key: 'debt', colour: OKABE_ITO.purple },
    ] as const
  ).filter(({ key }) => reckonings.some((each) => each[key] > 0));
  if (lines.length === 0 || reckonings.length < 2) return [];
  return figure({
    type: 'lines',
    x: outing === 'voyage' ? 'Voyage' : 'Expedition',
    y: 'Gold',
    alt: `The gold after each ${outing}.`,
    legend: lines.map(({ label, colour }) => ({ label, colour })),
    series: lines.map(({ key, colour }) => ({
      colour,
      points: reckonings.map((each, at) => ({ x: at + 1, y: each[key] })),
    })),
  });
}

/** @param replay The whole of a combat. */
export function watchCombat(scenario: Scenario, replay: CombatReplay): Watched {
  const refusal = refusalOfOdds(scenario, replay.combat, replay.events.length);
  const noOdds = refusal && { noOdds: refusal.failure.message };
  if (!isCampaign(scenario)) return { films: [filmOfCombat(scenario, replay)], ...noOdds };
  const [careers, purse] = ledgerBlocks(replay);
  const campaign = {
    chronicle: [...chronicleParts(replay)].map(([heading, lines]) => ({ heading, lines })),
    ledger: blocksOf(purse, purseChart(replay), careers && folded('Every career', careers)),
  };
  return { films: filmsOfCampaign(scenario, replay), campaign, ...noOdds };
}
