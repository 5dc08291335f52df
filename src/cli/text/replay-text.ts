import { encounterName, fighterName, inWords, sideName } from '../../analysis/narration/words.js';
import type { CombatReplay } from '../../analysis/replay-combat.js';
import { CORE } from '../../events/event.js';
import type { Marks } from '../../reducers/state.js';
import { table } from './table.js';

function story({ events, names }: CombatReplay): string[] {
  const width = String(events.length - 1).length;
  let encounter = 0;
  return events.flatMap(({ seq, round, rule, text, type, value }, index) => {
    const line = `  ${String(seq).padStart(width)}  ${text}${rule === CORE ? '' : `  [${rule}]`}`;
    if (type === 'encounter-started') {
      encounter = value;
      return ['', `Before ${encounterName(names, encounter)}`, line];
    }
    if (round === events[index - 1]?.round) return [line];
    const where = names.encounters ? ` (${encounterName(names, encounter)})` : '';
    return ['', `${round === 0 ? 'Before the fight' : `Round ${round}`}${where}`, line];
  });
}

const marks = (given: Marks, always: boolean): string[] =>
  Object.entries(given).map(([name, value]) => inWords(name) + (always || value !== 1 ? ` ${value}` : ''));

function standings({ state, names, descriptions }: CombatReplay): string[] {
  if (descriptions) {
    return table(
      state.fighters.map(({ id, side, status }, index) => [
        fighterName(names, id),
        sideName(names, side),
        status,
        descriptions[index] ?? '',
      ]),
      { header: ['Fighter', 'Side', 'Status', 'State'] },
    );
  }
  const rows = state.fighters.map((fighter) => [
    fighterName(names, fighter.id),
    sideName(names, fighter.side),
    `${fighter.hp} of ${fighter.startingHp}`,
    [
      fighter.status,
      ...(fighter.post ? [inWords(fighter.post)] : []),
      ...marks(fighter.conditions, false),
      ...marks(fighter.counters, true),
    ].join(', '),
  ]);
  return table(rows, {
    header: ['Fighter', 'Side', 'Hit points', 'State'],
    align: ['left', 'left', 'right'],
  });
}

export function replayText(replay: CombatReplay): string[] {
  const { name, combat, seed, state, events } = replay;
  return [
    `${name}: combat ${combat}, seed ${seed}`,
    'Each line is one event: its seq number, what happened, and [the rule that caused it].',
    ...story(replay),
    '',
    state.outcome === null ? `After event ${events.length - 1}, with the combat still going` : 'At the end',
    ...standings(replay),
  ];
}
