// In a game, a rule's `type`, `save`, `give` or `end` may name one of its options, which then holds a word.
import { onceEach } from '../base/remembering.js';
import { fold } from '../base/spelling.js';
import type { Amount } from './step.js';
import { partsOfRule, stepsOfRule, type WrittenRule } from './written-rule.js';

const WORD_KEYS = ['type', 'save', 'give', 'end'];

/** The name of the option that a word stands for, if it does. */
export const optionNamed = ({ options = {} }: WrittenRule, word: string | undefined): string | undefined =>
  Object.keys(options).find((name) => word !== undefined && fold(name) === fold(word));

export const wordOptionsOf = onceEach((rule: WrittenRule): readonly string[] => {
  const words = [
    ...stepsOfRule(rule).flatMap(({ type, save, give, end, until }) => [type, save, give, end, until?.save]),
    ...partsOfRule(rule).map(({ type }) => type),
  ];
  return [...new Set(words.flatMap((word) => optionNamed(rule, word) ?? []))];
});

/** The rule as it is for one who has these options. */
export function withWords(rule: WrittenRule, options: Readonly<Record<string, Amount>>): WrittenRule {
  if (wordOptionsOf(rule).length === 0) return rule;
  const spelt = (key: string, value: unknown): unknown => {
    const name = WORD_KEYS.includes(key) && typeof value === 'string' ? optionNamed(rule, value) : undefined;
    return name === undefined ? value : String(options[name]).toLowerCase();
  };
  return { ...(JSON.parse(JSON.stringify(rule, spelt)) as WrittenRule), options: rule.options };
}
