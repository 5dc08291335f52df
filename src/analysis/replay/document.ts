import { isBookkeepingCondition, supplies, theFight } from '../../systems/narration/the-fight.js';
import { fighterName, healthInWords, inWords, sideName } from '../../systems/narration/words.js';
import { groupBy } from '../../base/group-by.js';
import { scoreIn } from '../../language/logged.js';
import type { CombatReplay } from './tell-combat.js';
import type { FighterState, Marks } from '../../reducers/state.js';
import {
  blocksOf,
  list,
  note,
  paragraph,
  section,
  table,
  type Block,
  type Blocks,
  type Document,
  type Span,
  type Table,
} from '../../views/document.js';
import {
  CHRONICLE_KEY,
  chronicleBlocks,
  fightInHand,
  headingOfExpedition,
  ledgerBlocks,
  underCampaignHeadings,
} from './campaign/document.js';
import { curve, hasOdds, oddsBeside, oddsBlocks } from './odds/blocks.js';
import { byRound, ruleTag, withHeadings } from './rounds.js';
import { unreadBlocks } from '../../views/unread.js';

export interface ReplayView {
  /** Every event and counter, and not the fight alone. */
  readonly all?: boolean;
}

/** Who takes part, a side to a line, in place of the events that set them up. */
export function lineUp({ state, names, descriptions, scores, fight }: CombatReplay): Block {
  const fighters = state.fighters.map(({ id, side, startingHp }, index) => {
    const { hp = startingHp, level } = fight?.lineUp[index] ?? {};
    const start = scores?.[index]?.start;
    const facts = [
      ...(level === undefined || start?.level !== undefined ? [] : [`level ${level}`]),
      ...Object.entries(start ?? {}).map((entry) => entry.join(' ')),
      ...((start ?? descriptions) ? [] : [healthInWords(hp, startingHp)]),
    ];
    return { id, side, facts: facts.join(', ') };
  });
  const sides = names.sides.flatMap((_, side) => {
    const members = fighters.filter((fighter) => fighter.side === side);
    // A game's scores are given once for all who have the same.
    const told = [...groupBy(members, ({ id, facts }) => (scores ? facts : id)).values()].map(
      (group) =>
        group.map(({ id }) => fighterName(names, id)).join(', ') +
        (group[0].facts && ` (${group.length > 1 ? 'each ' : ''}${group[0].facts})`),
    );
    return members.length > 0 ? [`${sideName(names, side)}: ${told.join(scores ? '; ' : ', ')}.`] : [];
  });
  return list(sides, { bare: true });
}

const beside = (odds: string | undefined): Span[] => (odds ? [{ text: `  → ${odds}`, style: 'strong' }] : []);

function story(replay: CombatReplay, all: boolean): Block[] {
  const { events, names, chronicle, fight } = replay;
  const termWidth = String(events.at(-1)?.seq).length;
  const odds = hasOdds(replay) ? oddsBeside(replay, all) : undefined;
  const news = new Set(all ? events : theFight(events));
  const told = events.filter((event) => news.has(event) || odds?.has(event.seq));
  return byRound(
    chronicle ? underCampaignHeadings(replay) : withHeadings(told, fight ? undefined : names),
    (round) =>
      list(
        round.map(({ seq, text, rule }) => ({
          term: String(seq).padStart(termWidth),
          text: [text, ...ruleTag(rule, '  '), ...beside(odds?.get(seq))],
        })),
        { termWidth, unwrapped: true },
      ),
  );
}

const marks = (given: Marks, always: boolean): string[] =>
  Object.entries(given).map(([name, value]) => inWords(name) + (always || value !== 1 ? ` ${value}` : ''));

function stateOf({ status, post, conditions, counters }: FighterState, all: boolean): string {
  const shown = Object.entries(conditions).filter(([name]) => all || !isBookkeepingCondition(name));
  return [
    status,
    ...(post && (all || status === 'standing') ? [inWords(post)] : []),
    ...marks(Object.fromEntries(shown), false),
    ...(all ? marks(counters, true) : supplies(counters)),
  ].join(', ');
}

/** A game's fighters have a column for each score that it shows. */
function scoreTable({ state, names, scores = [] }: CombatReplay, all: boolean): Table {
  const shown = Object.keys(scores[0]?.now ?? {});
  const rows = state.fighters.map((fighter, index) => {
    const { start = {}, now = {} } = scores[index] ?? {};
    const others = Object.entries(fighter.counters).flatMap(([counter, value]) => {
      const name = scoreIn(counter) ?? counter;
      return all && !shown.includes(name) ? [[name, value] as const] : [];
    });
    return [
      fighterName(names, fighter.id),
      sideName(names, fighter.side),
      ...shown.map((name) => `${now[name]}${now[name] === start[name] ? '' : ` (from ${start[name]})`}`),
      stateOf({ ...fighter, counters: Object.fromEntries(others) }, all),
    ];
  });
  return table(rows, { header: ['Fighter', 'Side', ...shown, 'State'] });
}

function standings(replay: CombatReplay, all: boolean): Table {
  const { state, names, descriptions, scores } = replay;
  if (scores) return scoreTable(replay, all);
  const rows = state.fighters.map((fighter, index) => [
    fighterName(names, fighter.id),
    sideName(names, fighter.side),
    descriptions ? fighter.status : `${fighter.hp} of ${fighter.startingHp}`,
    descriptions ? (descriptions[index] ?? '') : stateOf(fighter, all),
  ]);
  return table(rows, {
    header: ['Fighter', 'Side', descriptions ? 'Status' : 'Hit points', 'State'],
    ...(!descriptions && { align: ['left', 'left', 'right'] }),
  });
}

const LINE = { tight: true, unwrapped: true };
const KEY = note(
  'Each line is one event: its seq number, what happened, and [the rule that caused it].',
  LINE,
);

function combatBlocks(replay: CombatReplay, all: boolean): Blocks {
  const { state, events, fight } = replay;
  const odds = hasOdds(replay);
  const caption =
    state.outcome === null
      ? `After event ${events.at(-1)?.seq}, with the ${fight ? 'fight' : 'combat'} still going`
      : 'At the end';
  return [
    KEY,
    !all && [note('Add --all to see every die, modifier and counter too.', LINE), lineUp(replay)],
    odds && { ...section('The odds as it went', curve(replay)), only: 'report' },
    section('Blow by blow', story(replay, all)),
    section('How they stand', { ...standings(replay, all), caption }),
    odds && oddsBlocks(replay),
  ];
}

function campaignBlocks(replay: CombatReplay, all: boolean): Blocks {
  const fighting = fightInHand(replay);
  return [
    all
      ? [KEY, section('Event by event', story(replay, all))]
      : [CHRONICLE_KEY, section('Chronicle', chronicleBlocks(replay))],
    section('How they stand', [
      fighting && { ...standings(fighting, all), caption: 'In the fight' },
      ledgerBlocks(replay),
    ]),
  ];
}

export function replayDocument(replay: CombatReplay, { all = false }: ReplayView = {}): Document {
  const { name, game, combat, seed, chronicle, fight } = replay;
  const part = fight ? `, fight ${fight.number}` : '';
  const title = `${name}${game === undefined ? '' : ` (${game})`}: ${(chronicle ?? fight) ? 'campaign' : 'combat'} ${combat}${part}, seed ${seed}`;
  return {
    title,
    blocks: blocksOf(
      paragraph(title, { ...LINE, only: 'terminal' }),
      unreadBlocks(replay),
      fight && paragraph(`${headingOfExpedition(replay, fight.expedition)}: ${fight.name}.`, LINE),
      chronicle ? campaignBlocks(replay, all) : combatBlocks(replay, all),
    ),
  };
}
