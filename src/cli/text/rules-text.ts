import type { OptionListing, RuleListing, RulesetListing, RulesListing } from '../../analysis/list-rules.js';
import type { OptionValue } from '../../engine/option.js';
import { listed } from '../../scenario/spelling.js';
import { programName } from '../shell-word.js';
import { count } from './numbers.js';
import { wrap } from './wrap.js';

/** A value as a scenario file would give it. */
function written(value: OptionValue | undefined): string {
  if (typeof value !== 'object') return String(value);
  const entries = Object.entries(value).map(([key, each]) => `${key}: ${written(each)}`);
  return `{ ${entries.join(', ')} }`;
}

function takes({ words = [], flag, number, die, dice }: OptionListing['accepts']): string {
  return listed([
    ...words,
    ...(flag ? ['true', 'false'] : []),
    ...(number ? [`a whole number from ${count(number.min)} to ${count(number.max)}`] : []),
    ...(die ? ['a die such as d8'] : []),
    ...(dice ? ['dice such as 1d6+1'] : []),
  ]);
}

function optionLines(options: Readonly<Record<string, OptionListing>>, indent: string): string[] {
  return Object.entries(options).flatMap(([name, { summary, accepts, default: fallback }]) => {
    const lead = `${indent}${name}: `;
    if (accepts.rows) return [...wrap(summary, lead), ...optionLines(accepts.rows, `${indent}  `)];
    const isDie = accepts.die && typeof fallback === 'number';
    const usual = fallback === null ? '' : ` Default: ${isDie ? 'd' : ''}${written(fallback)}.`;
    return wrap(`${summary} Takes ${takes(accepts)}.${usual}`, lead);
  });
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', title, ...lines] : [];

const idList = (ids: readonly string[]): string[] => (ids.length > 0 ? wrap(ids.join(', '), '  ') : []);

function explainRule(rule: RuleListing): string[] {
  const place = rule.slot === 'add-on' ? 'an add-on' : `fills the ${rule.slot} slot`;
  return [
    `Rule ${rule.id} (${place})`,
    ...wrap(rule.summary, '  '),
    ...(rule.basic ? ['  It is basic: in force under every ruleset, unless switched off or displaced.'] : []),
    ...section(
      'Rulings',
      rule.rulings.flatMap((ruling) => wrap(ruling, '  - ')),
    ),
    ...section('Options', optionLines(rule.options, '  ')),
    ...section("Under a fighter's tactics", optionLines(rule.tactics, '  ')),
    ...section("Under a fighter's traits", optionLines(rule.traits, '  ')),
    ...section('On a fighter', optionLines(rule.settings, '  ')),
    ...section('Needs', idList(rule.needs)),
    ...section('Conflicts with', idList(rule.conflicts)),
    ...section('In the rulesets', idList(rule.rulesets)),
  ];
}

function summaries(entries: readonly { id: string; summary: string }[], width: number): string[] {
  return entries.flatMap(({ id, summary }) => wrap(summary, `  ${id.padEnd(width)}  `));
}

function bySlot(rules: readonly RuleListing[], options: RulesetListing['options'] = {}): string[] {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const marked = ({ id, summary, basic }: RuleListing): { id: string; summary: string } => ({
    id,
    summary: `${basic ? '(basic) ' : ''}${summary}${id in options ? ` With ${written(options[id] as OptionValue)}.` : ''}`,
  });
  return [...new Set(rules.map(({ slot }) => slot))].flatMap((slot) =>
    section(
      slot === 'add-on' ? 'Add-ons' : `Slot: ${slot}`,
      summaries(rules.filter((rule) => rule.slot === slot).map(marked), width),
    ),
  );
}

const footer = (): string[] => [
  '',
  'A slot holds one rule, and add-ons combine freely. A (basic) rule is in force under every ruleset.',
  `For a rule's options and rulings, or a ruleset's rules: ${programName()} rules ID`,
];

export function rulesText({ id, rules, rulesets }: RulesListing): string[] {
  if (id === null) {
    const entries = rulesets.map((each) => ({
      ...each,
      summary: (each.default ? '(default) ' : '') + each.summary,
    }));
    const width = Math.max(...rulesets.map((each) => each.id.length));
    return ['Rulesets', ...summaries(entries, width), ...bySlot(rules), ...footer()];
  }
  // One id can name both a rule and a ruleset.
  const parts = [
    ...rules.filter((rule) => rule.id === id).map(explainRule),
    ...rulesets.map((ruleset) => [
      `Ruleset ${ruleset.id}${ruleset.default ? ' (the default)' : ''}`,
      ...wrap(ruleset.summary, '  '),
      ...bySlot(rules, ruleset.options),
      ...footer(),
    ]),
  ];
  return parts.flatMap((part, index) => (index === 0 ? part : ['', ...part]));
}
