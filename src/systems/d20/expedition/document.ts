import { GREY, sideColours, tintOf } from '../../../views/colours.js';
import { figuresTable, section, type Block } from '../../../views/document.js';
import {
  deathSentence,
  leavesHelpless,
  worstSentence,
  type ChanceFormat,
  type SideLosses,
} from '../../narration/losses.js';
import type { EncounterResults, ExpeditionResults } from './tally.js';

export function expeditionVerdict<Chance>(
  party: SideLosses<Chance>,
  results: ExpeditionResults<Chance>,
  format: ChanceFormat<Chance>,
): string {
  const { brief, value } = format;
  return [
    deathSentence(party, 'expedition', format),
    `${party.name} should finish ${brief(results.finished)} of expeditions, and turn back from ${brief(results.turnedBack)}.`,
    worstSentence(party, format),
    value(results.unresolved) > 0.00005 && `${brief(results.unresolved)} are still going at the round limit.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Each way that it can end, in the colour of the side that it favours. */
export function expeditionEnds<Chance>(
  sides: readonly { readonly name: string }[],
  { finished, turnedBack, defeated, unresolved }: ExpeditionResults<Chance>,
): { label: string; colour: string; chance: Chance }[] {
  const colourOf = sideColours(sides.map(({ name }) => name));
  return [
    { label: 'Finished', colour: colourOf(0), chance: finished },
    { label: 'Turned back', colour: tintOf(colourOf(0)), chance: turnedBack },
    { label: 'Defeated', colour: colourOf(1), chance: defeated },
    { label: 'Unresolved', colour: GREY, chance: unresolved },
  ];
}

export function encountersSection<Chance>(
  results: ExpeditionResults<Chance>,
  format: ChanceFormat<Chance>,
): Block {
  const columns: [string, Exclude<keyof EncounterResults<Chance>, 'name'>][] = [
    ['reached', 'reached'],
    ['first death', 'firstDeath'],
    ['turned back', 'turnedBack'],
    ['defeated', 'defeated'],
    ['all killed', 'totalKill'],
  ];
  if (leavesHelpless(results, format)) columns.push(['all dead or helpless', 'wipeOut']);
  return section(
    'Encounter by encounter',
    figuresTable(
      ['Encounter', ...columns.map(([label]) => label)],
      results.encounters.map((each) => [each.name, ...columns.map(([, key]) => format.brief(each[key]))]),
      { caption: 'Where it happens, out of all expeditions:' },
    ),
  );
}
