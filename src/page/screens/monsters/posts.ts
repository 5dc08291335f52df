import type { Path } from '../../../scenario/place.js';
import { type Draft, keyIn } from '../../state/draft.js';

/** Somewhere in a scenario that a monster can be put. */
export interface Post {
  readonly label: string;
  /** Of a list, as the text spells it. */
  readonly path: Path;
  /** That list holds groups of fighters, and the monster makes a new one. */
  readonly isNewGroup?: true;
}

/** The first is the party, if there is one. */
export function postsIn(draft: Draft): Post[] {
  const groups = (key: string, noun: string): Post[] =>
    draft.list([key]).map((group, at) => {
      const name = draft.get([key, at, 'name']);
      const label = typeof name === 'string' || typeof name === 'number' ? `${name}` : `${noun} ${at + 1}`;
      if (draft.get([key, at, 'table']) !== undefined)
        return {
          label: `${label}: a new row of its table`,
          path: draft.spelt([key, at, 'table']),
          isNewGroup: true,
        };
      return { label, path: [...draft.spelt([key, at]), keyIn(group, 'fighters', ['combatants', 'foes'])] };
    });
  const [key, label] =
    draft.get(['encounters']) === undefined ? ['sides', 'A new side'] : ['encounters', 'A new encounter'];
  return [
    ...groups('sides', 'Side'),
    ...groups('encounters', 'Encounter'),
    { label, path: draft.spelt([key]), isNewGroup: true },
  ];
}
