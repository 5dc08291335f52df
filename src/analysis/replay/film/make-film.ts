import type { Member, Scenario } from '../../../engine/scenario.js';
import type { EventType, LoggedEvent } from '../../../events/event.js';
import { fighterAt } from '../../../reducers/selectors.js';
import type { CombatState, FighterState } from '../../../reducers/state.js';
import { damagedScore, scoreInWords } from '../../../systems/game/shown.js';
import { systemOf } from '../../../systems/index.js';
import type { NarratedEvent } from '../../../systems/narration/narrate.js';
import { theFight } from '../../../systems/narration/the-fight.js';
import { fighterName, type Names } from '../../../systems/narration/words.js';
import { reduceAny } from '../../../systems/replay.js';
import type { Apart } from '../../../systems/system.js';
import { wordsOf } from '../../../systems/system-words.js';
import { isOwnRule, withHeadings } from '../rounds.js';
import { blowsIn } from './blows.js';
import type { Film, Player, Scene } from './film.js';
import { looksIn, scoreName } from './look.js';
import { extend, type Timeline } from './timeline.js';

/** One fight, alone or of a campaign. */
export interface Footage {
  readonly names: Names;
  /** Its events, as they are told. */
  readonly events: readonly NarratedEvent[];
  /** The seq by which all have joined, the state then, and every later event. */
  readonly ready: number;
  readonly start: CombatState;
  readonly rest: readonly LoggedEvent[];
  /** The sheets of those to show, by id. */
  readonly cast: ReadonlyMap<number, Member>;
  /** The ids of all who have joined. */
  readonly mustered: readonly number[];
}

/** With any of these the fight is under way. */
const ACTION = new Set<EventType>(['round-started', 'attack-hit', 'attack-missed', 'hit-points-lost']);

/** The ids of those who differ between two states. These share every chunk in which nobody does. */
function changedIn(before: CombatState, after: CombatState): number[] {
  if (before.fighters === after.fighters) return [];
  let first = 0;
  return after.fighters.flatMap((chunk, at) => {
    const [was, from] = [before.fighters[at], first];
    first += chunk.length;
    return chunk === was
      ? []
      : chunk.flatMap((fighter, place) => (fighter === was?.[place] ? [] : [from + place]));
  });
}

type Gaps = Timeline<{ readonly encounter: number; readonly apart: Apart | undefined }>;

function scenesOf({ seqs, values }: Gaps): Timeline<Scene> {
  const widest = new Map<number, number>();
  for (const { encounter, apart } of values)
    widest.set(encounter, Math.max(widest.get(encounter) ?? 0, apart?.feet ?? 0));
  return {
    seqs,
    values: values.map(({ encounter, apart }) => {
      const most = widest.get(encounter) ?? 0;
      return { encounter, ...(apart && most > 0 && { apart: { ...apart, widest: most } }) };
    }),
  };
}

/** Folds a fight once, and notes each change. */
function timelinesOf(
  scenario: Scenario,
  footage: Footage,
  told: ReadonlySet<number>,
): Pick<Film, 'players' | 'scenes'> {
  const { names, ready, start, rest, cast, mustered } = footage;
  const [system, look] = [systemOf(scenario), looksIn(scenario)];
  const players = new Map<number, Player>();
  for (const [id, sheet] of cast) {
    const encounter = names.encounters && system.encounterOf?.(sheet);
    const about = { id, name: fighterName(names, id), side: sheet.side };
    players.set(id, {
      ...about,
      ...(encounter !== undefined && { encounter }),
      looks: { seqs: [], values: [] },
    });
  }
  const gaps: Gaps = { seqs: [], values: [] };
  const noteLook = (state: CombatState, seq: number, id: number): void => {
    const [player, sheet] = [players.get(id), cast.get(id)];
    if (player && sheet) extend(player.looks, seq, look(fighterAt(state, id), fighterAt(start, id), sheet));
  };
  const noteGap = (state: CombatState, seq: number): void =>
    extend(gaps, seq, {
      encounter: names.encounters ? state.field.encounter : 0,
      apart: system.apart?.(mustered.map((id): FighterState => fighterAt(state, id))),
    });
  // Only the first of each side carries its place on the line, which spares an army a scan at every event.
  const firsts = new Set(
    names.sides.map((_, side) => mustered.find((id) => fighterAt(start, id).side === side)),
  );

  let state = start;
  for (const id of cast.keys()) noteLook(state, ready, id);
  noteGap(state, ready);
  for (const event of rest) {
    const before = state;
    state = reduceAny(state, event);
    const changed = changedIn(before, state);
    for (const id of changed) noteLook(state, event.seq, id);
    // A move is told just before the line is moved up to it, and the two should be seen together.
    const isSequel = !told.has(event.seq) && told.has(event.seq - 1);
    if (event.type === 'encounter-started' || changed.some((id) => firsts.has(id)))
      noteGap(state, event.seq - Number(isSequel));
  }
  return { players: [...players.values()], scenes: scenesOf(gaps) };
}

export function makeFilm(scenario: Scenario, footage: Footage): Film {
  const { names, events, ready, cast } = footage;
  const told = new Set(theFight(events).map(({ seq }) => seq));
  const later = events.filter(({ seq }) => seq > ready);
  const blows = blowsIn(
    later,
    (event) => told.has(event.seq),
    (id) => cast.get(id)?.side,
  );
  const begun = Math.min(later.find(({ type }) => ACTION.has(type))?.seq ?? Infinity, blows[0] ?? Infinity);
  const opening = events.findLast(({ seq }) => seq < begun && seq < (events.at(-1)?.seq ?? 0))?.seq ?? ready;
  // A campaign has no words of its own, but its fights have those of their system.
  const words = wordsOf(scenario);
  const headed = withHeadings(events, names, words);
  const story = headed.filter(({ event }) => told.has(event.seq));
  return {
    sides: names.sides.map(({ name }) => name),
    encounters: names.encounters?.map(({ name }) => name) ?? [],
    health: scoreName(scoreInWords(damagedScore(scenario).name)),
    words,
    blow: systemOf(scenario).logsAttacks ? 'blow' : 'clash',
    ...timelinesOf(scenario, footage, told),
    lines: headed.map(({ heading, event }) => {
      const { seq, text, actor, target, rule } = event;
      return {
        seq,
        text,
        heading,
        actor,
        target,
        isTold: told.has(event.seq),
        ...(isOwnRule(rule) && { rule }),
      };
    }),
    opening,
    blows,
    rounds: story.flatMap(({ heading, event }, at) =>
      heading === story[at + 1]?.heading ? [] : [event.seq],
    ),
  };
}
