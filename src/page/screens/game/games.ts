import type { Listing } from '../../../analysis/rules/list-everything.js';
import { labelOf } from '../../ui/words.js';

/** A game that comes with Tiltyard. */
export interface Choice {
  readonly id: string;
  /** The key by which a scenario names it. */
  readonly key: 'game' | 'system';
  readonly name: string;
  readonly summary: string;
}

export const D20: Choice = {
  id: 'd20',
  key: 'system',
  name: 'Old-school d20',
  summary:
    'Armour class, hit points and saving throws, with a choice of rulesets, gear, spells and monsters.',
};

/** Some games have only their id for a name. */
export const nameOf = ({ id, name = id }: { readonly id: string; readonly name?: string }): string =>
  name === id ? labelOf(id) : name;

/** The games of a whole fight, and then the systems. One that is both is chosen as a system, as its example does. */
export function choicesIn({ games, systems }: Listing): {
  readonly games: Choice[];
  readonly systems: Choice[];
} {
  const presets = games.filter(({ id }) => !systems.some((system) => system.id === id));
  return {
    games: [
      D20,
      ...presets.map((game): Choice => ({
        id: game.id,
        key: 'game',
        name: nameOf(game),
        summary: game.summary ?? '',
      })),
    ],
    systems: systems.map(({ id, summary }) => ({ id, key: 'system', name: labelOf(id), summary })),
  };
}
