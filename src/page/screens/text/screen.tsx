import type { VNode } from 'preact';
import { YamlEditor } from '../../editor/yaml-editor.js';
import { draft } from '../../state/scenario.js';
import { MissingFiles } from '../game/missing-files.js';
import './text.css';

export default function TextScreen(): VNode {
  return (
    <div class="text-screen">
      <MissingFiles />
      <YamlEditor
        label="The scenario"
        value={draft.text.value}
        onChange={(text) => draft.write(text, 'text')}
      />
    </div>
  );
}
