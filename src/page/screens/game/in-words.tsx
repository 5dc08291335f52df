import type { ComponentChildren, VNode } from 'preact';
import type { Listing } from '../../../analysis/rules/list-everything.js';
import type { GameKeyListing, GameListing, GameRuleListing } from '../../../analysis/rules/list-games.js';
import type { OptionListings } from '../../../analysis/rules/list-options.js';
import type { SystemListing } from '../../../analysis/rules/list-systems.js';
import { inReadingOrder } from '../../../base/printable.js';
import { labelOf } from '../../ui/words.js';

interface Entry {
  readonly id: string;
  readonly about: ComponentChildren;
}

/** A listing sets keys in backticks. */
export const prose = (text: string): ComponentChildren =>
  inReadingOrder(text)
    .split('`')
    .map((part, at) => (at % 2 === 1 ? <i key={at}>{part}</i> : part));

const sentence = (text: string | null): string => (text ? text.replace(/(?<![.!?])$/, '.') : '');

function Fold(props: {
  title: string;
  count: number;
  isOpen?: boolean;
  children: ComponentChildren;
}): VNode | null {
  return props.count === 0 ? null : (
    <details class="game-part" open={props.isOpen}>
      <summary>
        {props.title} <span class="chip">{props.count}</span>
      </summary>
      {props.children}
    </details>
  );
}

const bullets = (sentences: readonly string[]): VNode => (
  <ul>
    {sentences.map((each, at) => (
      <li key={at}>{prose(each)}</li>
    ))}
  </ul>
);

const sentences = (title: string, all: readonly string[], isOpen = false): VNode => (
  <Fold title={title} count={all.length} isOpen={isOpen}>
    {bullets(all)}
  </Fold>
);

const entries = (title: string, all: readonly Entry[], isOpen = false): VNode => (
  <Fold title={title} count={all.length} isOpen={isOpen}>
    <dl>
      {all.map(({ id, about }) => (
        <div key={id}>
          <dt>{inReadingOrder(labelOf(id))}</dt>
          <dd>{about}</dd>
        </div>
      ))}
    </dl>
  </Fold>
);

const keyEntry = ({ id, summary, default: usual }: GameKeyListing): Entry => ({
  id,
  about: prose(`${sentence(summary)} Usually ${usual}.`),
});

const ruleEntry = ({ id, summary, default: isOn }: GameRuleListing): Entry => ({
  id,
  about: prose(`${sentence(summary)}${isOn ? '' : ' It is off unless you switch it on.'}`),
});

const optionEntries = (...groups: OptionListings[]): Entry[] =>
  groups
    .flatMap(Object.entries<OptionListings[string]>)
    .map(([id, { summary }]) => ({ id, about: prose(summary) }));

export const GameInWords = ({ game }: { readonly game: GameListing }): VNode => (
  <>
    {sentences('What it leaves out', game.leavesOut, true)}
    {sentences('Rulings', game.rulings, true)}
    {entries('Rules', game.rules.map(ruleEntry))}
    {entries('What a fighter has', game.keys.map(keyEntry))}
    {entries('Settings', game.options.map(keyEntry))}
    {entries('Abilities', game.abilities.map(ruleEntry))}
    {entries('Conditions', game.conditions.map(ruleEntry))}
    <Fold title="Ready-made fighters" count={game.templates.length}>
      <p>{inReadingOrder(game.templates.map(labelOf).join(', '))}</p>
    </Fold>
    {game.credit && <p class="note">{prose(game.credit)}</p>}
  </>
);

export const SystemInWords = ({ system }: { readonly system: SystemListing }): VNode => (
  <>
    {sentences('Rulings', system.rulings, true)}
    {entries('What a fighter has', optionEntries(system.stats, system.traits))}
    {entries('Tactics', optionEntries(system.tactics))}
    {entries('Settings', optionEntries(system.options, system.field))}
    {entries(
      'Tables',
      Object.entries(system.tables).map(([id, { summary }]) => ({ id, about: prose(summary) })),
    )}
  </>
);

/** The built-in rules of d20 that have these ids. */
export function D20InWords({
  listing,
  ids,
}: {
  readonly listing: Listing;
  readonly ids: readonly string[];
}): VNode {
  const rules = listing.rules.filter(({ id }) => ids.includes(id));
  const ruled = rules.filter(({ rulings }) => rulings.length > 0);
  return (
    <>
      {rules.length > 0 && (
        <p class="note">Each rule is told with its usual settings. The Rules tab has this scenario’s.</p>
      )}
      {entries(
        'Built-in rules in force',
        rules.map(({ id, summary }) => ({ id, about: prose(summary) })),
        true,
      )}
      {entries(
        'Rulings',
        ruled.map(({ id, rulings }) => ({ id, about: bullets(rulings) })),
      )}
    </>
  );
}
