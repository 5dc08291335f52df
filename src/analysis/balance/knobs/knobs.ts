import { isDeepStrictEqual } from 'node:util';
import { Stop } from '../../../base/failure.js';
import { fold, show, Vocabulary } from '../../../base/spelling.js';
import { isMapValue } from '../../../scenario/fields/field.js';
import { addressOf } from '../../sweep/address.js';
import { parseAxis, refusePath } from '../../sweep/values.js';
import { keyOf, under } from '../../sweep/written.js';
import { presentValue } from '../../tune/usual-range.js';
import type { Subject } from '../subject.js';
import { nested, withRule } from '../written-rules.js';
import { fighterKnobs } from './fighter-knobs.js';
import { gearKnobs } from './gear-knobs.js';
import { plainKnob, type Knob, type Step } from './knob.js';
import { ruleKnobs } from './rule-knobs.js';
import { plainly, stepsAround } from './steps.js';

const MOST_VALUES = 100;
const EVERYTHING = 'all';

/** `d6` and `1d6` are one value. */
const sameValue = (a: unknown, b: unknown): boolean =>
  String(a).replace(/^1d/i, 'd') === String(b).replace(/^1d/i, 'd');

/** In a game, the values that a roster crosses. Each new value is open only to the nearest of them, so that no two become one. */
function axisKnobs({ roster, game }: Subject): Knob[] {
  if (!game || !roster || !('axes' in roster.written)) return [];
  return roster.written.axes.flatMap(({ key, choices }) => {
    const offers = choices
      .flatMap((choice) =>
        stepsAround(plainly(choice.value), { isAmount: fold(key) === 'hp' }).map((step) => ({
          choice,
          step,
        })),
      )
      .filter(({ step }) => !choices.some(({ value }) => sameValue(value, step.to)))
      .sort((a, b) => a.step.size - b.step.size)
      .filter(
        ({ step }, index, all) => all.findIndex((other) => sameValue(other.step.to, step.to)) === index,
      );
    return choices.map((choice) => {
      const address = choice.path.map(String);
      const steps = offers.flatMap((offer) => (offer.choice === choice ? [offer.step] : []));
      const label = `the roster's ${key}`;
      return plainKnob({ label, path: address.join('.'), address, from: choice.value, steps }, game.dialect);
    });
  });
}

/** `document`, with whatever only `copies` has. */
function filledFrom(document: unknown, copies: unknown): unknown {
  if (!isMapValue(copies)) return document ?? copies;
  if (!isMapValue(document)) return copies;
  const keys = [...new Set([...Object.keys(document), ...Object.keys(copies)])];
  return Object.fromEntries(keys.map((key) => [key, filledFrom(document[key], copies[key])]));
}

function stepsTo(values: readonly unknown[], from: unknown): Step[] {
  const others = values.filter((to) => !isDeepStrictEqual(to, from));
  const usual = stepsAround(from);
  if (typeof from !== 'number' || others.some((to) => typeof to !== 'number'))
    return others.map((to) => ({ to, size: usual.find((step) => step.to === to)?.size ?? 2 }));
  const gaps = others.map((to) => Number(to) - from);
  const unit = Math.min(...gaps.map(Math.abs));
  return others.map((to) => ({ to, at: Number(to) - from, size: Math.abs(Number(to) - from) / unit }));
}

/** Reads `PATH=VALUES`, or a path alone for the values near its own. */
function variedKnob(subject: Subject, typed: string, found: readonly Knob[]): Knob {
  const { file, scenario, holders, game, catalogue } = subject;
  const { path, values } = typed.includes('=') ? parseAxis(typed) : { path: typed.trim(), values: undefined };
  if (values && values.length > MOST_VALUES) refusePath(path, `Give at most ${MOST_VALUES} values.`);
  const [head = '', ...rest] = path.split('.');
  const kit = subject.roster && holders.find((holder) => holder.address && fold(holder.path) === fold(head));
  const address = kit?.address
    ? [...kit.address, ...rest]
    : addressOf(path, file.source.value, scenario, game);
  if (subject.roster && address[0] === 'sides')
    refusePath(
      path,
      'The roster is being balanced, and this is of a side. Add --of fight, or vary roster.base or a kit.',
    );
  const known = found.find((knob) => isSame(knob, { address }));
  const [top, id, ...inside] = address;
  const isRule = top === 'rules' && id !== undefined;
  const written = (): unknown =>
    kit
      ? rest.reduce((node, key) => under(node, key, 1, game?.dialect), kit.written)
      : presentValue(file, path, scenario);
  const from = known?.from ?? plainly(written()) ?? null;
  const steps = values ? stepsTo(values, from) : (known?.steps ?? stepsAround(from));
  if (steps.length === 0)
    refusePath(path, `Give some values to try besides its own, as in ${show(`${path}=1..10`)}.`);
  const plain = plainKnob({ label: path, path, address, from, steps }, game?.dialect);
  const knob: Knob = {
    ...plain,
    ...(isRule && { rules: known?.rules ?? [id], ...(inside.length === 0 && { isSwitch: true }) }),
    set: (document, to) =>
      isRule
        ? withRule(document, id, nested(inside, to), catalogue)
        : known && !known.isSwitch
          ? known.set(document, to)
          : plain.set(
              game && game.document !== file.source.value ? filledFrom(document, game.document) : document,
              to,
            ),
  };
  for (const { to } of values ? steps : []) {
    const problems = subject
      .problemsIn(knob.set(file.source.value, to))
      .map(({ message }) => ({ message: `With ${knob.words(to)}: ${message}` }));
    if (problems.length > 0) throw new Stop('bad-input', problems);
  }
  return knob;
}

const keysOf = (keys: readonly string[]): string => `.${keys.map((key) => keyOf(key)).join('.')}.`;

const isSame = (a: Pick<Knob, 'address'>, b: Pick<Knob, 'address'>): boolean =>
  keysOf(a.address) === keysOf(b.address);

/** A lock is any run of the keys of a path. */
export const isLocked = (knob: Knob, lock: string): boolean =>
  fold(lock) === EVERYTHING ||
  [knob.path, ...(knob.aliases ?? [])].some((path) =>
    keysOf(path.split('.')).includes(keysOf(lock.split('.'))),
  );

export interface KnobChoices {
  readonly lock?: readonly string[] | undefined;
  readonly vary?: readonly string[] | undefined;
}

/** What the search may change: what was found and is not locked, and what the user added. */
export function knobsOf(
  subject: Subject,
  { lock = [], vary = [] }: KnobChoices,
  withPrices: boolean,
): Knob[] {
  const { file, holders, game, catalogue } = subject;
  const found = [
    ...holders.flatMap((holder) => fighterKnobs(holder, game, catalogue)),
    ...axisKnobs(subject),
    ...gearKnobs(file.source.value, holders, catalogue, subject.roster !== undefined),
    ...ruleKnobs(subject),
  ].filter(({ steps }) => steps.length > 0);
  const idle = lock.find((each) => fold(each) !== EVERYTHING && !found.some((knob) => isLocked(knob, each)));
  if (idle !== undefined) {
    const paths = found.flatMap(({ path, aliases = [] }) => [path, ...aliases]);
    const words = new Vocabulary([...new Set([...paths.flatMap((path) => path.split('.')), ...paths])]);
    throw new Stop(
      'bad-input',
      `Nothing called ${show(idle)} would be changed, so it cannot be locked. ${words.advice(idle)}`,
    );
  }
  const added = vary.map((typed) => variedKnob(subject, typed, found));
  const twice = added.find((knob, index) => added.slice(0, index).some((other) => isSame(knob, other)));
  if (twice) refusePath(twice.path, 'It is varied twice. Give all its values at once.');
  const free = found.filter(
    (knob) =>
      (withPrices || !knob.aliases?.includes('prices')) &&
      !lock.some((each) => isLocked(knob, each)) &&
      !added.some((other) => isSame(knob, other)),
  );
  if (free.length + added.length > 0) return [...added, ...free];
  throw new Stop(
    'bad-input',
    'Nothing is left to change. Lock less, or add a setting with --vary PATH=VALUES.',
  );
}
