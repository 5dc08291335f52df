import { MOMENT_NAMES } from '../../language/moments.js';
import { PUBLIC_STAGES } from '../../systems/d20/procedure/hooks.js';
import {
  OPTIONAL_SLOTS,
  REQUIRED_SLOTS,
  type RuleFacts,
  type Slot,
} from '../../systems/d20/procedure/rule.js';
import type { StageName } from '../../systems/d20/procedure/stages.js';
import { CORE } from '../../events/event.js';
import { listed, show, Vocabulary } from '../../base/spelling.js';
import type { Catalogue } from '../../systems/catalogue.js';
import { systemsIn } from '../../systems/index.js';
import type { DeclaredSystem } from '../../systems/define-system.js';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

type Check = readonly [wanted: string, passes: (value: unknown) => boolean];

const SLOTS: readonly string[] = [...REQUIRED_SLOTS, ...OPTIONAL_SLOTS];
/** An action is a stage of its own. */
const MOMENTS_OF_PLUGINS: readonly string[] = MOMENT_NAMES.filter((moment) => moment !== 'action');
const FUNCTION: Check = [
  'a function that is not async',
  (value) => typeof value === 'function' && value.constructor.name === 'Function',
];
const TEXTS: Check = [
  'a list of strings',
  (value) => Array.isArray(value) && value.every((each) => typeof each === 'string'),
];
const SENTENCE: Check = [
  'a sentence that says what the rule does',
  (value) => typeof value === 'string' && value !== '',
];
const leftOutSince = (reason: string): Check => [`left out, since ${reason}`, (value) => value === false];
const ONLY_NAMED = leftOutSince("a plugin's rule is in force only when it is named");
const OPTIONS: Check = [
  'a map of options, such as { bonus: option.number(2, "What is added.") }',
  (value) =>
    isObject(value) &&
    Object.values(value).every(
      (each) => isObject(each) && isObject(each.accepts) && typeof each.summary === 'string',
    ),
];

const FACTS: Readonly<
  Record<
    | Exclude<
        keyof RuleFacts,
        'written' | 'embeds' | 'isFor' | 'watches' | 'onlyFor' | 'endsWithRound' | 'hitsByNeeded'
      >
    | 'on',
    Check
  >
> = {
  id: [
    'lower-case words joined by hyphens, such as "heavy-blows"',
    (value) => typeof value === 'string' && /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(value),
  ],
  summary: SENTENCE,
  readsWithTactic: SENTENCE,
  slot: [listed(SLOTS), (value) => typeof value === 'string' && SLOTS.includes(value)],
  basic: ONLY_NAMED,
  actsBySide: ONLY_NAMED,
  runsAmongAddOns: leftOutSince("a plugin's rule always runs among the add-ons"),
  rulings: TEXTS,
  needs: TEXTS,
  conflicts: TEXTS,
  changes: TEXTS,
  reads: TEXTS,
  options: OPTIONS,
  tactics: OPTIONS,
  settings: OPTIONS,
  traits: OPTIONS,
  concerns: FUNCTION,
  check: FUNCTION,
  on: [
    `a map from moments to functions that are not async. The moments are ${listed(MOMENTS_OF_PLUGINS, 'and')}`,
    (value) =>
      isObject(value) &&
      Object.entries(value).every(([key, each]) => MOMENTS_OF_PLUGINS.includes(key) && FUNCTION[1](each)),
  ],
};

const CHECKS = new Map([
  ...Object.entries(FACTS),
  ...PUBLIC_STAGES.map((stage) => [stage, FUNCTION] as const),
]);

/** The stages that the rule in a slot must handle, and that no other may. */
const SLOT_STAGES: readonly (readonly [Slot, StageName])[] = [
  ['attack', 'attackRoll'],
  ['initiative', 'initiative'],
  ['hit-points', 'hitPoints'],
  ['damage', 'damageDice'],
  ['death', 'death'],
];

const isTaken = (id: string, others: Catalogue): boolean =>
  id === CORE || others.has(id) || systemsIn(others).has(id);

/** All that is wrong with a rule that no compiler has seen, if it is to join these. */
export function ruleFaults(rule: unknown, others: Catalogue): string[] {
  if (!isObject(rule)) return [`A rule must be an object with an id and a summary, not ${show(rule)}.`];
  const faults: string[] = [];
  for (const key of new Set(['id', 'summary', ...Object.keys(rule)])) {
    const check = CHECKS.get(key);
    const leftOut = rule[key] === undefined && key !== 'id' && key !== 'summary';
    if (!check)
      faults.push(
        `there is no stage or key ${show(key)}. ${new Vocabulary([...CHECKS.keys()]).advice(key)}`.trimEnd(),
      );
    else if (!leftOut && !check[1](rule[key])) faults.push(`${key} must be ${check[0]}.`);
  }
  for (const [slot, stage] of SLOT_STAGES) {
    if (rule.slot === slot && !rule[stage])
      faults.push(`it fills the ${slot} slot, so it must handle ${stage}.`);
    if (rule.slot !== slot && rule[stage]) faults.push(`it handles ${stage}, so it needs slot: '${slot}'.`);
  }
  if (typeof rule.id === 'string' && isTaken(rule.id, others)) {
    faults.push('a built-in rule or another plugin rule has that id. Choose another.');
  }
  return faults.map((fault) => `${rule.id === undefined ? 'A rule' : `The rule ${show(rule.id)}`}: ${fault}`);
}

/** Whether `defineSystem` made it. */
export const isSystem = (value: unknown): value is DeclaredSystem => isObject(value) && 'compile' in value;

const SYSTEM_CHECKS = new Map<string, Check>([
  ...(['id', 'summary', 'rulings', 'options'] as const).map((key) => [key, FACTS[key]] as const),
  ['stats', OPTIONS],
  ['hitPoints', FUNCTION],
  ['round', FUNCTION],
]);

/** All that is wrong with a system that no compiler has seen. */
export function systemFaults(system: DeclaredSystem, others: Catalogue): string[] {
  const written: Record<string, unknown> = { ...system.written };
  const faults = [...new Set(['id', 'summary', 'round', ...Object.keys(written)])].flatMap((key) => {
    const check = SYSTEM_CHECKS.get(key);
    if (!check)
      return `there is no key ${show(key)}. ${new Vocabulary([...SYSTEM_CHECKS.keys()]).advice(key)}`.trimEnd();
    return check[1](written[key]) ? [] : `${key} must be ${check[0]}.`;
  });
  if (isTaken(system.id, others)) faults.push('a rule or another system has that id. Choose another.');
  const reserved = ['name', 'count', 'tactics', 'traits'].find(
    (key) => isObject(written.stats) && key in written.stats,
  );
  if (reserved) faults.push(`every fighter has ${reserved} already, so it cannot be one of the stats.`);
  return faults.map((fault) => `The system ${show(system.id)}: ${fault}`);
}
