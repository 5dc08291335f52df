// How the rule language is read in a game.
import * as z from 'zod';
import { fold, listed, Vocabulary } from '../../base/spelling.js';
import { UNRAISED } from '../../language/game.js';
import { MOMENT_NAMES } from '../../language/moments.js';
import type { Amount } from '../../language/step.js';
import type { Part } from '../../language/written-rule.js';
import { either, type Field, refined } from '../fields/field.js';
import { switches } from '../fields/mapping.js';
import { asText, identifier } from '../fields/scalars.js';
import { filled } from '../language/any-of.js';
import { adviceOnStep, armourClass, EFFECT_SYNONYMS } from '../language/effects-field.js';
import { located } from '../language/located.js';
import { flagOrAmount, MOMENT_SYNONYMS, partFieldOf, type ReadPart } from '../language/part-field.js';
import { mindingCommas } from '../language/slips.js';
import { formulaName, stepsFieldOf } from '../language/steps-field.js';
import { testsField } from './tests-field.js';

export const gameSteps = stepsFieldOf({
  id: 'gameSteps',
  save: formulaName,
  attacks: ['target', 'foe', 'all'],
  lacks: {
    keys: ['drain', 'provoke', 'move', 'check', 'advantage', 'passOn', 'failOn'],
    advice: 'It belongs to the d20 system. In a game, write it with "if", "add" and the game\'s own scores.',
  },
});

export const BUILT_IN_MOMENTS = new Vocabulary<string>(
  [...new Set([...MOMENT_NAMES, ...UNRAISED])],
  MOMENT_SYNONYMS,
);

/** A built-in moment in its usual spelling, or any other word. */
export const momentField: Field<string> = {
  schema: z.union([z.enum(BUILT_IN_MOMENTS.words), identifier.schema]),
  read: (value, place) => BUILT_IN_MOMENTS.find(asText(value) ?? '') ?? identifier.read(value, place),
};

/** Other keys for a modifier, its stem first: one called `damageBonus` also answers to `damage`. */
export function spellingsOf(modifier: string): string[] {
  const stem = modifier.replace(/[-_]?bonus$/i, '');
  const usual = Object.entries(EFFECT_SYNONYMS).find(([effect]) => fold(effect) === fold(stem));
  return [stem, ...(usual?.[1] ?? [])];
}

/** What `then` takes: the game's modifiers. */
function changesField(modifiers: readonly string[]): Field<Pick<Part, 'modifiers'>> {
  const isArmourClass = (value: unknown): boolean => /better|worse/i.test(asText(value) ?? '');
  const fieldFor = (name: string): Field<Amount> =>
    fold(name) === 'acbonus' ? either(isArmourClass, armourClass, flagOrAmount) : flagOrAmount;
  const synonyms = modifiers.map((name): [string, string[]] => [name, spellingsOf(name)]);
  const known = modifiers.length > 0 ? `It has ${listed(modifiers, 'and')}.` : 'It has none.';
  const stated = switches(Object.fromEntries(modifiers.map((name) => [name, fieldFor(name)])), {
    noun: 'modifier of this game',
    synonyms: Object.fromEntries(synonyms),
    misplaced: (key) =>
      adviceOnStep(key) ??
      (new Vocabulary(modifiers).near(key)
        ? undefined
        : `${known} A game lists under "modifiers" those that its formulas read.`),
  });
  return refined({ ...filled(mindingCommas(stated), '{ toHit: 2 }'), schema: z.unknown() }, (checked) => ({
    modifiers: located(Object.entries(checked.values as Record<string, Amount>), checked),
  }));
}

export const gamePart = (modifiers: readonly string[]): Field<ReadPart> =>
  partFieldOf({
    situations: testsField,
    steps: gameSteps,
    moment: momentField,
    changes: changesField(modifiers),
    lacks: {
      keys: ['chargesGiver', 'level', 'range', 'lasts'],
      advice:
        'It belongs to the d20 system. A game has no battlefield or spell slots, but an action can have a "cost".',
    },
  });
