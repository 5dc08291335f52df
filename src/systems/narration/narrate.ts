import type { Member, Scenario } from '../../engine/scenario.js';
import { Billing } from '../campaign/billing.js';
import { isGame } from '../game/scenario.js';
import { namingSystem, systemOf } from '../index.js';
import { NOBODY, type LoggedEvent } from '../../events/event.js';
import { fighterAt } from '../../reducers/selectors.js';
import { initialState } from '../../reducers/state.js';
import { narrateEvent } from './narrate-event.js';
import { reduceAny } from '../replay.js';
import type { CombatView } from '../../reducers/replay.js';
import { ownWordsOf, victoryLabel, type SystemWords } from '../system-words.js';
import { type Names, sideName } from './words.js';

export interface NarratedEvent extends LoggedEvent {
  /** The event as a sentence. */
  readonly text: string;
  /** Whether a replay tells it without being asked for everything. Only a game's events may say. */
  readonly told?: boolean;
}

const isAttack = ({ type }: LoggedEvent): boolean => type === 'attack-hit' || type === 'attack-missed';

/**
 * Whether an attack's rule has just told its roll as a check. Such a roll may have to be low, or be the
 * defender's, so "natural N, needing B" would mislead, and the attack is told without it.
 */
function repeatsCheck(event: LoggedEvent, previous: LoggedEvent | undefined): boolean {
  return isAttack(event) && previous?.type === 'check-made' && previous.rule === event.rule;
}

/** The general events whose usual sentences speak of combats and rounds. */
function inOwnWords(
  { type, purpose, value }: LoggedEvent,
  names: Names,
  words: SystemWords,
): string | undefined {
  const { combat, round, draw } = words;
  if (type === 'round-started') return `The ${round} begins.`;
  if (type !== 'combat-ended') return undefined;
  if (purpose === 'win')
    return `The ${combat} is over: ${victoryLabel(words, sideName(names, value), value)}.`;
  return purpose === 'draw'
    ? `The ${combat} is over: ${draw.toLowerCase()}.`
    : `The ${combat} is unresolved: the ${round}s have run out.`;
}

/** Gives a sentence to each event of a combat's log, or of the start of one. The scenario's system has the first say. */
export function narrate(events: readonly LoggedEvent[], scenario: Scenario): NarratedEvent[] {
  const system = systemOf(scenario);
  const words = ownWordsOf(namingSystem(scenario));
  const billing = new Billing(scenario);
  let state = initialState;
  let roller = NOBODY;
  return events.map((event, index) => {
    const before = state;
    state = reduceAny(state, event);
    const names = billing.follow(event);
    const touched = state !== before && event.target !== NOBODY;
    const plain = repeatsCheck(event, events[index - 1]) ? { ...event, value: 0 } : event;
    if (event.type === 'die-rolled' && event.purpose === 'natural') roller = event.actor;
    // In a game the defender may be the one who rolls, and their die is not the attacker's to be told with.
    const own =
      isGame(scenario) && isAttack(event) && roller === event.target ? { ...event, value: 0 } : event;
    if (isAttack(event)) roller = NOBODY;
    const { seq, round, rule, type, actor, target, purpose, detail, sides, value, basis } = event;
    // Not a spread, for the reason given in narrateEvent.
    const narrated = {
      seq,
      round,
      rule,
      type,
      actor,
      target,
      purpose,
      detail,
      sides,
      value,
      basis,
      text:
        system.narrate(own, state, names, before) ??
        (words && inOwnWords(event, names, words)) ??
        narrateEvent(
          plain,
          names,
          touched ? fighterAt(state, event.target).hp : undefined,
          touched ? fighterAt(before, event.target).status : undefined,
        ),
    };
    const told = system.tells?.(events, index);
    return told === undefined ? narrated : Object.assign(narrated, { told });
  });
}

/** A few words on how each fighter stands, in a system that has no hit points to say it. */
export function descriptionsOf({ fighters }: CombatView, scenario: Scenario): string[] | undefined {
  const system = systemOf(scenario);
  const describe = system.describe?.bind(system);
  return describe && fighters.map((fighter) => describe(fighter, scenario.fighters[fighter.id] as Member));
}
