import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: [tags.propertyName, tags.keyword], color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
  { tag: [tags.string, tags.typeName], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null, tags.labelName], color: 'var(--warning)' },
  { tag: [tags.punctuation, tags.meta], color: 'var(--faint)' },
]);

const PAPER = { background: 'var(--paper)', color: 'var(--ink)' };
const underline = (colour: string): Record<string, string> => ({
  textDecoration: `underline wavy var(${colour})`,
  textDecorationSkipInk: 'none',
  textUnderlineOffset: '3px',
});

// CodeMirror's own rules outweigh a style sheet's, so these are given to it.
const PARTS = EditorView.theme({
  '&': { ...PAPER, border: '1px solid var(--edge)', borderRadius: 'var(--radius)' },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-1px' },
  '.cm-scroller': { borderRadius: 'inherit', fontFamily: 'var(--mono)', lineHeight: '1.5' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { background: 'var(--sunk)', color: 'var(--faint)', border: '0' },
  '.cm-placeholder': { color: 'var(--faint)' },
  '.cm-specialChar': { color: 'var(--error)' },
  '&.cm-focused .cm-matchingBracket, .cm-searchMatch': { background: 'var(--accent-wash)' },
  '.cm-searchMatch-selected': { outline: '1px solid var(--accent)' },
  '.cm-flaw.warning': underline('--warning'),
  '.cm-flaw.error': underline('--error'),
  '.cm-remark': { padding: '0.2rem 0.4rem', fontFamily: 'system-ui, sans-serif' },
  '.cm-panels': { background: 'var(--sunk)', color: 'var(--ink)', borderColor: 'var(--line)', zIndex: '2' },
  '.cm-panel .cm-button, .cm-panel .cm-textfield': {
    ...PAPER,
    width: 'auto',
    minHeight: '1.75rem',
    border: '1px solid var(--edge)',
    borderRadius: 'var(--radius)',
    fontSize: 'inherit',
  },
  '.cm-search label, .cm-search [name=select]': { display: 'none' },
  '.cm-panel.cm-search [name=close]': { minWidth: '1.5rem', color: 'inherit' },
  '.cm-tooltip': {
    ...PAPER,
    border: '1px solid var(--edge)',
    borderRadius: 'var(--radius)',
    boxShadow: '0 2px 12px rgb(0 0 0 / 20%)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': {
    maxWidth: 'min(26rem, 92vw)',
    maxHeight: '16rem',
    borderRadius: 'inherit',
    fontFamily: 'var(--mono)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.25rem 0.5rem', lineHeight: '1.3' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-wash)',
    boxShadow: 'inset 3px 0 var(--accent)',
    color: 'var(--ink)',
  },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': {
    display: 'block',
    margin: '0',
    overflow: 'hidden',
    color: 'var(--faint)',
    font: '0.78rem/1.3 system-ui, sans-serif',
    textOverflow: 'ellipsis',
  },
  '[aria-selected] > .cm-completionDetail': { whiteSpace: 'normal' },
});

/** The page's own colours, which follow light and dark. */
export const THEME: Extension = [PARTS, syntaxHighlighting(COLOURS)];
