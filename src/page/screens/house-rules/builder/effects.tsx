import type { VNode } from 'preact';
import { entriesIn } from '../../../forms/entries.js';
import { Holder, MoreInText } from '../../../forms/parts.js';
import { keysBesides, reshaped, type Spot } from '../../../forms/spot.js';
import type { Menus } from '../menus.js';
import { isSet, keyAt, keysIn, put, under, withKeys } from '../spots.js';
import { Control, type Offer, Offers, RemoveButton } from './controls.js';
import { firstEffect } from './starters.js';
import { labelFor } from './words.js';

/** A standing change: one under `then`, or the loss of the turn. */
export interface Effect {
  readonly name: string;
  readonly about: Menus['effects'][string];
  readonly spot: Spot;
}

const asMap = (effects: unknown): unknown =>
  effects === undefined
    ? undefined
    : Object.fromEntries(entriesIn(effects).map(({ name, value }) => [name, value]));

const thenOf = (part: Spot, { partSynonyms }: Menus): Spot =>
  reshaped(under(part, 'then', partSynonyms['then']), asMap);

/** A part whose `as` goes when its `then` does. */
function tidied(part: Spot, menus: Menus, opened = (value: unknown): unknown => value): Spot {
  return reshaped(part, opened, (value) =>
    isSet(thenOf({ ...part, value }, menus)) ? value : withKeys(value, { as: undefined }),
  );
}

/** Every standing change that a part could make. */
export function effectsOf(part: Spot, menus: Menus): Effect[] {
  const [then, skipping] = [thenOf(part, menus), menus.partKeys['skipsTurn']];
  return [
    ...Object.entries(menus.effects).map(([name, about]) => ({
      name,
      about,
      spot: under(then, name, about.spellings),
    })),
    ...(skipping
      ? [
          {
            name: 'skipsTurn',
            about: { ...skipping, tests: menus.testsOfSkipping, spellings: [] },
            spot: under(part, 'skipsTurn'),
          },
        ]
      : []),
  ];
}

const OPPOSITES: Readonly<Record<string, string>> = { advantage: 'disadvantage', disadvantage: 'advantage' };

interface Props {
  readonly part: Spot;
  readonly menus: Menus;
  /** The keys of `when` that the part tests. */
  readonly tested: readonly string[];
  /** It has steps too, so it can do without any. */
  readonly isOptional: boolean;
}

export function Effects({ part, menus, tested, isOptional }: Props): VNode {
  const shown = effectsOf(tidied(part, menus), menus).filter(({ spot }) => isSet(spot));
  const isLimited = ['chance', 'uses', 'recharge'].some((key) => isSet(under(part, key)));
  const offers = (holder: Spot, beside: readonly Effect[]): Offer[] =>
    effectsOf(holder, menus)
      .filter(({ name, about, spot }) => {
        const clashes =
          beside.some((each) => each.name === OPPOSITES[name]) ||
          (isLimited && ['harmless', 'skipsTurn'].includes(name));
        return !isSet(spot) && !clashes && tested.every((key) => about.tests.includes(key));
      })
      .map(({ name, about, spot }) => ({
        label: labelFor(name),
        about: about.about,
        take() {
          put(spot, firstEffect(name, about));
          return spot.path;
        },
      }));
  const then = thenOf(part, menus);
  const emptied = tidied(part, menus, (value) =>
    withKeys(value, { [keyAt(then)]: undefined, skipsTurn: undefined }),
  );
  const isLast = !isOptional && shown.length === 1 && keysIn(then).length <= 1;
  return (
    <Holder path={then.path}>
      {shown.map(({ name, about, spot }) => (
        <div key={name} class="hr-line">
          <Control spot={spot} about={about} label={labelFor(name)} hint={about.about} />
          {isLast ? (
            <Offers label="Change" title="What does it do instead?" offers={() => offers(emptied, [])} />
          ) : (
            <RemoveButton spot={spot} what={labelFor(name)} />
          )}
        </div>
      ))}
      <MoreInText
        keys={keysBesides(
          then,
          shown.map(({ spot }) => spot),
        )}
      />
      <Offers label="+ Add an effect" title="What does it do?" offers={() => offers(part, shown)} />
    </Holder>
  );
}
