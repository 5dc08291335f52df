import type { VNode } from 'preact';
import { inReadingOrder } from '../../base/printable.js';
import { Vocabulary } from '../../base/spelling.js';
import { isHolder, isMapping, partOf } from '../state/plain-data.js';
import { Field, type Ties } from '../ui/field.js';
import { Box, type Choice, Menu } from './controls.js';
import type { Key, Keys } from './form.js';
import { Fold, Holder, TextLink } from './parts.js';
import { keyOf, usePlace } from './places.js';
import { type Spot, within } from './spot.js';
import { inProse, isOff, phraseOf, textOf } from './wording.js';
import { labelOf } from '../ui/words.js';

interface Props {
  readonly spot: Spot;
  readonly id: string;
  readonly of: Key;
  /** What it is when it is left out, if not its default. */
  readonly usual?: unknown;
  /** Its summary is in view, and not only in a tip. */
  readonly isExplained?: boolean | undefined;
}

const YES_AND_NO: readonly Choice[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** An entry's label begins with its own name, and none changes with the choice, so typing a name picks it. */
function KeyMenu({ spot, of, usual, ...ties }: Omit<Props, 'id'> & Ties): VNode {
  const { words = [], flag } = of.accepts;
  const known = new Vocabulary(words, of.synonyms);
  const meant = (value: unknown): unknown => {
    const word = isHolder(value) ? undefined : known.find(textOf(value));
    if (word !== undefined || !flag) return word ?? value;
    return isOff(value) || value === 0 || value === '0'
      ? false
      : /^(true|yes|on|y|1)$/i.test(textOf(value)) || value;
  };
  const listed = [...words.map((value) => ({ value, label: labelOf(value) })), ...(flag ? YES_AND_NO : [])];
  const fallback = meant(usual);
  const choices = listed.some(({ value }) => value === fallback)
    ? listed
    : [{ value: undefined, label: capitalised(phraseOf(usual)) || (of.blank ?? 'Not set') }, ...listed];
  const value = spot.value === undefined ? (choices === listed ? fallback : undefined) : meant(spot.value);
  const choose = (choice: unknown): void =>
    spot.change(() => (choice === fallback ? undefined : choice), keyOf(spot.path));
  return (
    <Menu
      {...ties}
      choices={choices}
      chosen={{ value, label: capitalised(phraseOf(value).replace(/^type: /, '')) }}
      onChoose={choose}
    />
  );
}

function KeyBox({ spot, of, usual, ...ties }: Omit<Props, 'id'> & Ties): VNode {
  const { words, die } = of.accepts;
  const list = words && `${ties.id}-words`;
  const placeholder =
    die && typeof usual === 'number' ? `d${usual}` : phraseOf(usual) || of.blank?.toLowerCase();
  if (isHolder(spot.value)) return <input {...ties} readOnly value={phraseOf(spot.value)} />;
  return (
    <>
      <Box {...ties} spot={spot} list={list} placeholder={placeholder} />
      {words && (
        <datalist id={list}>
          {words.map((word) => (
            <option key={word} value={phraseOf(word)} />
          ))}
        </datalist>
      )}
    </>
  );
}

const isTyped = ({ accepts: { number, dice, die, text, formula } }: Key): boolean =>
  Boolean(number ?? dice ?? die ?? text ?? formula);

function OneValue({ id, isExplained, ...props }: Props): VNode {
  const { spot, of } = props;
  const [found, mark] = usePlace(spot.path);
  const Control = isTyped(of) ? KeyBox : KeyMenu;
  const summary = inProse(of.summary);
  const hint =
    isTyped(of) && isHolder(spot.value) ? (
      <>
        Change this in <TextLink />.
      </>
    ) : (
      isExplained && summary
    );
  const problems = found.map(({ kind, message }) => ({ kind, message: inReadingOrder(message) }));
  return (
    <div class="key-field" title={isExplained ? undefined : summary} {...mark}>
      <Field label={of.label ?? labelOf(id)} hint={hint} problems={problems}>
        {(ties) => <Control {...props} {...ties} />}
      </Field>
    </div>
  );
}

/** The field for a key, or for a table the fields of its rows. */
export function KeyField(props: Props): VNode {
  const { spot, id, of, usual = of.default ?? undefined } = props;
  const { rows, entries, words, flag } = of.accepts;
  const isSingle = isTyped(of) || words !== undefined || flag === true;
  if (isSingle && !((rows ?? entries) && isMapping(spot.value))) return <OneValue {...props} usual={usual} />;
  const names = [usual, spot.value].flatMap((each) => (isMapping(each) ? Object.keys(each) : []));
  const keys = entries ? Object.fromEntries(names.map((name) => [name, entries])) : (rows ?? {});
  return (
    <Holder path={spot.path} class="key-table">
      <Fold home={spot.path} title={of.label ?? labelOf(id)} gist={phraseOf(spot.value)} holds={[spot.path]}>
        <p class="note">
          {inProse(of.summary)}{' '}
          {entries && (
            <>
              Rows of your own can be added in <TextLink />.
            </>
          )}
        </p>
        <KeyFields holder={spot} keys={keys} usual={usual} isExplained={!entries && id !== 'slots'} />
      </Fold>
    </Holder>
  );
}

interface FieldsProps extends Pick<Props, 'usual' | 'isExplained'> {
  readonly holder: Spot;
  readonly keys: Keys;
  /** For keys that can be written in more than one place. */
  readonly spotOf?: (id: string, key: Key) => Spot;
}

export const spotsOf = (holder: Spot, keys: Keys): Spot[] =>
  Object.entries(keys).map(([id, { aka }]) => within(holder, id, aka));

export function KeyFields({ holder, keys, usual, isExplained, spotOf }: FieldsProps): VNode {
  return (
    <div class={isExplained ? 'key-fields explained' : 'key-fields fields'}>
      {Object.entries(keys).map(([id, key]) => (
        <KeyField
          key={id}
          id={id}
          of={key}
          spot={spotOf?.(id, key) ?? within(holder, id, key.aka)}
          usual={partOf(usual, id)}
          isExplained={isExplained}
        />
      ))}
    </div>
  );
}
