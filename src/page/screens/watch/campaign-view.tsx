import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Saga, Watched } from '../../../analysis/replay/film/watch-combat.js';
import { count } from '../../../base/numbers.js';
import { inReadingOrder } from '../../../base/printable.js';
import { BlocksView } from '../../ui/document-view.js';
import { FightView } from './fight-view.js';
import { hold } from './showing.js';

/** The fight that was last opened, by its number from 1, and whether it still is. */
const opened = signal<{ readonly of: Saga; readonly number: number; readonly isOpen: boolean } | undefined>(
  undefined,
);

export function CampaignView({ campaign, films, noOdds }: Watched & { readonly campaign: Saga }): VNode {
  const { number = 0, isOpen = false } = opened.value?.of === campaign ? opened.value : {};
  const film = isOpen ? films[number - 1] : undefined;
  const open = (fight: number, isOpen = true): void => {
    hold();
    if (films[fight - 1]) opened.value = { of: campaign, number: fight, isOpen };
  };
  // The button that was pressed has gone, so the focus moves to the one that leads back.
  const [wayBack, wasOpen] = [useRef<HTMLButtonElement>(null), useRef(isOpen)];
  useLayoutEffect(() => {
    if (wasOpen.current !== isOpen && number > 0) wayBack.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  if (film)
    return (
      <>
        <div class="row">
          <button ref={wayBack} type="button" class="quiet" onClick={() => open(number, false)}>
            Back to the chronicle
          </button>
          <b>
            Fight {count(number)} of {count(films.length)}
          </b>
          <button type="button" aria-disabled={number === 1} onClick={() => open(number - 1)}>
            Previous fight
          </button>
          <button type="button" aria-disabled={number === films.length} onClick={() => open(number + 1)}>
            Next fight
          </button>
        </div>
        <FightView film={film} />
        <p class="note">{noOdds}</p>
      </>
    );
  return (
    <div>
      <p class="lead">{inReadingOrder(campaign.chronicle.at(-1)?.lines.at(-1)?.text ?? '')}</p>
      <BlocksView blocks={campaign.ledger} />
      <h3>The chronicle</h3>
      <div class="watch-chronicle">
        {campaign.chronicle.map(({ heading, lines }) => (
          <div key={heading}>
            <h4>{heading}</h4>
            {lines.map(({ seq, text, fight }) => (
              <p key={seq}>
                {inReadingOrder(text)}{' '}
                {fight !== undefined && (
                  <button
                    ref={fight === number ? wayBack : null}
                    type="button"
                    class="link"
                    onClick={() => open(fight)}
                  >
                    Watch fight {fight}
                  </button>
                )}
              </p>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
