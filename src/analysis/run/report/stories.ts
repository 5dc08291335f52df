import { count, counted } from '../../../base/numbers.js';
import type { EventType } from '../../../events/event.js';
import { sideName } from '../../../systems/narration/words.js';
import {
  folded,
  list,
  note,
  paragraph,
  section,
  withCode,
  type Block,
  type Blocks,
} from '../../../views/document.js';
import { theFight } from '../../../systems/narration/the-fight.js';
import { chronicleBlocks } from '../../replay/campaign/document.js';
import { lineUp } from '../../replay/document.js';
import { curve, hasOdds, turningPoints } from '../../replay/odds/blocks.js';
import { byRound, withHeadings, type HeadedEvent } from '../../replay/rounds.js';
import type { CombatReplay } from '../../replay/tell-combat.js';
import { examplesOf, nounOf } from '../verdict.js';
import type { Reported } from './reported.js';

/** The working, which `replay` shows and a story does without. */
const UNTOLD = new Set<EventType>([
  'die-rolled',
  'modifier-applied',
  'round-started',
  'step-started',
  'step-ended',
  'counter-set',
]);

/** In a crowd these would bury the blows. */
const UNTOLD_IN_A_CROWD = new Set<EventType>(['decision-made', 'condition-gained', 'condition-lost']);

export const CROWD = 6;
const OPEN_LINES = 12;
const FOLDED_LINES = 120;
const LAST_LINES = 40;
const OPEN_PARTS = 3;
const FOLDED_PARTS = 20;

function linesOf({ events, names, scores }: CombatReplay): HeadedEvent[] {
  // A game says for itself what is worth telling.
  if (scores) return withHeadings(theFight(events), names);
  const crowded = names.fighters.length > CROWD;
  return withHeadings(events, names).filter(
    ({ event: { type, round } }) =>
      !UNTOLD.has(type) &&
      !(crowded && (UNTOLD_IN_A_CROWD.has(type) || (round === 0 && type !== 'combat-ended'))),
  );
}

const told = (lines: readonly HeadedEvent[]): Blocks =>
  byRound(lines, (events) =>
    list(
      events.map(({ text }) => text),
      { bare: true },
    ),
  );

function body(lines: readonly HeadedEvent[]): Blocks {
  if (lines.length <= 2 * OPEN_LINES) return told(lines);
  const rest = lines.slice(OPEN_LINES);
  const cut = rest.length - FOLDED_LINES;
  return [
    told(lines.slice(0, OPEN_LINES)),
    cut > 0
      ? folded('Read on, with the middle left out', [
          told(rest.slice(0, FOLDED_LINES - LAST_LINES)),
          note(`… ${counted(cut, 'line')} left out …`),
          told(rest.slice(-LAST_LINES)),
        ])
      : folded('Read the rest', told(rest)),
  ];
}

/** The first expeditions and the ending, with as many of those between as a page can hold. */
function chronicle(replay: CombatReplay): Blocks {
  const parts = chronicleBlocks(replay).map(({ heading, blocks }) => {
    const lines = blocks.flatMap((block) => (block.kind === 'list' ? block.items : []));
    return paragraph([
      { text: `${heading}.`, style: 'strong' },
      ...lines.flatMap(({ text }) => [' ', text].flat()),
    ]);
  });
  if (parts.length <= 2 * OPEN_PARTS) return parts;
  const middle = parts.slice(OPEN_PARTS, -1);
  const cut = middle.length - FOLDED_PARTS;
  return [
    parts.slice(0, OPEN_PARTS),
    cut > 0
      ? folded('Read on, with the middle left out', [
          middle.slice(0, FOLDED_PARTS / 2),
          note(`… ${count(cut)} more left out …`),
          middle.slice(-FOLDED_PARTS / 2),
        ])
      : folded('Read on', middle),
    parts.at(-1),
  ];
}

/** A combat cut to the length of a story, or else why it cannot be told. */
export function storyOf(replay: CombatReplay | string): Blocks {
  if (typeof replay === 'string') return note(replay);
  if (replay.chronicle) return [note(`Number ${replay.combat}.`), chronicle(replay)];
  const { combat, state, names, scores } = replay;
  const undecided = state.outcome === 'draw' ? 'drawn' : 'unresolved';
  const result = state.winner === null ? undecided : `won by ${sideName(names, state.winner)}`;
  return [
    note(`Number ${combat}: ${result} after ${counted(state.round, 'round')}.`),
    scores && names.fighters.length <= CROWD && lineUp(replay),
    body(linesOf(replay)),
    hasOdds(replay) && folded('The odds as it went', [curve(replay), turningPoints(replay)]),
  ];
}

export function stories({ summary }: Reported, byCombat: ReadonlyMap<number, Blocks>): Block {
  const noun = nounOf(summary);
  return section(summary.campaign ? 'Chronicles' : 'Blow by blow', [
    paragraph(withCode(`\`tiltyard replay DIR NUMBER --all\` tells any ${noun} in full, with every die.`)),
    !summary.campaign &&
      paragraph(withCode("`--odds` adds each side's chance as it goes, and splits luck from choices.")),
    examplesOf(summary, noun).map(({ label, combat }) => section(label, byCombat.get(combat))),
    summary.examples.upset === null && !summary.campaign && note('There was no upset to tell.'),
  ]);
}
