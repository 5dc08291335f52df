import { fold } from '../../../base/spelling.js';
import type { Member, Scenario } from '../../../engine/scenario.js';
import { DAMAGE, HP } from '../../../language/game.js';
import { isMapValue } from '../../../scenario/fields/field.js';
import { declaredKeysOf } from '../../../scenario/systems/as-game.js';
import type { Catalogue } from '../../../systems/catalogue.js';
import type { FighterSheet } from '../../../systems/d20/procedure/sheet.js';
import type { SystemSheet } from '../../../systems/declared.js';
import { amountOf, type GameScenario, type GameSheet } from '../../../systems/game/scenario.js';
import { vitalOf } from '../../../systems/game/vital.js';
import { systemsIn } from '../../../systems/index.js';
import type { System } from '../../../systems/system.js';
import { createSimulator } from '../../../systems/simulator.js';
import { fighterAt } from '../../../reducers/selectors.js';
import type { WrittenGame } from '../../sweep/written-game.js';
import { under } from '../../sweep/written.js';
import { dieKeysOf } from './die-keys.js';
import { plainKnob, type Knob } from './knob.js';
import { plainly, stepsAround, type Scale } from './steps.js';

/** One entry of a side, an encounter or a roster. */
export interface Holder {
  readonly label: string;
  /** How its knobs' paths begin. */
  readonly path: string;
  /** Other paths to it, and its side's name. */
  readonly aliases: readonly string[];
  /** Undefined for a kit that is crossed from lists, and so is written nowhere. */
  readonly address: readonly string[] | undefined;
  readonly written: unknown;
  /** A scenario that it is in, and its fighters there. */
  readonly scenario: Scenario;
  readonly members: readonly Member[];
}

export interface Setting extends Scale {
  readonly keys: readonly string[];
  readonly value: unknown;
  /** What is written at `keys` for a value, if not the value itself. */
  readonly as?: (to: unknown) => unknown;
  /** A value as people write it, if not bare: 2 hit dice may be `2+1`. */
  readonly spelt?: (value: unknown) => unknown;
  readonly name?: string;
}

/** A game's fighter may have dozens of keys, of which the first few matter most. */
const MOST_KEYS = 6;
const TRIAL_COMBATS = 8;

/** The hit points that the rules give, unless they roll them. */
function fixedHitPoints({ scenario }: Holder, { id }: Member, catalogue: Catalogue): number | undefined {
  const simulate = createSimulator({ ...scenario, maxRounds: 1 }, catalogue, 0);
  const seen = Array.from(
    { length: TRIAL_COMBATS },
    (_, combat) => fighterAt(simulate(combat), id).startingHp,
  );
  return new Set(seen).size === 1 && seen[0] ? seen[0] : undefined;
}

function d20Settings(holder: Holder, sheet: FighterSheet, catalogue: Catalogue): Setting[] {
  const { hd, attacks, attackDetails } = sheet;
  const stated = (key: string): unknown => plainly(under(holder.written, key));
  const hp = plainly(sheet.hp) ?? (hd ? undefined : fixedHitPoints(holder, sheet, catalogue));
  const listed = stated('attacks');
  const attack = (value: string, index: number): Setting[] => {
    const name = attacks.length > 1 ? `attack ${index + 1}` : 'attack';
    if (Array.isArray(listed) && listed.length === attacks.length)
      return [
        { keys: ['attacks', String(index), ...(isMapValue(listed[index]) ? [DAMAGE] : [])], value, name },
      ];
    // An inherited list can be written out only if it holds nothing but dice.
    return attackDetails
      ? []
      : [{ keys: ['attacks'], value, name, as: (to) => attacks.with(index, String(to)) }];
  };
  const hitDice = (to: unknown): unknown =>
    hd?.plus ? `${String(to)}${hd.plus > 0 ? '+' : ''}${hd.plus}` : to;
  return [
    { keys: [HP], value: hp, isAmount: true },
    hd
      ? { keys: ['hd'], value: hd.dice < 1 ? undefined : hd.dice, min: 1, weight: 2, spelt: hitDice }
      : { keys: ['level'], value: sheet.level, min: 1, weight: 2 },
    stated('aac') === undefined ? { keys: ['ac'], value: sheet.ac } : { keys: ['aac'], value: stated('aac') },
    ...attacks.flatMap(attack),
    ...['str', 'dex', 'con'].map((key) => ({ keys: [key], value: stated(key), min: 3, max: 18 })),
    { keys: ['morale'], value: sheet.morale, min: 2, max: 12 },
  ];
}

function gameSettings(
  { written, scenario }: Holder,
  sheet: GameSheet,
  { draft, dialect }: WrittenGame,
  mostKeys: number,
): Setting[] {
  const isDie = dieKeysOf(scenario);
  const vital = vitalOf((scenario as GameScenario).game);
  const isWritten = (key: string): boolean => under(written, key, 1, dialect) !== undefined;
  const ranked = [...draft.scores, ...draft.formulas].flatMap((key) => {
    const { name, min = -Infinity, max = Infinity } = key;
    const isUnused = name === DAMAGE && sheet.attacks?.every(({ values }) => DAMAGE in values);
    if (key.hidden || key.isFlag || key.words || max - min <= 1 || isUnused) return [];
    const value = plainly(amountOf(sheet, key));
    const isAmount = name === HP || (name === vital?.name && vital.countsDown);
    const rank = [
      isAmount || name === DAMAGE,
      isWritten(name),
      name in sheet.values,
      !!key.better,
      typeof value === 'string',
    ].indexOf(true);
    // Only where the game lets it is a number taken below nothing.
    const least = key.min ?? (isAmount ? 1 : Number(value) > 0 ? 0 : undefined);
    const setting = { keys: [name], value, min: least, max, isAmount, isDie: isDie(name) };
    const isLeftOut = (rank < 0 && mostKeys < Infinity) || stepsAround(value, setting).length === 0;
    return isLeftOut ? [] : [{ rank: rank < 0 ? Number.MAX_SAFE_INTEGER : rank, setting }];
  });
  const listed = under(written, 'attacks', 1, dialect);
  const attacks = Array.isArray(listed) && listed.length === sheet.attacks?.length ? sheet.attacks : [];
  return [
    ...ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, mostKeys)
      .map(({ setting }) => setting),
    ...attacks.map(({ name, values }, index) => ({
      keys: ['attacks', String(index), DAMAGE],
      value: values[DAMAGE],
      name: `${name ?? `attack ${index + 1}`} damage`,
    })),
  ];
}

function declaredSettings({ scenario }: Holder, { stats }: SystemSheet, catalogue: Catalogue): Setting[] {
  const options = declaredKeysOf(systemsIn(catalogue).get(scenario.system) as System)?.stats ?? {};
  return Object.entries(stats).flatMap(([key, value]): Setting[] => {
    if (isMapValue(value))
      return Object.entries(value).map(([row, each]) => ({
        keys: [key],
        name: `${key} for ${row}`,
        value: each,
        as: (to) => ({ ...value, [row]: to }),
      }));
    const { number, die } = options[key]?.accepts ?? {};
    return [{ keys: [key], value: plainly(value), ...number, isDie: !!die, isAmount: fold(key) === HP }];
  });
}

export const isD20Sheet = (sheet: Member): sheet is FighterSheet => 'weapon' in sheet && 'armour' in sheet;

/** The numbers and dice of one entry. With no limit on a game's keys, it has even those that seem to matter little. */
export function settingsOf(
  holder: Holder,
  game: WrittenGame | undefined,
  catalogue: Catalogue,
  mostKeys = Infinity,
): Setting[] {
  const [sheet] = holder.members;
  if (!sheet) return [];
  if (game) return gameSettings(holder, sheet as GameSheet, game, mostKeys);
  return isD20Sheet(sheet)
    ? d20Settings(holder, sheet, catalogue)
    : declaredSettings(holder, sheet as SystemSheet, catalogue);
}

/** The numbers and dice of one entry, and how many of them there are if that is several. */
export function fighterKnobs(holder: Holder, game: WrittenGame | undefined, catalogue: Catalogue): Knob[] {
  const { address, members } = holder;
  if (!address) return [];
  const own = settingsOf(holder, game, catalogue, MOST_KEYS);
  const count = { keys: ['count'], value: members.length, isAmount: true, weight: 1.5 };
  return [...own, ...(members.length > 1 ? [count] : [])].flatMap((setting: Setting) => {
    const { keys, value, name = keys.join(' '), as, spelt = (bare: unknown): unknown => bare } = setting;
    const steps = stepsAround(value, setting).map((step) => ({ ...step, to: spelt(step.to) }));
    if (steps.length === 0) return [];
    const tail = keys.join('.');
    const knob = plainKnob(
      {
        label: `${holder.label}: ${name}`,
        path: `${holder.path}.${tail}`,
        aliases: holder.aliases.map((alias) => `${alias}.${tail}`),
        address: [...address, ...keys],
        from: spelt(value),
        steps,
      },
      game?.dialect,
    );
    if (!as) return [knob];
    // Such knobs write the whole of their key, so that one would undo another.
    const whole = { rules: [knob.path], isSwitch: true };
    return [{ ...knob, ...whole, set: (document: unknown, to: unknown) => knob.set(document, as(to)) }];
  });
}
