import type { ComponentChildren, VNode } from 'preact';
import { Holder, MoreInText } from '../../../forms/parts.js';
import { isWithin } from '../../../forms/places.js';
import { keysBesides, type Spot } from '../../../forms/spot.js';
import type { Key, Menus } from '../menus.js';
import { entriesAt, inFull, isSet, put, under } from '../spots.js';
import { Control, List, type Offer, Offers, RemoveButton } from './controls.js';
import { firstTest } from './starters.js';
import { labelFor } from './words.js';

const PEOPLE = ['self', 'target', 'attacker', 'defender'];
export const ONLY_KNOWN =
  'These can be known in time for the rule’s moment and effects. A bonus to hit, say, cannot ask about the natural roll.';
const RANGE = 'Such as 3, 1-3, 4+ or under 4.';
const HINTS: Readonly<Record<string, string>> = {
  hp: 'Such as under 50%, full, or 6 or less.',
  natural: 'Such as 20, 18-20 or 19+.',
  round: RANGE,
  level: RANGE,
};

interface Test {
  readonly name: string;
  readonly person?: string;
  readonly about: Key;
  readonly spot: Spot;
}

/** Every test that one situation could hold. */
function testsOf(situation: Spot, { testKeys, fighterKeys }: Menus): Test[] {
  const map = inFull(situation, 'formula');
  const entries = Object.entries(testKeys);
  return [
    ...entries.flatMap(([name, about]) =>
      PEOPLE.includes(name) ? [] : [{ name, about, spot: under(map, name) }],
    ),
    ...PEOPLE.flatMap((person) =>
      Object.entries(fighterKeys).map(([name, about]) => ({
        ...{ name, person, about },
        spot: under(under(map, person), name),
      })),
    ),
  ];
}

/** The keys of `when` that are tested anywhere in it. */
export const keysTestedIn = (when: Spot, menus: Menus): string[] =>
  entriesAt(when)
    .flatMap((situation) => testsOf(situation, menus))
    .flatMap(({ name, person, spot }) => (isSet(spot) ? [person ?? name] : []));

export const FormulaHint = ({ menus }: { readonly menus: Menus }): VNode => (
  <>
    It can use dice, sums, comparisons, “and”, “or”, round, allies, foes, and a fighter’s{' '}
    {menus.names.slice(0, 12).join(', ')} and so on. Put “target.” before one for the other party’s.
  </>
);

function Situation({ spot, menus }: { readonly spot: Spot; readonly menus: Menus }): VNode {
  const shown = testsOf(spot, menus).filter((test) => isSet(test.spot));
  const people = PEOPLE.map((person) => under(spot, person));
  const spots = shown.map((test) => test.spot);
  return (
    <Holder path={spot.path}>
      {shown.map(({ name, person, about, spot: test }) => {
        const label = person
          ? `${labelFor(person)}’s ${labelFor(name).replace(/^.[a-z]/, (start) => start.toLowerCase())}`
          : labelFor(name);
        const hint = name === 'formula' ? <FormulaHint menus={menus} /> : HINTS[name];
        return (
          <div key={label} class="hr-line">
            <Control spot={test} about={about} label={label} hint={hint} several />
            <RemoveButton spot={test} what={`the test of ${label}`} />
          </div>
        );
      })}
      <MoreInText
        keys={[
          ...people.flatMap((person) =>
            keysBesides(
              person,
              spots.filter(({ path }) => isWithin(path, person.path)),
            ),
          ),
          ...keysBesides(spot, [...spots, ...people]),
        ]}
      />
    </Holder>
  );
}

interface Props {
  /** `when`, `unless` or an action's `where`. */
  readonly spot: Spot;
  readonly menus: Menus;
  /** The keys that can be known here. */
  readonly known: readonly string[];
}

/** The tests that could be added to a situation. */
export function testOffers({ spot, menus, known }: Props): Offer[] {
  // In a blow, self and the target are the same two people again.
  const isOffered = (key: string): boolean =>
    known.includes(key) && !(key === 'target' && known.includes('defender'));
  return testsOf(spot, menus)
    .filter(({ name, person, spot: test }) => !isSet(test) && isOffered(person ?? name))
    .map(({ name, person, about, spot: test }) => ({
      label: labelFor(name),
      about: person ? undefined : about.about,
      group: person
        ? `${labelFor(person)}: ${menus.testKeys[person]?.about.replace(/^T(.*)\.$/, 't$1')}`
        : 'The fight',
      take() {
        put(test, firstTest(name, about));
        return test.path;
      },
    }));
}

/** All the tests of a situation must hold, and any one situation will do. */
export function Tests({
  spot,
  menus,
  known,
  children,
}: Props & { readonly children?: ComponentChildren }): VNode {
  const situations = entriesAt(spot);
  return (
    <List spot={spot}>
      {(situations.length > 0 ? situations : [spot]).map((situation, at) => (
        <div key={at}>
          {at > 0 && <p class="hr-word">or</p>}
          <Situation spot={situation} menus={menus} />
          <Offers
            label={isSet(situation) ? '+ And…' : '+ Add a test'}
            title="What must be so?"
            note={ONLY_KNOWN}
            offers={() => testOffers({ spot: situation, menus, known })}
          />
          {at >= situations.length - 1 && children}
        </div>
      ))}
    </List>
  );
}
