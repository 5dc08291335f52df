import { yaml } from '@codemirror/lang-yaml';
import type { VNode } from 'preact';
import { CodeEditor } from '../../editor/code-editor.js';
import { draft } from '../../state/scenario.js';

const YAML = yaml();

export default function TextScreen(): VNode {
  return (
    <CodeEditor
      label="The scenario"
      value={draft.text.value}
      onChange={(text) => draft.write(text, 'text')}
      extensions={YAML}
      undo={draft.undo}
    />
  );
}
