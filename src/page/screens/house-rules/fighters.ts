import { fold } from '../../../base/spelling.js';
import { cardKey } from '../../forms/card-key.js';
import { cards } from '../../forms/current-form.js';
import { itemsOf, lasting, reshaped, type Spot, within } from '../../forms/spot.js';
import { textOf } from '../../forms/wording.js';
import { labelOf } from '../../ui/words.js';
import { isList, isMapping } from '../../state/plain-data.js';
import { keysIn, under } from './spots.js';

export interface Band {
  readonly name: string;
  /** Each as a map of keys, even if it is written as a name or a stat block. */
  readonly fighters: readonly { readonly name: string; readonly spot: Spot }[];
}

const textAt = (holder: Spot, key: string): string | undefined =>
  textOf(within(holder, key).value) || undefined;

/** One who is written as a name or a stat block is left out until the reader has said which. */
function fighterOf(entry: Spot, at: number): Band['fighters'] {
  const card = cards.value.get(cardKey(entry.value));
  if (!card && !isMapping(entry.value)) return [];
  const spot = lasting(reshaped(entry, (value) => (isMapping(value) ? value : card?.inFull)));
  const [like, count = '1'] = [textAt(spot, 'like'), textAt(spot, 'count')];
  const name = textAt(spot, 'name') ?? (like && labelOf(like)) ?? card?.name ?? `Fighter ${at + 1}`;
  return [{ name: count === '1' ? name : `${name} ×${count}`, spot }];
}

/** Everyone that a scenario lists: on its sides, in its encounters, and in their tables. */
export function bandsOf(scenario: Spot, sides: readonly string[]): Band[] {
  const listed = (holder: Spot): Spot[] => (isList(holder.value) ? itemsOf(holder) : []);
  const bandsIn = (holder: Spot, usual: string): Band[] => {
    const name = textAt(holder, 'name') ?? usual;
    const fighters = listed(within(holder, 'fighters')).flatMap(fighterOf);
    const rows = listed(under(holder, 'table')).flatMap((row, at) => bandsIn(row, `${name}, row ${at + 1}`));
    return [...(fighters.length > 0 ? [{ name, fighters }] : []), ...rows];
  };
  return [
    ...listed(within(scenario, 'sides')).flatMap((side, at) => bandsIn(side, sides[at] ?? '')),
    ...listed(under(scenario, 'encounters')).flatMap((each, at) => bandsIn(each, `Encounter ${at + 1}`)),
  ];
}

/** In a game a score is a key of the fighter's. In d20 it may be, but goes more safely under `scores`. */
export const scoreOf = (fighter: Spot, name: string, isGame: boolean): Spot =>
  isGame || keysIn(fighter).some((key) => fold(key) === fold(name))
    ? under(fighter, name)
    : under(under(fighter, 'scores'), name);
