import type { CheckName } from '../../../analysis/audit/check-names.js';
import type { Document } from '../../../views/document.js';

export const CHECK_WORDS: Readonly<Record<CheckName, { readonly label: string; readonly asks: string }>> = {
  seat: { label: 'Order of listing', asks: 'Does it matter who is written first?' },
  dice: { label: 'Dice', asks: 'Is any die loaded?' },
  'first-strike': { label: 'First strike', asks: 'Does going first decide too much?' },
  stalemate: { label: 'Stalemate', asks: 'Can it go on for ever?' },
  'dead-rule': { label: 'Idle rules', asks: 'Does any rule never come into play?' },
  monotonic: { label: 'Upgrades', asks: 'Does anyone do worse by being better?' },
  roster: { label: 'Roster', asks: 'Is any kit always best, or never worth it?' },
  worth: { label: 'Worth of each rule', asks: 'How far does each move the odds?' },
};

const LABELS = new Map([
  ...Object.entries(CHECK_WORDS).map(([id, { label }]) => [id, label] as const),
  ['dominant', 'Kits that beat all others'],
  ['never-worth-taking', 'Kits never worth taking'],
]);

const quoted = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (id) => (LABELS.has(id) ? `“${LABELS.get(id)}”` : id));

/** An audit's document, with each check called what the screen calls it. */
export const withCheckLabels = ({ headline, blocks, ...rest }: Document): Document => ({
  ...rest,
  ...(headline !== undefined && { headline: quoted(headline, /(?<=[:,] )[a-z-]+(?=[,.])/g) }),
  blocks: blocks.map((block) => {
    if (block.kind === 'warning' && typeof block.text === 'string')
      return { ...block, text: withCheckLabel(block.text) };
    if (block.kind !== 'section') return block;
    const inner = block.blocks.map((each) =>
      each.kind === 'topic' && each.verdict
        ? { ...each, heading: LABELS.get(each.heading) ?? each.heading }
        : each,
    );
    return { ...block, blocks: inner };
  }),
});

/** The same for a warning or an error about a check. */
export const withCheckLabel = (message: string): string => quoted(message, /(?<=^The check )[a-z-]+/);
