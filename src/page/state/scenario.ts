import { computed } from '@preact/signals';
import { DEFAULT_COMBATS, DEFAULT_SEED } from '../../batch/run-options.js';
import { Draft } from './draft.js';
import { kept } from './kept.js';

const FIRST = `name: Four adventurers meet an ogre and its goblins
ruleset: bx
sides:
  - name: Party
    fighters:
      - { name: Brand, level: 2, armour: mail, weapon: sword, shield: shield }
      - { name: Oda, class: cleric, level: 2, armour: mail, weapon: mace, shield: shield }
      - { name: Wren, class: thief, level: 2, armour: leather, weapon: short-sword }
      - { name: Ysolde, class: magic-user, level: 2, weapon: dagger, spells: [magic-missile] }
  - name: Monsters
    fighters:
      - { like: ogre }
      - { like: goblin, count: 3 }
`;

/** The scenario on the bench. */
export const draft = new Draft(kept('scenario', FIRST));

export const combats = kept('combats', DEFAULT_COMBATS);
export const seed = kept('seed', DEFAULT_SEED);

export const scenarioName = computed(() => {
  const name = draft.get(['name']);
  return typeof name === 'string' && name.trim() !== '' ? name : 'An unnamed fight';
});
