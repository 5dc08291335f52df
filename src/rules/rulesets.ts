import type { OptionValues } from '../engine/option.js';

/** Rules by id: `true` for one with its default options, `false` to take an inherited one out. */
export type RuleChoices = Readonly<Record<string, boolean | OptionValues>>;

export interface Ruleset {
  readonly id: string;
  readonly summary: string;
  readonly extends?: string;
  readonly rules: RuleChoices;
}

const on = (...ids: string[]): RuleChoices => Object.fromEntries(ids.map((id) => [id, true]));

export const DEFAULT_RULESET = 'soak';

export const RULESETS: readonly Ruleset[] = [
  {
    id: 'soak',
    summary: 'Six hit points, a d6 for every weapon, and shields that soak damage.',
    rules: on(
      'target-20',
      'individual-d6',
      'six-hit-points',
      'flat-d6',
      'shield-soak',
      'exploding-criticals',
      'death-at-zero',
      'two-handed-best-of-two',
      'strength-to-hit',
    ),
  },
];
