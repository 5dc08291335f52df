import { useEffect, useState } from 'preact/hooks';
import type { Listing } from '../../../analysis/rules/list-everything.js';
import type { GameListing } from '../../../analysis/rules/list-games.js';
import { isMapping } from '../../state/draft.js';
import { safeText } from '../../state/open-work.js';
import { isReadingFresh, reading } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { askForNow } from '../../work/ask-for-now.js';

export interface Listed {
  readonly game?: GameListing | undefined;
  /** The game now has errors, and this is how it last stood. */
  readonly isStale?: boolean;
}

/** What the scenario's `game` offers. It is asked for when the scenario has been read, and so not at each key. */
export function useGameListing({ games }: Listing): Listed {
  const [listed, setListed] = useState<Listed>({});
  const stated = draft.get(['game']);
  const preset = games.find(({ id }) => id === stated);
  // Other work has been opened.
  useEffect(() => setListed({}), [safeText.value]);
  useEffect(() => {
    const isOwn = isMapping(stated) || draft.unreadable.length > 0;
    if (!isOwn) setListed({});
    if (preset || !isReadingFresh.value) return undefined;
    const take = (game?: GameListing): void =>
      setListed((was) => (game ? { game } : { game: was.game, isStale: true }));
    if (isMapping(stated) || typeof stated === 'string')
      return askForNow('aboutGame', stated, { onAnswer: take, onFailure: () => take() });
    take();
    return undefined;
  }, [reading.value, isReadingFresh.value, safeText.value]);
  return preset ? { game: preset } : listed;
}
