import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Box } from '../../forms/controls.js';
import type { Card, Form, Key, KeyGroup, Keys } from '../../forms/form.js';
import { KeyField, KeyFields } from '../../forms/key-field.js';
import { Fold, Holder, MoreInText } from '../../forms/parts.js';
import { keysBesides, type Spot, within } from '../../forms/spot.js';
import { phraseOf } from '../../forms/wording.js';
import { wordsOf } from '../../ui/words.js';
import { Field } from '../../ui/field.js';
import { Attacks } from './attacks.js';
import { Picks } from './picks.js';
import { Powers } from './powers.js';
import { Tactics } from './tactics.js';

interface Props {
  readonly spot: Spot;
  readonly form: Form;
  /** A new fighter has none for a moment. */
  readonly card: Card | undefined;
}

const likeKey = ({ monsters }: Form): Key => ({
  label: 'Based on',
  summary: 'It gives whatever is left out here.',
  accepts: { words: monsters.map(({ id }) => id) },
  default: null,
  blank: 'Nothing',
});

export function FighterForm({ spot, form, card }: Props): VNode {
  const [like, stats, attacks, slots, tactics] = ['like', 'stats', 'attacks', 'slots', 'tactics'].map((key) =>
    within(spot, key),
  ) as [Spot, Spot, Spot, Spot, Spot];
  const body = useRef<HTMLDivElement>(null);
  const had = useRef({ like: false, stats: false, isCreature: card?.isCreature }).current;
  // While the focus is here no field is taken away, since it might be the one that is being typed in.
  const isInUse = body.current?.contains(document.activeElement) === true;
  had.like =
    (isInUse && had.like) || like.value !== undefined || (form.kind === 'game' && form.monsters.length > 0);
  had.stats = (isInUse && had.stats) || stats.value !== undefined;
  if (!isInUse || had.like || had.stats) had.isCreature = card?.isCreature;
  const [first, ...folded] = (had.isCreature && form.creatureGroups) || form.groups;
  const main: Keys = { ...(had.like && { like: likeKey(form) }), ...first?.keys };
  // A game's keys may also be gathered under `scores` and `dice`.
  const homes = form.kind === 'game' ? [spot, within(spot, 'scores'), within(spot, 'dice')] : [spot];
  const spotOf = (id: string, { aka }: Key): Spot =>
    homes.map((home) => within(home, id, aka)).find(({ value }) => value !== undefined) ??
    within(spot, id, aka);
  const spotsIn = (keys: Keys): Spot[] => Object.entries(keys).map(([id, key]) => spotOf(id, key));
  const { like: _like, ...usual } = card?.inherited ?? {};
  const fold = ({ title = '', keys }: KeyGroup): VNode => {
    const spots = spotsIn(keys);
    const set = spots
      .filter(({ value }) => value !== undefined)
      .map(({ path, value }) => `${wordsOf(String(path.at(-1)))} ${phraseOf(value)}`);
    return (
      <Fold
        key={title}
        home={spot.path}
        title={title}
        gist={set.join(', ')}
        holds={spots.map(({ path }) => path)}
      >
        <KeyFields
          holder={spot}
          keys={keys}
          usual={usual}
          spotOf={spotOf}
          isExplained={form.kind === 'game'}
        />
      </Fold>
    );
  };
  const lists = Object.entries(form.offers)
    .map(([key, offers]) => ({ key, offers, list: within(spot, key) }))
    .filter(({ offers }) => offers.length > 0);
  const shown = [
    ...[{ keys: main }, ...folded].flatMap(({ keys }) => spotsIn(keys)),
    ...lists.map(({ list }) => list),
    ...[
      stats,
      tactics,
      within(spot, 'unread'),
      ...(form.attack ? [attacks] : []),
      ...(form.slots ? [slots] : []),
    ],
  ];
  return (
    <div ref={body}>
      {card && <Powers of={card} />}
      {had.stats && (
        <Holder path={stats.path}>
          <Field label="Stat block">{(ties) => <Box {...ties} spot={stats} hasLines />}</Field>
        </Holder>
      )}
      <KeyFields holder={spot} keys={main} usual={usual} spotOf={spotOf} />
      <div class="form-folds">
        {lists.map(({ key, offers, list }) => (
          <Picks
            key={key}
            id={key}
            spot={list}
            offers={offers}
            alsoHolds={key === 'spells' ? [slots.path] : []}
          >
            {key === 'spells' && form.slots && <KeyField id="slots" of={form.slots} spot={slots} />}
          </Picks>
        ))}
        <Tactics spot={tactics} keys={form.tactics} isOwn />
        {form.attack && <Attacks spot={attacks} keys={form.attack} inherited={usual['attacks']} />}
        {folded.filter(({ keys }) => Object.keys(keys).length > 0).map(fold)}
      </div>
      <MoreInText keys={keysBesides(spot, shown)} />
    </div>
  );
}
