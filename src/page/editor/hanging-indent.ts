import { RangeSetBuilder } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';

/** In characters. Any deeper, and a narrow editor would have no room for the words. */
const DEEPEST = 16;

/** The rest of a wrapped line stands in from its start, since in YAML the margin is the meaning. */
export const hangingIndent = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const lines = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; at = doc.lineAt(at).to + 1) {
    const { from, text } = doc.lineAt(at);
    const depth = Math.min(DEEPEST, text.search(/[^ ]|$/) + 2);
    const style = `padding-left: ${depth + 0.75}ch; text-indent: -${depth}ch`;
    lines.add(from, from, Decoration.line({ attributes: { style } }));
  }
  return lines.finish();
});
