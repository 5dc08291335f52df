import { groupBy } from '../../../base/group-by.js';
import { count } from '../../../base/numbers.js';
import { reduceCampaign } from '../../../reducers/campaign.js';
import type { Career } from '../../../reducers/ledger.js';
import { initialState } from '../../../reducers/state.js';
import { Billing } from '../../../systems/campaign/billing.js';
import { fighterName, inWords } from '../../../systems/narration/words.js';
import { type Blocks, list, note, paragraph, table, topic, type Topic } from '../../../views/document.js';
import type { CombatReplay } from '../tell-combat.js';
import type { HeadedEvent } from '../rounds.js';
import { type ChronicleLine, tellPurse } from './chronicle.js';
import { fightsOf } from './fights.js';

export const headingOfExpedition = ({ outing }: CombatReplay, number: number): string =>
  number > 0 ? `${outing === 'voyage' ? 'Voyage' : 'Expedition'} ${number}` : 'At the start';

export const CHRONICLE_KEY = [
  'Each line has the seq number of its last event: add --at SEQ to stop there.',
  'Add --fight NUMBER to see one fight blow by blow, or --all to see every event.',
].map((text) => note(text, { tight: true, unwrapped: true }));

/** By its heading, a part for each expedition. The ending has one of its own. */
export function chronicleParts(replay: CombatReplay): ReadonlyMap<string, readonly ChronicleLine[]> {
  const { chronicle = [], events } = replay;
  return groupBy(chronicle, ({ expedition, seq }) =>
    events[seq]?.type === 'campaign-ended' ? 'The end' : headingOfExpedition(replay, expedition),
  );
}

export function chronicleBlocks(replay: CombatReplay): Topic[] {
  const termWidth = String(replay.chronicle?.at(-1)?.seq).length;
  return [...chronicleParts(replay)].map(([heading, lines]) =>
    topic(
      heading,
      list(
        lines.map(({ seq, text }) => ({ term: String(seq).padStart(termWidth), text })),
        { termWidth },
      ),
    ),
  );
}

/** Every event, under its expedition, and its fight and that fight's round. */
export function underCampaignHeadings(replay: CombatReplay): HeadedEvent[] {
  const { events } = replay;
  const fights = fightsOf(events);
  let [expedition, part, next] = [0, '', 0];
  return events.map((event) => {
    const { type, seq, value, round } = event;
    if (type === 'expedition-started') [expedition, part] = [value, ', setting out'];
    else if (type === 'expedition-ended') part = ', and its downtime';
    if (seq > (fights[next]?.last ?? Infinity)) next++;
    const fight = fights[next];
    if (fight && seq >= fight.first)
      part = `, fight ${fight.number}${round > fight.start.round ? `, round ${round - fight.start.round}` : ''}`;
    const isEnd = type === 'campaign-ended' || type === 'combat-ended';
    return { heading: isEnd ? 'The end' : headingOfExpedition(replay, expedition) + part, event };
  });
}

/** If a replay stops in a fight: the same with only those who are in that. */
export function fightInHand(replay: CombatReplay): CombatReplay | undefined {
  const { events, state, descriptions } = replay;
  const fight = fightsOf(events).at(-1);
  if (fight?.last !== events.length - 1) return undefined;
  const billing = new Billing(replay.names);
  for (const event of events) billing.follow(event);
  const ids = [...fight.party, ...fight.foes];
  return {
    ...replay,
    names: billing.names,
    state: { ...state, fighters: ids.flatMap((id) => state.fighters[id] ?? []) },
    ...(descriptions && { descriptions: ids.map((id) => descriptions[id] ?? '') }),
  };
}

/** Every career so far, by its number. The ledger keeps only the latest in each place. */
function careersOf({ events, names }: CombatReplay): { name: string; career: Career }[] {
  const billing = new Billing(names);
  const careers: { name: string; career: Career }[] = [];
  let state = initialState;
  for (const event of events) {
    const [now, before] = [billing.follow(event), state];
    state = reduceCampaign(state, event);
    if (state === before) continue;
    for (const [id, career] of state.field.ledger?.careers.entries() ?? [])
      if (career) careers[career.number] = { name: fighterName(now, id), career };
  }
  return careers;
}

const ENDINGS = new Map([
  ['unpaid', 'left unpaid'],
  [null, 'with the party'],
]);

export function ledgerBlocks(replay: CombatReplay): readonly [careers: Blocks, purse: Blocks] {
  const { state, events, outing } = replay;
  const rows = careersOf(replay).map(({ name, career: { isHireling, level, xp, expeditions, end } }) => [
    name + (isHireling ? ' (hireling)' : ''),
    ...[level, xp, expeditions].map(count),
    ENDINGS.get(end) ?? inWords(end ?? ''),
  ]);
  return [
    outing !== 'voyage' &&
      table(rows, {
        caption: state.outcome ? 'Careers, at the end' : `Careers, after event ${events.length - 1}`,
        header: ['Who', 'Level', 'Experience', 'Expeditions', 'State'],
        align: ['left', 'right', 'right', 'right'],
      }),
    state.ledger && paragraph(tellPurse(state.ledger)),
  ];
}
