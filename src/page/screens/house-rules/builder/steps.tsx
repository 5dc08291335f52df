import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  type Aim,
  aimInside,
  isGroup,
  type Step,
  subjectOf,
  type Verb,
  VERB_NAMES,
  VERBS,
} from '../../../../language/step.js';
import type { Path } from '../../../../scenario/place.js';
import { Holder, MoreInText } from '../../../forms/parts.js';
import { keyOf } from '../../../forms/places.js';
import { focusOn } from '../../../forms/seeking.js';
import { keysBesides, type Spot } from '../../../forms/spot.js';
import { textOf } from '../../../forms/wording.js';
import { isMapping, type Mapping } from '../../../state/plain-data.js';
import { Field } from '../../../ui/field.js';
import type { Choice, Key, Menus, MomentMenu } from '../menus.js';
import { withKey } from '../rename.js';
import { append, entriesAt, inFull, isSet, keysIn, put, under, withKeys } from '../spots.js';
import { Control, InText, List, type Offer, Offers, RemoveButton, Select } from './controls.js';
import { NameBox } from './name-box.js';
import { firstStep, saveOf, usualStep } from './starters.js';
import { FormulaHint } from './tests.js';
import { labelFor } from './words.js';

/** What some steps can do, and whom they fall on if they do not say. */
export interface Setting {
  readonly menus: Menus;
  readonly moment: MomentMenu;
  readonly aim: Aim;
  readonly hasGiver: boolean;
}

interface Props {
  readonly spot: Spot;
  readonly setting: Setting;
}

const WHOM: Readonly<Record<string, string>> = {
  self: 'Self',
  target: 'The target',
  giver: 'Whoever gave it',
  allies: 'Each ally',
  foes: 'Each foe',
};

/** These are on show even when they are not set. */
const USUAL_KEYS = ['who', 'for', 'until', 'save', 'dc'];
const WITH_NOBODY: readonly Verb[] = ['attack', 'check', 'if', 'roll', 'repeat', 'say', 'choose', 'provoke'];
const ONLY_IN_TEXT: readonly Verb[] = ['raise', 'read', 'log', 'do'];

const BLANKS: Readonly<Record<string, string>> = {
  for: 'The whole fight',
  damage: 'The weapon’s',
  where: 'Always',
  most: 'All',
  dc: 'As usual',
  by: 'Self',
};

/** A save, which takes its bonus and its number to meet with it when it goes. */
function savingSpot(holder: Spot, menus: Menus): Spot {
  const spot = under(holder, 'save');
  const changesFor = (save: unknown): Mapping =>
    typeof save === 'string'
      ? saveOf(save, menus, under(holder, 'dc').value)
      : { save: undefined, bonus: undefined, dc: undefined };
  return { ...spot, change: (how) => holder.change((was) => withKeys(was, changesFor(how(spot.value)))) };
}

/** `add`, `set` or `let`: each name, and its amount. */
function Amounts({
  spot,
  names,
}: {
  readonly spot: Spot;
  readonly names: readonly string[] | undefined;
}): VNode {
  return (
    <>
      {keysIn(spot).map((name, at) => (
        <div key={at} class="fields field wide">
          {names && (
            <Field label="Which">
              {(ties) => (
                <Select
                  ties={ties}
                  value={name}
                  choices={names
                    .filter((each) => each === name || !keysIn(spot).includes(each))
                    .map((value) => ({ value }))}
                  onPick={(to) => put(spot, withKey(spot.value, name, textOf(to)))}
                />
              )}
            </Field>
          )}
          <Control spot={under(spot, name)} about={undefined} label={names ? 'Amount' : name} />
        </div>
      ))}
    </>
  );
}

const numbersIn = (range: string): number[] => (range.match(/(?<!\d)-?\d+/g) ?? []).map(Number);

function Table({ spot, setting }: Props): VNode {
  const rows = keysIn(spot).toSorted((a, b) => (numbersIn(a)[0] ?? 0) - (numbersIn(b)[0] ?? 0));
  const add = (): void => {
    const all = rows.flatMap(numbersIn);
    const isOpenAbove = rows.some((row) => /\+|more|over|>/.test(row));
    const row = under(spot, String(isOpenAbove ? Math.min(...all) - 1 : Math.max(0, ...all) + 1));
    put(row, usualStep(setting.moment, setting.menus));
    focusOn(row.path);
  };
  return (
    <Holder path={spot.path}>
      {rows.map((range, at) => (
        <div
          key={at}
          class="hr-branch"
          role="group"
          aria-label={`On ${range}`}
          data-place={keyOf(under(spot, range).path)}
        >
          <div class="hr-line">
            <NameBox
              label="On a roll of"
              name={range}
              refusal={(to) => (rows.includes(to) ? 'That has a row already.' : undefined)}
              onRename={(to) => put(spot, withKey(spot.value, range, to))}
            />
            {rows.length > 1 && <RemoveButton spot={under(spot, range)} what={`the row for ${range}`} />}
          </div>
          <Steps spot={under(spot, range)} setting={setting} isNeeded />
        </div>
      ))}
      <button type="button" class="quiet" onClick={add}>
        + Add a row
      </button>
    </Holder>
  );
}

function StepView({ spot, setting, button }: Props & { readonly button: VNode }): VNode {
  const showsAll = useSignal(false);
  const { menus, moment, aim, hasGiver } = setting;
  const verb = VERB_NAMES.find((each) => isSet(under(spot, each)));
  if (verb === undefined || ONLY_IN_TEXT.includes(verb))
    return (
      <div class="hr-step hr-line">
        <InText what="this step" spot={spot} />
        {button}
      </div>
    );

  const who = under(spot, 'who').value as Step['who'];
  const keys = [...VERBS[verb], 'who', 'where', 'most', 'order', 'say'].filter(
    (key) => key !== verb && key in menus.stepKeys && key !== 'as',
  );
  const holding = (holds: Key['holds']): string[] =>
    keys.filter((key) => menus.stepKeys[key]?.holds === holds);
  const branches = holding('steps');
  const suits = (key: string): boolean => {
    const save = under(spot, 'save').value;
    if (key === 'most' || key === 'order') return isGroup(who);
    if (key === 'dc') return menus.savesWithDc.includes(String(save));
    if (key === 'type') return verb === 'hurt' || menus.isGame;
    return key !== 'bonus' || verb === 'check' || save !== undefined;
  };
  const fields = keys.filter(
    (key) =>
      !branches.includes(key) && !holding('map').includes(key) && (isSet(under(spot, key)) || suits(key)),
  );
  const isUsual = (key: string): boolean =>
    isSet(under(spot, key)) || (USUAL_KEYS.includes(key) && !(key === 'who' && WITH_NOBODY.includes(verb)));
  const shown = fields.filter((key) => showsAll.value || isUsual(key));
  const hasTarget = moment.aim.harmed === 'target' || aim.harmed === 'target';
  const offered = (key: string): Key | undefined => {
    const about = menus.stepKeys[key];
    const isHere = ({ value }: Choice): boolean =>
      value === 'giver' ? hasGiver : value !== 'target' || hasTarget;
    const named = (choice: Choice): Choice => ({ ...choice, label: WHOM[choice.value] });
    return about && ['who', 'by', 'attack'].includes(key)
      ? { ...about, choices: about.choices.filter(isHere).map(named) }
      : about;
  };
  const control = (key: string): VNode => {
    const usual = key === 'who' ? WHOM[subjectOf({ [verb]: 1 }, aim)] : BLANKS[key];
    const blank =
      key === verb || (key === 'dc' && menus.needsDc)
        ? undefined
        : key === 'who'
          ? `${usual} (usual)`
          : (usual ?? 'None');
    const shared = { about: offered(key), label: labelFor(key), blank };
    if (key === 'save') return <Control key={key} {...shared} spot={savingSpot(spot, menus)} />;
    if (key === 'until') return <Until key={key} spot={under(spot, key)} menus={menus} />;
    const isWide = key === 'say';
    const hint = key === 'if' ? <FormulaHint menus={menus} /> : undefined;
    return <Control key={key} {...shared} spot={under(spot, key)} wide={isWide} hint={hint} />;
  };
  const own = under(spot, verb);
  const isMap = isMapping(own.value);
  const inner = { ...setting, aim: aimInside({ [verb]: 1, ...(who && { who }) }, aim) };
  const branch = (label: string, steps: Spot, isNeeded: boolean): VNode => (
    <div key={label} class="hr-branch" role="group" aria-label={label} data-place={keyOf(steps.path)}>
      <span class="note">{label}</span>
      <Steps spot={steps} setting={inner} isNeeded={isNeeded} />
    </div>
  );
  const filled = branches.filter((key) => isSet(under(spot, key)));
  return (
    <div class="hr-step" role="group" aria-label={labelFor(verb)}>
      <Holder path={spot.path}>
        <div class="hr-line">
          {isMap ? <b class="hr-verb">{labelFor(verb)}</b> : control(verb)}
          {button}
        </div>
        <div class="fields">
          {isMap && verb !== 'choose' && (
            <Amounts spot={own} names={verb === 'let' ? undefined : moment.changeable} />
          )}
          {shown.map(control)}
        </div>
        {!fields.every(isUsual) && (
          <button
            type="button"
            class="quiet"
            aria-expanded={showsAll.value}
            onClick={() => (showsAll.value = !showsAll.value)}
          >
            {showsAll.value ? 'Fewer settings' : 'More settings'}
          </button>
        )}
        {verb === 'choose' && keysIn(own).map((label) => branch(`“${label}”`, under(own, label), true))}
        {verb === 'roll' && <Table spot={under(spot, 'table')} setting={inner} />}
        {branches.map((key) => branch(labelFor(key), under(spot, key), filled.length === 1))}
        <MoreInText
          keys={keysBesides(
            spot,
            [verb, ...shown, ...branches, ...(verb === 'roll' ? ['table'] : [])].map((key) =>
              under(spot, key),
            ),
          )}
        />
      </Holder>
    </div>
  );
}

function Until({ spot, menus }: { readonly spot: Spot; readonly menus: Menus }): VNode {
  const until = inFull(spot, 'save');
  const hasDc = menus.savesWithDc.includes(textOf(under(until, 'save').value));
  const extras = ['dc', 'bonus'].filter((key) => isSet(under(until, key)) || (key === 'dc' && hasDc));
  return (
    <>
      <Control
        spot={savingSpot(until, menus)}
        about={menus.stepKeys['save']}
        label={labelFor('until')}
        blank="No"
      />
      {extras.map((key) => (
        <Control
          key={key}
          spot={under(until, key)}
          about={undefined}
          label={`${labelFor(key)}, to end it`}
          blank={key === 'dc' && menus.needsDc ? undefined : 'As usual'}
        />
      ))}
    </>
  );
}

/** One step or a list. With `isNeeded`, the last can be changed for another but not removed. */
export function Steps({ spot, setting, isNeeded }: Props & { readonly isNeeded: boolean }): VNode {
  const { menus, moment } = setting;
  const steps = entriesAt(spot);
  const offers = (place: (step: unknown) => Path): Offer[] =>
    moment.verbs.flatMap((verb) => {
      const step = firstStep(verb, moment, menus);
      return step
        ? [{ label: labelFor(verb), about: menus.stepKeys[verb]?.about, take: () => place(step) }]
        : [];
    });
  const buttonFor = (step: Spot, at: number): VNode =>
    isNeeded && steps.length === 1 ? (
      <Offers
        label="Change"
        title="What happens instead?"
        offers={() =>
          offers((other) => {
            put(step, other);
            return step.path;
          })
        }
      />
    ) : (
      <RemoveButton spot={step} what={`step ${at + 1}`} />
    );
  return (
    <List spot={spot}>
      {steps.map((step, at) => (
        <StepView key={at} spot={step} setting={setting} button={buttonFor(step, at)} />
      ))}
      <Offers
        label="+ Add a step"
        title="What happens?"
        offers={() => offers((step) => append(spot, step))}
      />
    </List>
  );
}
