import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Fold, Holder, MoreInText } from '../../../forms/parts.js';
import { usePlace } from '../../../forms/places.js';
import { keysBesides, reshaped, type Spot } from '../../../forms/spot.js';
import { textOf } from '../../../forms/wording.js';
import { isList, isMapping, isSame, type Mapping } from '../../../state/plain-data.js';
import { Field } from '../../../ui/field.js';
import type { Key, Menus, MomentMenu, Section } from '../menus.js';
import { entriesAt, isSet, keyAt, keysIn, put, under, withKeys } from '../spots.js';
import { choiceIn, Clause, Control, InText, Offers, Select } from './controls.js';
import { Effects, effectsOf } from './effects.js';
import { usualEffect, usualStep } from './starters.js';
import { Steps } from './steps.js';
import { keysTestedIn, ONLY_KNOWN, testOffers, Tests } from './tests.js';
import { labelFor } from './words.js';

interface Props {
  readonly spot: Spot;
  readonly section: Section;
  readonly menus: Menus;
}

const STANDING_KEYS = ['then', 'as', 'skipsTurn'];
const HEADING_KEYS = ['summary', 'rulings', 'options', 'lasts'];
const ROLES: Key = {
  about: '',
  holds: 'word',
  choices: [
    { value: 'attacker', label: 'Blows that self makes' },
    { value: 'defender', label: 'Blows made on self' },
  ],
};

const BLANKS: Readonly<Record<string, string>> = {
  ...{ chance: 'Every time', uses: 'No limit', per: 'Encounter (usual)', targets: 'Foe (usual)' },
  ...{ use: 'Sensibly (usual)', range: 'Melee', level: 'Not a spell', lasts: 'Encounter (usual)' },
};

function momentsOf(on: Spot, { moments }: Menus): (MomentMenu | undefined)[] {
  const choices = moments.map(({ id }) => ({ value: id }));
  return entriesAt(on).map(({ value }) => moments.find(({ id }) => id === choiceIn(choices, value)?.value));
}

/** What a new moment leaves no room for is set aside, and comes back if the user does. */
function When({ spot, section, menus }: Props): VNode {
  const aside = useRef<Mapping>({});
  const on = under(spot, 'on');
  const [found] = usePlace(on.path);
  const pick = (id: unknown): void => {
    const [[was], moment] = [momentsOf(on, menus), menus.moments.find((each) => each.id === id)];
    const changes: Mapping = { on: id };
    const keep = (keys: readonly string[], isKept: boolean): void => {
      for (const name of keys) {
        const held = under(spot, name, menus.partSynonyms[name]);
        const known = held.value ?? aside.current[name];
        changes[keyAt(held)] = isKept ? known : undefined;
        aside.current[name] = isKept ? undefined : known;
      }
    };
    if (!moment || !isSet(on)) keep(STANDING_KEYS, !moment);
    keep(menus.actionKeys, id === 'action');
    keep(['do'], moment !== undefined);
    const steps = under(spot, 'do');
    if (was && isSame(steps.value, usualStep(was, menus)))
      changes[keyAt(steps)] = aside.current['do'] = undefined;
    if (moment) changes[keyAt(steps)] ??= usualStep(moment, menus);
    else if (!STANDING_KEYS.some((name) => changes[keyAt(under(spot, name, menus.partSynonyms[name]))]))
      Object.assign(changes, usualEffect(menus) ? { then: usualEffect(menus) } : { skipsTurn: true });
    put(spot, withKeys(spot.value, changes));
  };
  return (
    <Field label="Moment" problems={found}>
      {(ties) => (
        <Select
          ties={ties}
          value={on.value}
          blank={section === 'conditions' ? 'For as long as self has it' : 'Always'}
          choices={menus.moments.map(({ id, words }) => ({
            value: id,
            label: id === 'action' ? `As an action, ${words.toLowerCase()}` : words,
          }))}
          onPick={pick}
        />
      )}
    </Field>
  );
}

/** One part of a rule, as a sentence: when, if, then. */
export function PartView(props: Props): VNode {
  const { spot, section, menus } = props;
  const at = (key: string): Spot => under(spot, key, menus.partSynonyms[key]);
  if (isSet(spot) && spot.value !== null && !isMapping(spot.value)) return <InText what="this" spot={spot} />;
  const [on, when, unless, options] = [at('on'), at('when'), at('unless'), at('options')];
  const moments = momentsOf(on, menus);
  const [moment] = moments;
  const isAction = moment?.id === 'action';
  const effects = effectsOf(spot, menus).filter((effect) => isSet(effect.spot));
  const known = Object.keys(menus.testKeys).filter((key) =>
    [...moments, ...effects.map(({ about }) => about)].every((each) => each?.tests.includes(key) ?? true),
  );
  const isHeading =
    keysIn(spot).length > 0 &&
    keysIn(spot).every((key) => HEADING_KEYS.some((each) => keyAt(at(each)) === key)) &&
    typeof spot.path.at(-1) === 'number';
  const stands = !isHeading && (!isSet(on) || effects.length > 0);

  const uses = under(
    reshaped(
      spot,
      (value) => value,
      (value) => (isSet(under({ ...spot, value }, 'uses')) ? value : withKeys(value, { per: undefined })),
    ),
    'uses',
  );
  const offered = (keys: readonly (string | false)[]): string[] =>
    keys.filter((key): key is string => key !== false && key in menus.partKeys);
  const limits = offered(isHeading ? [] : ['chance', 'uses', (isSet(uses) || isSet(at('per'))) && 'per']);
  const aims = offered(isAction ? ['targets', 'range', 'use'] : []);
  const seldom = offered(
    isHeading
      ? ['summary']
      : ['recharge', 'type', isAction && 'level', section === 'conditions' && 'lasts', 'summary'],
  );
  const control = (key: string): VNode => (
    <Control
      key={key}
      spot={key === 'uses' ? uses : at(key)}
      about={menus.partKeys[key]}
      label={key === 'level' ? 'Level of spell' : labelFor(key)}
      blank={BLANKS[key] ?? 'None'}
      wide={key === 'summary'}
      hint={{ chance: '25%, or 2 in 6', recharge: 'On a d6, such as 5-6.' }[key]}
    />
  );
  const amounts = keysIn(options).map((name) => under(options, name));
  const shown = [
    ...[...limits, ...aims, ...seldom].map(at),
    options,
    ...(isHeading ? [] : [on, when, unless]),
    ...(moment ? [at('do')] : []),
    ...(stands ? STANDING_KEYS.map(at) : []),
  ];
  const isFriendly =
    /^all(y|ies)$/i.test(textOf(at('targets').value)) || isSet(under(at('targets'), 'allies'));

  return (
    <Holder path={spot.path}>
      {!isHeading && (
        <>
          <Clause word="When" spot={on}>
            {isList(on.value) && on.value.length > 1 ? (
              <InText what="several moments at once" spot={on} />
            ) : (
              <When {...props} />
            )}
            {aims.length > 0 && <div class="fields">{aims.map(control)}</div>}
            {stands && isSet(at('then')) && (
              <Control
                spot={at('as')}
                about={ROLES}
                label={labelFor('as')}
                blank="Self’s own blows and rolls (usual)"
              />
            )}
          </Clause>
          <Clause word="If" spot={when}>
            <Tests spot={when} menus={menus} known={known}>
              {!isSet(unless) && (
                <Offers
                  label="+ Unless…"
                  title="What stops it?"
                  note={ONLY_KNOWN}
                  offers={() => testOffers({ spot: unless, menus, known })}
                />
              )}
            </Tests>
          </Clause>
          {isSet(unless) && (
            <Clause word="Unless" spot={unless}>
              <Tests spot={unless} menus={menus} known={known} />
            </Clause>
          )}
          <Clause word="Then" spot={moment ? at('do') : at('then')}>
            {stands && (
              <Effects
                part={spot}
                menus={menus}
                tested={[when, unless].flatMap((tests) => keysTestedIn(tests, menus))}
                isOptional={isSet(on)}
              />
            )}
            {moment && (
              <Steps
                spot={at('do')}
                isNeeded
                setting={{
                  ...{ menus, moment, hasGiver: section === 'conditions' },
                  aim: isFriendly ? { ...moment.aim, helped: 'target' } : moment.aim,
                }}
              />
            )}
          </Clause>
          <Clause word="How often">
            <div class="fields">{limits.map(control)}</div>
          </Clause>
        </>
      )}
      {amounts.length > 0 && (
        <Clause word="With">
          <div class="fields">
            {amounts.map((amount) => (
              <Control key={keyAt(amount)} spot={amount} about={undefined} label={keyAt(amount)} />
            ))}
          </div>
        </Clause>
      )}
      <Fold
        home={spot.path}
        title="More"
        gist={seldom
          .filter((key) => isSet(at(key)))
          .map(labelFor)
          .join(', ')}
        holds={seldom.map((key) => at(key).path)}
      >
        <div class="fields">{seldom.map(control)}</div>
      </Fold>
      <MoreInText keys={keysBesides(spot, shown)} />
    </Holder>
  );
}
