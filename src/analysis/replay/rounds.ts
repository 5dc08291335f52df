import { CORE } from '../../events/event.js';
import { CAMPAIGN } from '../../systems/campaign/campaign.js';
import { GAME } from '../../systems/game/scenario.js';
import { encounterName, type Names } from '../../systems/narration/words.js';
import { OF_FIGHTS } from '../../systems/system-words.js';
import { topic, type Block, type Span, type Topic } from '../../views/document.js';
import type { CombatReplay } from './tell-combat.js';

type Events = CombatReplay['events'];

export interface HeadedEvent {
  /** The round that it falls in, in words. */
  readonly heading: string;
  readonly event: Events[number];
}

/** Without `names`, the events are those of one encounter. */
export function withHeadings(events: Events, names?: Names, words = OF_FIGHTS): HeadedEvent[] {
  const roundWord = words.round.replace(/^./, (first) => first.toUpperCase());
  let encounter = 0;
  let heading = '';
  return events.map((event, index) => {
    const { type, value, round } = event;
    if (names && type === 'encounter-started') {
      encounter = value;
      heading = `Before ${encounterName(names, encounter)}`;
    } else if (round !== events[index - 1]?.round) {
      const where = names?.encounters ? ` (${encounterName(names, encounter)})` : '';
      heading = `${round === 0 ? `Before the ${words.combat}` : `${roundWord} ${round}`}${where}`;
    }
    return { heading, event };
  });
}

/** A topic for each run of events under one heading. */
export function byRound(lines: readonly HeadedEvent[], tell: (events: Events) => Block): Topic[] {
  const rounds: { heading: string; events: Events[number][] }[] = [];
  for (const { heading, event } of lines) {
    if (rounds.at(-1)?.heading !== heading) rounds.push({ heading, events: [] });
    rounds.at(-1)?.events.push(event);
  }
  return rounds.map(({ heading, events }) => topic(heading, tell(events)));
}

/** Whether it is a rule that can be named, and not the procedure itself. */
export const isOwnRule = (rule: string): boolean => rule !== CORE && rule !== GAME && rule !== CAMPAIGN;

/** The rule that caused an event, to follow its text after `gap`. */
export const ruleTag = (rule: string, gap: string): Span[] =>
  isOwnRule(rule) ? [{ text: `${gap}[${rule}]`, style: 'small' }] : [];
