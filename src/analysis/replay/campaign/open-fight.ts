import { Stop } from '../../../base/failure.js';
import { count } from '../../../base/numbers.js';
import type { Member } from '../../../engine/scenario.js';
import { type LoggedEvent, NOBODY } from '../../../events/event.js';
import { OLD_WOUNDS } from '../../../language/logged.js';
import type { CombatView } from '../../../reducers/replay.js';
import { fighterAt } from '../../../reducers/selectors.js';
import { Billing } from '../../../systems/campaign/billing.js';
import type { CampaignScenario } from '../../../systems/campaign/campaign.js';
import { Cast } from '../../../systems/campaign/cast.js';
import { systemOf } from '../../../systems/index.js';
import { descriptionsOf, narrate, type NarratedEvent } from '../../../systems/narration/narrate.js';
import { namesOf } from '../../../systems/narration/words.js';
import { replay } from '../../../systems/replay.js';
import type { CombatReplay } from '../tell-combat.js';
import { type Fight, fightsOf } from './fights.js';

export interface FightOpened {
  /** Both count from 1. */
  readonly number: number;
  readonly expedition: number;
  /** That of its encounter. */
  readonly name: string;
  /** How each fighter of `state` came to it. Only the party's have a level. */
  readonly lineUp: readonly { readonly id: number; readonly hp: number; readonly level?: number }[];
}

const OUTCOMES = {
  won: { outcome: 'win', winner: 0 },
  lost: { outcome: 'win', winner: 1 },
  drawn: { outcome: 'draw', winner: null },
  unresolved: { outcome: 'unresolved', winner: null },
} as const;

const isInLineUp = ({ type, purpose }: LoggedEvent): boolean =>
  type === 'encounter-started' ||
  purpose === OLD_WOUNDS ||
  (type === 'status-changed' && purpose === 'standing');

function fightNumbered(log: readonly LoggedEvent[], number: number, at: number | undefined): Fight {
  const fights = fightsOf(log);
  const fight = fights[number - 1];
  if (!fight) {
    const range = fights.length > 0 ? `Its fights are numbered 1 to ${count(fights.length)}` : 'It had none';
    throw new Stop('bad-input', `This campaign has no fight ${number}. ${range}.`);
  }
  if (at !== undefined && (at < fight.first || at > fight.last))
    throw new Stop(
      'bad-input',
      `Event ${at} is not in fight ${number}, whose events are numbered ${fight.first} to ${fight.last}.`,
    );
  return fight;
}

/** A fight's part of a campaign's events, with rounds counted from 1, and without the foes of other fights. */
export function eventsOfFight(
  events: readonly NarratedEvent[],
  { first, ready, last, foes, start }: Fight,
  { fighters }: CampaignScenario,
): NarratedEvent[] {
  const present = new Set(foes);
  const isAbsentFoe = (id: number): boolean => id !== NOBODY && !present.has(id) && fighters[id]?.side !== 0;
  return events
    .slice(first, last + 1)
    .filter(({ actor, target }) => !isAbsentFoe(actor) && !isAbsentFoe(target))
    .map((event) => ({
      ...event,
      round: event.round - start.round,
      ...(event.seq <= ready && isInLineUp(event) && { told: false }),
    }));
}

/** Gives the sheet that a fighter has in a fight, which for one of the party depends on their level by then. */
export function sheetsOf(scenario: CampaignScenario): (fight: Fight, id: number) => Member {
  const cast = new Cast(scenario, systemOf(scenario).careers);
  return ({ start }, id) => {
    const career = start.field.ledger?.careers[id];
    return (career ? cast.scenario.fighters[cast.roleOf(id, career)] : scenario.fighters[id]) as Member;
  };
}

type Opened = Pick<CombatReplay, 'names' | 'events' | 'state' | 'descriptions' | 'scores' | 'fight'>;

/** One fight of a campaign, as if it were a combat. Its ids and seqs stay those of the campaign, as SQL has them. */
export function openFight(
  log: readonly LoggedEvent[],
  scenario: CampaignScenario,
  number: number,
  at?: number,
): Opened {
  const fight = fightNumbered(log, number, at);
  const { expedition, name, ready, last, party, foes, start, result } = fight;
  const sofar = log.slice(0, (at ?? last) + 1);
  const billing = new Billing(scenario);
  for (const event of sofar) billing.follow(event);
  const [{ sides }, { ledger }] = [scenario, start.field];
  const present = new Set([...party, ...foes]);
  const events = eventsOfFight(narrate(sofar, scenario), fight, scenario);

  const whole = replay(sofar);
  const hasJoined = (id: number): boolean =>
    !log.slice(sofar.length, ready + 1).some(({ type, actor }) => type === 'fighter-joined' && actor === id);
  const state: CombatView = {
    ...whole,
    round: whole.round - start.round,
    ...(result && sofar.length > last && OUTCOMES[result]),
    fighters: whole.fighters.filter(({ id }) => present.has(id) && hasJoined(id)),
  };

  const system = systemOf(scenario);
  const sheetOf = sheetsOf(scenario);
  const read = system.scores?.bind(system);
  const scores =
    read &&
    state.fighters.map((fighter) => {
      const sheet = sheetOf(fight, fighter.id);
      return { start: read(fighterAt(start, fighter.id), sheet), now: read(fighter, sheet) };
    });
  const descriptions = descriptionsOf(state, scenario);
  const lineUp = state.fighters.map(({ id }) => {
    const level = system.careers && ledger?.careers[id]?.level;
    return { id, hp: fighterAt(start, id).hp, ...(level !== undefined && { level }) };
  });
  return {
    names: namesOf({ sides, fighters: billing.names.fighters }),
    events,
    state,
    ...(descriptions && { descriptions }),
    ...(scores && { scores }),
    fight: { number, expedition, name, lineUp },
  };
}
