import {
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  startCompletion,
} from '@codemirror/autocomplete';
import { yaml, yamlLanguage } from '@codemirror/lang-yaml';
import type { Diagnostic } from '@codemirror/lint';
import { openSearchPanel, search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../base/failure.js';
import { sought } from '../state/place.js';
import { type Finding, findings, isReadingFresh, reading } from '../state/reading.js';
import { draft } from '../state/scenario.js';
import { CodeEditor } from './code-editor.js';
import { completing } from './completion/source.js';
import { hangingIndent } from './hanging-indent.js';
import { spanOf } from './span-of.js';
import { useHeldBack } from './use-held-back.js';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** If it shows only the scenario's game: how many lines of the scenario come before that. */
  readonly linesBeforeGame?: number;
}

/** A word is wrong until it has been typed, and a message for each letter would shake the text. */
const MS_BEFORE_BLAME = 700;

const language = (linesBeforeGame: number | undefined): Extension => [
  yaml(),
  yamlLanguage.data.of({ closeBrackets: { brackets: ['[', '{'] } }),
  // They are the scenario's, as in every message.
  lineNumbers({ formatNumber: (line) => String(line + (linesBeforeGame ?? 0)) }),
  hangingIndent,
  closeBrackets(),
  search({ top: true }),
  autocompletion({
    override: [completing(linesBeforeGame !== undefined)],
    activateOnCompletion: ({ type }) => type === 'property',
  }),
  keymap.of([...closeBracketsKeymap, ...searchKeymap]),
];

/** The scenario's text or a part of it, with completion, its problems in place, and the page's undo. */
export function YamlEditor({ linesBeforeGame, ...box }: Props): VNode {
  const editor = useRef<EditorView>(null);
  const isGame = linesBeforeGame !== undefined;
  const extensions = useMemo(() => language(linesBeforeGame), [linesBeforeGame]);
  const onChange = useHeldBack(box.value, box.onChange);
  const [diagnostics, setDiagnostics] = useState<readonly Diagnostic[]>([]);

  const place = (problem: Problem, { state: { doc } }: EditorView): Diagnostic[] => {
    if (problem.line === undefined || problem.file !== undefined) return [];
    const line = problem.line - (linesBeforeGame ?? 0);
    if (isGame && (line < 0 || line > doc.lines)) return [];
    const severity = (problem as Partial<Finding>).kind ?? 'error';
    return [{ ...spanOf({ ...problem, line }, doc), severity, message: problem.message }];
  };

  useEffect(() => {
    const view = editor.current;
    if (!view || !isReadingFresh.value) return undefined;
    const placed = findings.value.flatMap((finding) => place(finding, view));
    // What is mended goes at once. Only what is new waits.
    const shown = new Set(diagnostics.map(({ message }) => message));
    setDiagnostics(placed.filter(({ message }) => !view.hasFocus || shown.has(message)));
    const timer = setTimeout(() => setDiagnostics(placed), MS_BEFORE_BLAME);
    return () => clearTimeout(timer);
  }, [reading.value, isReadingFresh.value]);

  useEffect(() => {
    const [view, problem] = [editor.current, sought.value];
    if (!view || !problem) return;
    sought.value = undefined;
    const [{ from, to } = { from: 0, to: 0 }] = place(problem, view);
    view.focus();
    view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }, [sought.value]);

  const tool = (label: string, command: (view: EditorView) => boolean): VNode => (
    <button
      type="button"
      class="quiet"
      onClick={() => {
        editor.current?.focus();
        if (editor.current) command(editor.current);
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      <CodeEditor {...box} {...{ onChange, extensions, diagnostics }} undo={draft.undo} viewRef={editor} />
      <div class="editor-tools">
        <small>Ctrl+Space shows what can go at the cursor.</small>
        {tool('Suggest', startCompletion)}
        {tool('Find', openSearchPanel)}
      </div>
    </>
  );
}
