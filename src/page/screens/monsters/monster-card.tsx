import type { VNode } from 'preact';
import { counted } from '../../../base/numbers.js';
import { inReadingOrder as plain } from '../../../base/printable.js';
import type { Card } from './reading/card.js';
import { sourceWords } from './source-words.js';

interface Props {
  readonly card: Card;
  /** Its details are unfolded. */
  readonly isOpen: boolean;
  readonly onAdd: (card: Card) => void;
}

function Details({ card, isOpen }: Omit<Props, 'onAdd'>): VNode {
  const { powers, rest, rulings, unread, file = '', line } = card;
  const quoted = unread.filter(({ name, text }) => text !== undefined && text !== name);
  return (
    <details open={isOpen}>
      <summary>How it is played{rulings.length > 0 && `, with ${counted(rulings.length, 'ruling')}`}</summary>
      {powers.map(({ label, text, note }, at) => (
        <p key={at}>
          <b>{plain(label)}</b> {plain(text)} {note && <small>{note}</small>}
        </p>
      ))}
      {rest && (
        <p>
          <b>Also</b> {plain(rest)}
        </p>
      )}
      {rulings.length > 0 && (
        <ul aria-label="Rulings">
          {rulings.map((ruling, at) => (
            <li key={at}>{plain(ruling)}</li>
          ))}
        </ul>
      )}
      {quoted.map(({ name, text = '' }, at) => (
        <p key={at}>
          <b class="unread">Not read: {plain(name)}</b> <small>{plain(text)}</small>
        </p>
      ))}
      <p class="note">
        From {plain(sourceWords(file))}
        {line !== undefined && `, line ${line}`}.
      </p>
    </details>
  );
}

export function MonsterCard({ card, isOpen, onAdd }: Props): VNode {
  const { name, gameName, figures, routines, modelled, unread } = card;
  return (
    <li class="card monster-card">
      <div class="monster-top">
        <h4>
          {plain(name)} <small>{plain(gameName)}</small>
        </h4>
        <button type="button" onClick={() => onAdd(card)}>
          Add to the fight<span class="unseen">: {plain(name)}</span>
        </button>
      </div>
      <dl>
        {figures.map(({ label, text, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <b>{plain(text)}</b> {note && <small>{plain(note)}</small>}
            </dd>
          </div>
        ))}
      </dl>
      {routines.length > 0 && (
        <p>
          <b>Attacks</b> {plain(routines.join('; or '))}
        </p>
      )}
      {modelled.length > 0 && (
        <p>
          <b class="modelled">Modelled</b> {plain(modelled.join('; '))}
        </p>
      )}
      {unread.length > 0 && (
        <p class="problem warning">
          <b>Not read, so left out of fights:</b> {plain(unread.map((each) => each.name).join('; '))}
        </p>
      )}
      <Details card={card} isOpen={isOpen} />
    </li>
  );
}
