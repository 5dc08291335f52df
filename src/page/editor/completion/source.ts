import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { Listing } from '../../../analysis/rules/list-everything.js';
import { catalogue } from '../../state/catalogue.js';
import { ask } from '../../work/ask.js';

const WORD = /[\p{L}\p{N}_][\p{L}\p{N}_-]*/u;
const WHOLE_WORD = new RegExp(`^(${WORD.source})?$`, 'u');
const START_OF_WORD = new RegExp(`(${WORD.source})?$`, 'u');
/** After these, something has to be typed, so the choices show unasked. */
const OPENING = /([:,{-] |[{[])$/;

/** In the first moments of a visit it has not yet come. */
const listing = new Promise<Listing>((resolve) => catalogue.subscribe((all) => all && resolve(all)));

/** Completes the word at the cursor, with what a worker says suits the place. */
export const completing =
  (isGame: boolean): CompletionSource =>
  async (context) => {
    const { state, pos, explicit } = context;
    const line = state.doc.lineAt(pos);
    const before = state.sliceDoc(Math.max(line.from, pos - 100), pos);
    const typed = START_OF_WORD.exec(before)?.[0] ?? '';
    const isUnasked = typed === '' && !explicit;
    if (isUnasked && !OPENING.test(before)) return null;
    const after = state.sliceDoc(pos, line.to);
    const rest = /^[\p{L}\p{N}_-]*/u.exec(after)?.[0] ?? '';
    const [from, to] = [pos - typed.length, pos + rest.length];
    const { weapons, armours, shields, classes, library, rulesets, systems, games } = await listing;
    const listings = { weapons, armours, shields, classes, library, rulesets, systems, games };
    const found = await ask('suggest', { text: state.doc.toString(), from, to, isGame, isUnasked, listings });
    const colon = /^ *:/.test(after.slice(rest.length)) ? '' : ': ';
    const options = found.map(({ word, about, isKey }, at): Completion => ({
      label: word,
      detail: about,
      // The schema has the keys that are most used first.
      sortText: String(at).padStart(6, '0'),
      ...(isKey && { apply: word + colon, type: 'property' }),
    }));
    // Typing asks for more than was offered unasked.
    return { from, to, options, ...(!isUnasked && { validFor: WHOLE_WORD }) };
  };
