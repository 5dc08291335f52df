import { type Holder, isD20Sheet, settingsOf } from '../../../analysis/balance/knobs/fighter-knobs.js';
import { gearKnobs } from '../../../analysis/balance/knobs/gear-knobs.js';
import type { Knob } from '../../../analysis/balance/knobs/knob.js';
import { ruleKnobs } from '../../../analysis/balance/knobs/rule-knobs.js';
import { plainly } from '../../../analysis/balance/knobs/steps.js';
import type { Subject } from '../../../analysis/balance/subject.js';
import { Grid } from '../../../analysis/sweep/grid.js';
import { under } from '../../../analysis/sweep/written.js';
import { presentValue } from '../../../analysis/tune/usual-range.js';
import type { Options, OptionValues } from '../../../engine/option.js';
import type { ScenarioFile } from '../../../load/scenario-file.js';
import { declaredKeysOf } from '../../../scenario/systems/as-game.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';
import type { D20Scenario } from '../../../systems/d20/scenario.js';
import { REQUIRED_SLOTS, type Rule } from '../../../systems/d20/procedure/rule.js';
import type { FighterSheet } from '../../../systems/d20/procedure/sheet.js';
import { ARMOURS, SHIELDS, WEAPONS } from '../../../systems/d20/rules/gear.js';
import { GAME } from '../../../systems/game/scenario.js';
import { DEFAULT_SYSTEM, systemsIn } from '../../../systems/index.js';
import { labelOf } from '../../ui/words.js';
import { capitalised } from '../../../base/spelling.js';
import { keysInFull } from './key-words.js';
import { around, type Offer, ofOption, ON_OR_OFF, runOf } from './setting-values.js';

/** Something in a scenario that can be tuned or swept. */
export interface Setting extends Offer {
  readonly path: string;
  /** The heading that it is listed under, and its label there. */
  readonly group: string;
  readonly label: string;
  /** What a sentence calls it. */
  readonly name: string;
  /** Undefined if the scenario gives it no value of its own. */
  readonly now: unknown;
  /** The id of the rule that it switches on and off. */
  readonly switches?: string;
}

const GROUPS = {
  on: 'Rules in force',
  off: 'Rules not in force',
  gear: 'Gear and classes',
  field: 'The field',
};

const settingOf = (
  group: string,
  owner: string,
  what: string,
  path: string,
  now: unknown,
  offer: Offer,
): Setting => ({
  ...{
    group,
    label: capitalised(what),
    name: `${owner}${owner.endsWith('s') ? '’' : '’s'} ${what}`,
    path,
    now,
  },
  ...offer,
});

/** An entry is known by its name, and failing that by its side or its number. */
export function holderNames(holders: readonly Holder[]): string[] {
  const bare = holders.map(({ label, address }) =>
    capitalised(label.replace(` (${address?.join('.')})`, '')),
  );
  return bare.map((name, at) =>
    bare.indexOf(name) === bare.lastIndexOf(name)
      ? name
      : `${name} (${bare.slice(0, at + 1).filter((each) => each === name).length})`,
  );
}

const idsOf = (table: ReadonlyMap<string, unknown>): Offer => ({ values: [...table.keys()] });

function gearOf({ attacks, ac, weapon, armour, shield }: FighterSheet): [string, unknown, Offer][] {
  const isArmed = attacks.length === 0;
  const all: ([string, unknown, Offer] | false)[] = [
    isArmed && ['weapon', weapon.id, idsOf(WEAPONS)],
    ac === undefined && ['armour', armour.id, idsOf(ARMOURS)],
    isArmed && ['shield', shield?.id ?? 'none', { values: [...new Set(['none', ...SHIELDS.keys()])] }],
  ];
  return all.filter((each) => each !== false);
}

function ofHolder({ game, catalogue }: Subject, holder: Holder, who: string): Setting[] {
  const { address = [], members, written } = holder;
  const [sheet] = members;
  const at = (keys: readonly string[], what: string, now: unknown, offer: Offer): Setting =>
    settingOf(who, who, what, [...address, ...keys].join('.'), now, offer);
  const d20 = !game && sheet && isD20Sheet(sheet) ? sheet : undefined;
  const hitDice = d20?.hd?.dice ?? d20?.level ?? 1;
  const own = settingsOf(holder, game, catalogue).flatMap((setting) => {
    const { keys, value, as, spelt, name = keys.join(' '), isAmount, min, max } = setting;
    // The others would need the whole of their key written out.
    if (as && d20?.attacks.length !== 1) return [];
    const offer =
      isAmount && typeof value !== 'number'
        ? runOf(1, 12 * Math.ceil(hitDice))
        : value === undefined && min !== undefined && max !== undefined
          ? runOf(min, max)
          : around(value, setting);
    return at(keys, keysInFull(name), value === undefined ? value : (spelt?.(value) ?? value), offer);
  });
  const count = plainly(under(written, 'count', 1, game?.dialect)) ?? members.length;
  return [
    at(['count'], 'number', count, around(members.length, { isAmount: true })),
    ...own,
    ...(d20 ? gearOf(d20) : []).map(([key, now, offer]) => at([key], key, now, offer)),
  ];
}

function ofRule([id = '', ...inside]: readonly string[], now: unknown, offer: Offer): Setting {
  const path = ['rules', id, ...inside].join('.');
  const label = inside.length > 0 ? `${labelOf(id)}: ${keysInFull(...inside)}` : capitalised(keysInFull(id));
  return { group: GROUPS.on, label, name: `“${label}”`, path, now, ...offer };
}

const ofSwitch = (id: string, isOn: boolean): Setting => ({
  ...ofRule([id], isOn, ON_OR_OFF),
  group: isOn ? GROUPS.on : GROUPS.off,
  switches: id,
});

const ofOptions = (id: string, options: Options = {}, values: OptionValues = {}): Setting[] =>
  Object.entries(options).map(([name, { accepts }]) =>
    ofRule([id, name], values[name], ofOption(accepts, values[name])),
  );

const offerOf = ({ from, steps }: Knob): Offer => {
  const values = [
    ...steps.map(({ to, at = 0 }) => ({ to, at })),
    ...(from === null ? [] : [{ to: from, at: 0 }]),
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ to }) => to);
  const isRun = values.every((each, at) => each === Number(values[0]) + at);
  return typeof from === 'boolean' ? ON_OR_OFF : { values, ...(isRun && { step: 1 }) };
};

function ofRules(subject: Subject): Setting[] {
  const { scenario, catalogue, game } = subject;
  const { rules } = scenario;
  // A basic rule is always in force, and most of them touch few fights.
  const matters = ({ basic = false, concerns }: Rule): boolean =>
    concerns
      ? (scenario as D20Scenario).fighters.some((sheet) => concerns(sheet, scenario as D20Scenario))
      : !basic;
  const builtIn = scenario.system === DEFAULT_SYSTEM ? [...catalogue.values()].filter(matters) : [];
  const worded = (game?.draft.options ?? []).flatMap(({ name, words }) => {
    const now = Object.keys(words ?? {}).find((word) => words?.[word] === rules[GAME]?.[name]);
    return words ? ofRule([name], now, { values: Object.keys(words) }) : [];
  });
  const all = [
    ...builtIn.flatMap(({ id, slot, options }) => [
      ...(id in rules && REQUIRED_SLOTS.some((each) => each === slot) ? [] : [ofSwitch(id, id in rules)]),
      ...(id in rules ? ofOptions(id, options, rules[id]) : []),
    ]),
    ...ofOptions(scenario.system, declaredBy(subject)?.options, rules[scenario.system]),
    ...worded,
    ...ruleKnobs(subject).map((knob) =>
      knob.isSwitch
        ? ofSwitch(knob.address[1] ?? '', knob.from === true)
        : ofRule(knob.address.slice(1), knob.from, offerOf(knob)),
    ),
  ];
  return all.sort((a, b) => a.group.localeCompare(b.group) || a.label.localeCompare(b.label));
}

function declaredBy({ catalogue, scenario }: Subject): ReturnType<typeof declaredKeysOf> {
  const system = systemsIn(catalogue).get(scenario.system);
  return system && declaredKeysOf(system);
}

const ofGear = ({ file, holders, catalogue }: Subject): Setting[] =>
  gearKnobs(file.source.value, holders, catalogue, false)
    .filter(({ from }) => from !== null)
    .map((knob) => {
      const [, id = '', key = ''] = knob.address;
      const label = `${labelOf(id)}: ${keysInFull(key)}`;
      return {
        ...settingOf(GROUPS.gear, labelOf(id), keysInFull(key), knob.path, knob.from, offerOf(knob)),
        label,
      };
    });

function ofFields(subject: Subject): Setting[] {
  const { file, scenario } = subject;
  const keys = (path: string): [string, (now: unknown) => Offer][] =>
    scenario.system === DEFAULT_SYSTEM
      ? [
          [`${path}.distance`, () => runOf(0, 120)],
          [`${path}.frontage`, () => runOf(1, 6)],
          [`${path}.surprise`, () => ({ values: ['roll', ...scenario.sides.map(({ name }) => name)] })],
        ]
      : Object.entries(declaredBy(subject)?.field ?? {}).map(([key, option]) => [
          `${path}.${key}`,
          (now) => ofOption(option.accepts, now ?? option.default),
        ]);
  const encounters = under(file.source.value, 'encounters', 0);
  const places = (Array.isArray(encounters) && !isCampaign(scenario) ? encounters : []).map(
    (_, at) => [`encounters.${at}.field`, scenario.encounters?.[at]?.name ?? `Encounter ${at + 1}`] as const,
  );
  return (places.length > 0 ? places : [['field', GROUPS.field] as const]).flatMap(([field, owner]) =>
    keys(field).map(([path, offer]) => {
      const now = presentValue(file, path, scenario);
      const what = keysInFull(path.slice(field.length + 1));
      const isOnly = places.length === 0;
      const setting = settingOf(GROUPS.field, owner, what, path, now, offer(now));
      return isOnly ? { ...setting, name: `the ${what}` } : { ...setting, label: `${owner}: ${what}` };
    }),
  );
}

const sum = (now: unknown, usual: number): Offer => runOf(0, 2 * (Number(now) || usual));

const CAMPAIGN: Readonly<Record<string, readonly [string, (now: unknown) => Offer]>> = {
  expeditions: ['number of expeditions', (now) => around(now, { isAmount: true })],
  purse: ['starting purse', (now) => sum(now, 500)],
  income: ['income', (now) => sum(now, 500)],
  treasure: ['usual treasure', (now) => sum(now, 500)],
  downtime: ['days of downtime', () => runOf(0, 14)],
  maxLevel: ['highest level', () => runOf(1, 14)],
  replace: ['replacing of the lost', () => ON_OR_OFF],
  'reroll-hit-dice': ['rerolling of hit dice', () => ON_OR_OFF],
  'dear-armour': ['dear armour', () => ON_OR_OFF],
  'debt.principal': ['starting debt', (now) => sum(now, 500)],
  'debt.interest': ['interest', () => ({ values: ['0%', '0.25%', '0.5%', '1%', '2%', '5%', '10%'] })],
  'debt.limit': ['limit of debt', (now) => sum(now, 5000)],
};

function ofCampaign({ file, scenario }: Subject): Setting[] {
  if (!isCampaign(scenario)) return [];
  const hasDebt = presentValue(file, 'campaign.debt', scenario) !== undefined;
  return Object.entries(CAMPAIGN)
    .filter(([key]) => hasDebt || !key.startsWith('debt.'))
    .map(([key, [what, offer]]) => {
      const [group, path] = ['The campaign', `campaign.${key}`];
      const now =
        key === 'expeditions' ? scenario.campaign.expeditions : plainly(presentValue(file, path, scenario));
      return { group, label: capitalised(what), name: `the ${what}`, path, now, ...offer(now) };
    });
}

/** Tells whether the scenario is sound with this setting at a value. */
export function accepting(file: ScenarioFile, path: string): (value: unknown) => boolean {
  const grid = new Grid(file, [{ path, values: [] }]);
  return (value) => grid.accepts([value]);
}

/** In the order of the menu. The scenario may yet refuse some of the values. It throws a `Stop` if it has no sound fight. */
export function settingsIn(subject: Subject): Setting[] {
  const { file, holders } = subject;
  const names = holderNames(holders);
  const isOpen = ({ path, values, now }: Setting): boolean =>
    values.filter((value) => value !== now).some(accepting(file, path));
  const all = [
    ...holders
      .flatMap((holder, at) => ofHolder(subject, holder, names[at] ?? ''))
      // Some systems have room for only one on a side.
      .filter((setting) => !declaredBy(subject) || !setting.path.endsWith('.count') || isOpen(setting)),
    ...[...ofCampaign(subject), ...ofFields(subject)].filter(isOpen),
    ...ofGear(subject),
    ...ofRules(subject),
  ].filter(({ values }) => values.length > 1);
  return all.filter(({ path }, at) => all.findIndex((other) => other.path === path) === at);
}
