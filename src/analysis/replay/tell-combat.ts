import { Stop } from '../../base/failure.js';
import type { RunPlan } from '../../store/run/manifest.js';
import type { CombatView } from '../../reducers/replay.js';
import { descriptionsOf, narrate, type NarratedEvent } from '../../systems/narration/narrate.js';
import { type Names, namesOf } from '../../systems/narration/words.js';
import type { Member, Scenario } from '../../engine/scenario.js';
import type { LoggedEvent } from '../../events/event.js';
import { isCampaign } from '../../systems/campaign/campaign.js';
import { outingOf } from '../../systems/campaign/words.js';
import { type ChronicleLine, chronicleOf } from './campaign/chronicle.js';
import { type FightOpened, openFight } from './campaign/open-fight.js';
import { isJoining } from './joining.js';
import { namingGame } from '../../systems/game/shown.js';
import { systemOf } from '../../systems/index.js';
import { replay } from '../../systems/replay.js';
import type { Effort } from './odds/fight-odds.js';
import type { OddsAccount, OddsPoint } from './odds/result.js';
import { unreadFrom, type WithUnread } from '../../base/unread.js';

type Scores = Readonly<Record<string, number>>;

/** One combat of a run, and exactly what `replay --json` prints. */
export interface CombatReplay extends WithUnread {
  /** The scenario's name. */
  readonly name: string;
  /** The name of its game, if it has one. */
  readonly game?: string;
  readonly seed: number;
  readonly combat: number;
  /** The sides and fighters that events and state refer to by number. */
  readonly names: Names;
  readonly events: readonly NarratedEvent[];
  /** What those events leave. */
  readonly state: CombatView;
  /** In a system without hit points, a few words on how each fighter of `state` stands. */
  readonly descriptions?: readonly string[];
  /** In a game, the scores that it shows for each fighter of `state`: as they joined, and as the events leave them. */
  readonly scores?: readonly { readonly start: Scores; readonly now: Scores }[];
  /** What a campaign calls each of its outings. */
  readonly outing?: 'expedition' | 'voyage';
  /** For a whole campaign: its story so far. */
  readonly chronicle?: readonly ChronicleLine[];
  /** For one fight of a campaign. `events` and `state` are then that fight's alone, with rounds counted from 1. */
  readonly fight?: FightOpened;
  /** If they were asked for: each side's chance before the first die, after each die and decision, and at the end. */
  readonly odds?: readonly OddsPoint[];
  /** With `odds`: the turning points, and the result split into luck and choices. */
  readonly account?: OddsAccount;
}

/** Which part of a combat to tell. */
export interface ReplayPart {
  /** The seq of the last event. */
  readonly at?: number | undefined;
  /** In a campaign, the number of one fight, from 1. */
  readonly fight?: number | undefined;
  /** Whether to add each side's chance as the fight goes. */
  readonly odds?: boolean | undefined;
}

function scoresOf(
  log: readonly LoggedEvent[],
  state: CombatView,
  scenario: Scenario,
): CombatReplay['scores'] {
  const system = systemOf(scenario);
  const read = system.scores?.bind(system);
  if (!read) return undefined;
  const joined = replay(
    log.slice(
      0,
      log.findIndex((event) => !isJoining(event)),
    ),
  );
  return state.fighters.map((fighter) => {
    const sheet = scenario.fighters[fighter.id] as Member;
    return { start: read(joined.fighters[fighter.id] ?? fighter, sheet), now: read(fighter, sheet) };
  });
}

/** All that decides a run's combats. */
export type Source = Pick<RunPlan, 'scenario' | 'seed' | 'plugins'>;

/** Tells a combat from its whole log, up to and including the event numbered `at`. */
export async function tellCombat(
  source: Source,
  combat: number,
  log: readonly LoggedEvent[],
  part: ReplayPart = {},
  effort?: Effort,
): Promise<CombatReplay> {
  const { at, fight } = part;
  const { scenario, seed } = source;
  if (fight !== undefined && !isCampaign(scenario))
    throw new Stop(
      'bad-input',
      'Only a campaign has numbered fights, and this run is not one. Ask for the combat alone.',
    );
  if (at !== undefined && log[at] === undefined)
    throw new Stop(
      'bad-input',
      `Combat ${combat} has no event ${at}. Its events are numbered 0 to ${log.length - 1}.`,
    );
  const about = {
    name: scenario.name,
    ...namingGame(scenario),
    ...unreadFrom(scenario),
    seed,
    combat,
    ...(isCampaign(scenario) && { outing: outingOf(scenario) }),
  };
  // The solver is loaded only by those who ask for odds.
  const odds =
    part.odds && (await import('./odds/stored-odds.js')).storedOdds(source, combat, log, { at, effort });
  if (fight !== undefined && isCampaign(scenario))
    return { ...about, ...openFight(log, scenario, fight, at) };
  const events = narrate(at === undefined ? log : log.slice(0, at + 1), scenario);
  const state = replay(events);
  const descriptions = descriptionsOf(state, scenario);
  // A campaign's sheets change with each level, so only its fights have scores.
  const scores = isCampaign(scenario) ? undefined : scoresOf(log, state, scenario);
  return {
    ...about,
    names: namesOf(scenario),
    events,
    state,
    ...(descriptions && { descriptions }),
    ...(scores && { scores }),
    ...(isCampaign(scenario) && { chronicle: chronicleOf(events, scenario) }),
    ...odds,
  };
}
