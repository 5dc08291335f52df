import { type Contest, Subject } from '../../../analysis/balance/subject.js';
import { editsBetween } from '../../../analysis/compare/why/edits.js';
import { withSetting as changed } from '../../../analysis/sweep/with-setting.js';
import { orStop } from '../../../base/failure.js';
import { ScenarioFile } from '../../../load/scenario-file.js';
import { BUILT_IN_RULES } from '../../../systems/catalogue.js';
import { rewrite } from '../../state/rewrite/rewrite.js';
import { type Aim, aimsOf } from './goals.js';
import { type BalanceMenu, balanceMenuOf } from './locks.js';
import { accepting, holderNames, type Setting, settingsIn } from './settings.js';

export interface SettingsMenu {
  readonly settings: readonly Setting[];
  readonly aims: readonly Aim[];
}

const fileOf = (text: string): ScenarioFile => orStop(ScenarioFile.of(text));

export function settingsMenu(text: string): SettingsMenu {
  const subject = new Subject(fileOf(text), 'fight');
  return { settings: settingsIn(subject), aims: aimsOf(subject.scenario) };
}

/** For each path that an answer may hold, what a sentence calls it. Balance begins a fighter's with their name. */
export function settingNames(text: string): [string, string][] {
  const subject = new Subject(fileOf(text), 'fight');
  const names = holderNames(subject.holders);
  const holders = subject.holders.map((holder, at) => ({
    ...holder,
    position: holder.address?.join('.') ?? '',
    name: names[at] ?? '',
  }));
  return [
    ...holders
      .map(({ label, name }): [string, string] => [label, name])
      .filter(([label]) => label.endsWith(')')),
    ...settingsIn(subject).flatMap(({ path, name }) => {
      const holder = holders.find(({ position }) => path.startsWith(`${position}.`));
      const paths = holder ? [path, holder.path + path.slice(holder.position.length)] : [path];
      return paths.map((each): [string, string] => [each, name]);
    }),
  ];
}

/** Those of the values at which the scenario is sound. */
export const soundValues = ({
  text,
  path,
  values,
}: {
  readonly text: string;
  readonly path: string;
  readonly values: readonly unknown[];
}): Pick<Setting, 'path' | 'values'> => ({ path, values: values.filter(accepting(fileOf(text), path)) });

/** A scenario's text with one setting changed, and its comments kept. */
export function withSetting({
  text,
  path,
  value,
}: {
  readonly text: string;
  readonly path: string;
  readonly value: unknown;
}): string {
  const file = fileOf(text);
  return rewrite(text, file.source.value, changed(file, path, value));
}

export const balanceMenu = ({ text, of }: { readonly text: string; readonly of: Contest }): BalanceMenu =>
  balanceMenuOf(fileOf(text), of);

/** What differs between two scenarios, in words. */
export function differences(texts: readonly [before: string, after: string]): string[] {
  const [before, after] = texts.map((text) => orStop(fileOf(text).resolve()).scenario);
  return before && after ? editsBetween(before, after, BUILT_IN_RULES).all.map(({ text }) => text) : [];
}
