// What each effect, test and step holds when it is first added, so that a half-built rule is still a sound one.
import type { Mapping } from '../../../state/plain-data.js';
import type { Key, Menus, MomentMenu, Section } from '../menus.js';

const USUAL_DC = 12;

/** Those of the choices that make a better example than the first. */
const TELLING = ['sword', 'mail', 'any', 'fire'];

const firstOf = (key: Key | undefined): string | undefined =>
  (key?.choices.find(({ value }) => TELLING.includes(value)) ?? key?.choices[0])?.value;

const EFFECTS: Mapping = {
  ac: '1 better',
  acBonus: '1 better',
  damageDice: 'd8',
  extraDamage: 'd4',
  multiplier: 2,
};

export const firstEffect = (name: string, { holds }: Key): unknown =>
  holds === 'flag' ? true : (EFFECTS[name] ?? 1);

const TESTS: Mapping = { formula: 'round > 1', natural: '19+', hp: 'under 50%', round: 1, type: 'fire' };

export const firstTest = (name: string, key: Key): unknown =>
  key.holds === 'flag' ? true : (TESTS[name] ?? firstOf(key) ?? '1+');

/** A save, with a number to meet if it must have one. */
export const saveOf = (save: string, menus: Menus, dc?: unknown): Mapping => ({
  save,
  dc: menus.savesWithDc.includes(save) ? (dc ?? (menus.needsDc ? USUAL_DC : undefined)) : undefined,
});

export function firstStep(verb: string, moment: MomentMenu, menus: Menus): Mapping | undefined {
  if (!moment.verbs.includes(verb)) return undefined;
  const [word, [name]] = [menus.stepKeys[verb]?.choices[0]?.value, moment.changeable];
  const inner = (): Mapping => usualStep(moment, menus);
  const makers: Readonly<Record<string, () => Mapping | undefined>> = {
    hurt: () => ({ hurt: 'd4' }),
    heal: () => ({ heal: 'd4' }),
    drain: () => ({ drain: 1 }),
    add: () => (name === undefined ? undefined : { add: { [name]: 1 } }),
    set: () => (name === undefined ? undefined : { set: { [name]: 1 } }),
    give: () => ({ give: word, for: 1 }),
    attack: () => ({ attack: moment.aim.harmed === 'target' ? 'target' : 'foe' }),
    check: () => ({ check: word, fail: inner() }),
    save: () => ({ ...saveOf(word ?? '', menus), fail: inner() }),
    if: () => ({ if: TESTS['formula'], do: inner() }),
    roll: () => ({ roll: 'd6', table: { 1: inner() } }),
    repeat: () => ({ repeat: 2, do: inner() }),
    say: () => ({ say: '{self} shouts.' }),
  };
  return makers[verb] ? makers[verb]() : word === undefined ? undefined : { [verb]: word };
}

/** The step that a moment begins with. None sets off its own moment again. */
export function usualStep(moment: MomentMenu, menus: Menus): Mapping {
  const isHarmful = ['action', 'hit', 'miss', 'struck', 'missed'].includes(moment.id);
  const { changeable, id } = moment;
  if (id.includes('damag') && changeable.includes('damage'))
    return { add: { damage: id === 'damaging' ? 1 : -1 } };
  return firstStep(isHarmful ? 'hurt' : 'heal', moment, menus) ?? { say: '{self} shouts.' };
}

/** The standing change that a part begins with, if the game has any. */
export function usualEffect({ effects }: Menus): Mapping | undefined {
  const name = ['toHit', 'damageBonus', ...Object.keys(effects)].find((each) => each in effects);
  return name === undefined ? undefined : { [name]: 1 };
}

export function firstPart(section: Section, menus: Menus): Mapping {
  const then = usualEffect(menus);
  if (section === 'conditions') return then ? { then } : { skipsTurn: true };
  const moment = menus.moments.find(({ id }) => id === 'turn-start');
  return then || !moment ? { then } : { on: moment.id, do: usualStep(moment, menus) };
}
