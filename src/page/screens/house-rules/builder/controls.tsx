import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { fold } from '../../../../base/spelling.js';
import type { Path } from '../../../../scenario/place.js';
import { Menu } from '../../../forms/controls.js';
import { Holder, TextLink } from '../../../forms/parts.js';
import { keyOf, usePlace } from '../../../forms/places.js';
import { focusOn } from '../../../forms/seeking.js';
import { listOf, type Spot } from '../../../forms/spot.js';
import { textOf } from '../../../forms/wording.js';
import { isHolder, isList } from '../../../state/plain-data.js';
import { Dialog } from '../../../ui/dialog.js';
import { Field, type Ties } from '../../../ui/field.js';
import type { Choice, Key } from '../menus.js';
import { append, entriesAt, keyAt, put } from '../spots.js';
import { labelFor, wordFor } from './words.js';

/** For a value that is kept, but has no fields. */
export const InText = ({ what, spot }: { readonly what: string; readonly spot: Spot }): VNode => (
  <Holder path={spot.path} class="field wide">
    <p class="note">
      The menus cannot show {what}. That is kept as it is, in <TextLink />.
    </p>
  </Holder>
);

/** Holds the findings of a list itself. An entry that is written alone has the same place, and holds its own. */
export const List = ({
  spot,
  children,
}: {
  readonly spot: Spot;
  readonly children: ComponentChildren;
}): VNode => (
  <>
    {(isList(spot.value) || spot.value === null) && <Holder path={spot.path}>{null}</Holder>}
    {children}
  </>
);

export interface ControlProps {
  readonly spot: Spot;
  readonly about: Key | undefined;
  readonly label?: string;
  /** What it means to leave it out. Without this, it must have a value. */
  readonly blank?: string | undefined;
  /** It takes several words, of which any will do. */
  readonly several?: boolean;
  readonly wide?: boolean;
  readonly hint?: ComponentChildren;
}

function TextBox({ spot, about, blank, ties }: ControlProps & { readonly ties: Ties }): VNode {
  // What is typed stays as it is typed, until the value is changed from elsewhere.
  const typed = useSignal<{ readonly text: string; readonly value: unknown } | undefined>(undefined);
  const list = useId();
  const take = (text: string): void => {
    const words = text.trim();
    const given = /^[-+]?\d{1,9}$/.test(words) ? Number(words) : words;
    const value = words !== '' ? given : blank === undefined ? spot.value : undefined;
    typed.value = { text, value };
    put(spot, value, keyOf(spot.path));
  };
  const choices = about?.choices ?? [];
  return (
    <>
      <input
        {...ties}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        list={choices.length > 0 ? list : undefined}
        placeholder={blank}
        value={
          typed.value && typed.value.value === spot.value
            ? typed.value.text
            : listOf(spot.value).map(textOf).join(', ')
        }
        onInput={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => (typed.value = undefined)}
      />
      {choices.length > 0 && (
        <datalist id={list}>
          {choices.map(({ value }) => (
            <option key={value} value={value} />
          ))}
        </datalist>
      )}
    </>
  );
}

export const choiceIn = (choices: readonly Choice[], value: unknown): Choice | undefined =>
  choices.find((each) => fold(each.value) === fold(textOf(value)));

interface SelectProps {
  readonly value: unknown;
  readonly choices: readonly Choice[];
  readonly blank?: string | undefined;
  readonly onPick: (value: unknown) => void;
  readonly ties: Ties | { readonly 'aria-label': string };
}

/** A value that is not among the choices is shown as it is written. */
export function Select({ value, choices, blank, onPick, ties }: SelectProps): VNode {
  const all = [
    ...(blank === undefined ? [] : [{ value: undefined, label: blank }]),
    ...choices.map((choice) => ({ value: choice.value, label: choice.label ?? wordFor(choice.value) })),
  ];
  const words = listOf(value).map(textOf).join(', ');
  const chosen = { value: choiceIn(choices, words)?.value ?? value, label: words };
  return <Menu {...ties} choices={all} chosen={chosen} onChoose={onPick} />;
}

function Words({ spot, about, label = '', ties }: ControlProps & { readonly ties: Ties }): VNode {
  const [items, choices] = [entriesAt(spot), about?.choices ?? []];
  const next = choices.find((choice) => !items.some(({ value }) => choiceIn([choice], value)));
  const pick = (item: Spot, value: unknown): void => {
    put(item, value);
    if (value === undefined) focusOn(spot.path);
  };
  return (
    <div class="hr-words">
      {items.map((item, at) => (
        <span key={at} data-place={keyOf(item.path)}>
          {at > 0 && <small>or</small>}
          <Select
            ties={at === 0 ? ties : { 'aria-label': `${label}, or` }}
            value={item.value}
            choices={choices}
            blank={items.length > 1 ? '(take this out)' : undefined}
            onPick={(value) => pick(item, value)}
          />
        </span>
      ))}
      {next && (
        <button type="button" class="quiet" onClick={() => focusOn(append(spot, next.value))}>
          or…<span class="unseen"> {label}</span>
        </button>
      )}
    </div>
  );
}

const YES_OR_NO = [true, false].map((value) => ({ value, label: value ? 'Yes' : 'No' }));

function Labelled(props: ControlProps & { readonly label: string }): VNode {
  const { spot, about, blank, several, label, wide = false } = props;
  const { holds = 'text', choices = [] } = about ?? {};
  const [found, mark] = usePlace(spot.path);
  const control = (ties: Ties): VNode => {
    const onPick = (value: unknown): void => put(spot, value);
    const chosen = { value: spot.value, label: '' };
    if (holds === 'flag') return <Menu {...ties} choices={YES_OR_NO} chosen={chosen} onChoose={onPick} />;
    if (holds !== 'word') return <TextBox {...props} ties={ties} />;
    if (several) return <Words {...props} ties={ties} />;
    return <Select ties={ties} value={spot.value} blank={blank} choices={choices} onPick={onPick} />;
  };
  return (
    <div class="hr-spot" {...mark}>
      <Field
        label={label}
        wide={wide}
        hint={props.hint ?? choiceIn(choices, spot.value)?.about}
        problems={found}
      >
        {control}
      </Field>
    </div>
  );
}

/** The labelled control that suits a key, with what is wrong beneath it. */
export function Control(props: ControlProps): VNode {
  const { spot, about, label = labelFor(keyAt(spot)) } = props;
  if (listOf(spot.value).some(isHolder)) return <InText what={`“${label}” as it is written`} spot={spot} />;
  // In a game, a switch may be a formula.
  const isFormula = about?.holds === 'flag' && typeof spot.value !== 'boolean';
  return <Labelled {...props} label={label} about={isFormula ? undefined : about} />;
}

export interface Offer {
  readonly label: string;
  readonly about?: string | undefined;
  readonly group?: string;
  /** Makes the change, and gives the path of what it added. */
  readonly take: () => Path;
}

interface OffersProps {
  readonly label: string;
  readonly title: string;
  /** Why some things are not offered. */
  readonly note?: string;
  readonly offers: () => readonly Offer[];
}

/** A button that opens a list of things to add, each with what it does. */
export function Offers({ label, title, note, offers }: OffersProps): VNode {
  const isOpen = useSignal(false);
  const all = isOpen.value ? offers() : [];
  const pick = ({ take }: Offer): void => {
    isOpen.value = false;
    focusOn(take());
  };
  return (
    <>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {label}
      </button>
      {isOpen.value && (
        <Dialog title={title} onClose={() => (isOpen.value = false)}>
          {note && <p class="note">{note}</p>}
          {[...new Set(all.map(({ group }) => group))].map((group) => (
            <div key={group} role="group" aria-label={group}>
              {group && <h3>{group}</h3>}
              <ul class="shelf hr-offers">
                {all
                  .filter((offer) => offer.group === group)
                  .map((offer) => (
                    <li key={offer.label}>
                      <button type="button" class="entry" onClick={() => pick(offer)}>
                        <b>{offer.label}</b> {offer.about && <small>{offer.about}</small>}
                      </button>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** The focus goes to whatever is then nearest. */
export function RemoveButton({ spot, what }: { readonly spot: Spot; readonly what: string }): VNode {
  const remove = (): void => {
    put(spot, undefined);
    focusOn(spot.path.slice(0, -1));
  };
  return (
    <button
      type="button"
      class="quiet hr-remove"
      aria-label={`Remove ${what}`}
      title="Remove"
      onClick={remove}
    >
      ×
    </button>
  );
}

interface ClauseProps {
  readonly word: string;
  /** The place that it stands for, where the focus comes when something in it is removed. */
  readonly spot?: Spot;
  readonly children: ComponentChildren;
}

/** One clause of the sentence: its first word, and what follows that. */
export const Clause = ({ word, spot, children }: ClauseProps): VNode => (
  <div class="hr-clause" role="group" aria-label={word} data-place={spot && keyOf(spot.path)}>
    <span class="hr-word" aria-hidden="true">
      {word}
    </span>
    <div>{children}</div>
  </div>
);
