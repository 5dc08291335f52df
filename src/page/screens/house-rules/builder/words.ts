import { labelOf } from '../../../ui/words.js';

/** The keys and words of the language that would not read well as they are. */
const LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ ac: 'Armour class', acBonus: 'Armour class', hp: 'Hit points', dc: 'Number to meet' },
    ...{ skipsTurn: 'Loses the turn', chargesGiver: 'Must charge the giver' },
  }),
);

export const wordFor = (id: string): string => LABELS.get(id) ?? labelOf(id);

const KEY_LABELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{
      give: 'Give a condition',
      end: 'End a condition',
      out: 'Put out of the fight',
      drain: 'Drain levels',
    },
    ...{ attack: 'Attack again', add: 'Add to a number', set: 'Set a number', provoke: 'Give a free blow' },
    ...{ roll: 'Roll on a table', check: 'Ability check', say: 'Say in the replay', if: 'Only if' },
    ...{
      for: 'For turns',
      until: 'Until they save',
      fail: 'On a failure',
      pass: 'On a pass',
      else: 'Otherwise',
    },
    ...{ natural: 'Natural roll', type: 'Type of damage', who: 'Whom', most: 'At most', by: 'Caused by' },
    ...{ as: 'It changes', range: 'Range in feet', summary: 'Your own description' },
  }),
);

export const labelFor = (key: string): string => KEY_LABELS.get(key) ?? wordFor(key);
