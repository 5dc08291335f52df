import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import type { Diagnostic } from '@codemirror/lint';
import { Annotation, Compartment, type Extension, Prec } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap } from '@codemirror/view';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Undo } from '../state/undo.js';
import { remarks, setRemarks } from './remarks.js';
import { smallestEdit } from './smallest-edit.js';
import { THEME } from './theme.js';
import './code-editor.css';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** The language, its completion and any keys, which outrank the usual ones. Give the same object until they change. */
  readonly extensions?: Extension;
  /** Each is underlined, with its message beneath the line. A line break counts as one character. */
  readonly diagnostics?: readonly Diagnostic[] | undefined;
  /** Takes the place of the editor's own history. */
  readonly undo?: Undo;
  /** Is given the editor, for moving its cursor or typing into it. */
  readonly viewRef?: RefObject<EditorView | null>;
}

const fromOutside = Annotation.define<true>();
const given = new Compartment();

// Tab is left unbound, so that it moves on to the next control.
const USUAL: Extension = [
  THEME,
  remarks,
  EditorView.lineWrapping,
  highlightSpecialChars(),
  bracketMatching(),
  autocompletion({ icons: false }),
  keymap.of(defaultKeymap),
];

function undoing(undo: Undo | undefined): Extension {
  if (!undo) return [history(), keymap.of(historyKeymap)];
  const back = (): boolean => (undo.back(), true);
  const forward = (): boolean => (undo.forward(), true);
  return [
    keymap.of([
      { key: 'Mod-z', run: back, shift: forward },
      { key: 'Mod-y', run: forward },
    ]),
    // The browser's own menu, and a shake of a phone.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        inputType === 'historyUndo' ? back() : inputType === 'historyRedo' && forward(),
    }),
  ];
}

/** CodeMirror, as a controlled box. When `value` changes from outside, the cursor stays with its text. */
export function CodeEditor(props: Props): VNode {
  const { label, value, extensions, diagnostics, undo, viewRef } = props;
  const [holder, editor, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null), useRef(props)];
  /** What the editor holds, as it was last given or told. */
  const held = useRef(value);
  latest.current = props;

  useLayoutEffect(() => {
    const tell = EditorView.updateListener.of(({ state, transactions }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside)))
        latest.current.onChange((held.current = state.doc.toString()));
    });
    const view = new EditorView({
      doc: value,
      parent: holder.current as HTMLDivElement,
      extensions: [Prec.high(given.of([])), USUAL, undoing(undo), tell],
    });
    editor.current = view;
    if (viewRef) viewRef.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    editor.current?.dispatch({ effects: given.reconfigure([named, extensions ?? []]) });
  }, [label, extensions]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || value === held.current) return;
    held.current = value;
    const changes = smallestEdit(view.state.doc.toString(), value.replace(/\r\n?/g, '\n'));
    view.dispatch({ changes, annotations: fromOutside.of(true) });
    // What is undone should be seen.
    if (undo && view.hasFocus)
      view.dispatch({ selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true });
  }, [value]);

  useLayoutEffect(
    () => editor.current?.dispatch({ effects: setRemarks.of(diagnostics ?? []) }),
    [diagnostics],
  );

  return <div ref={holder} class="code-editor" />;
}
