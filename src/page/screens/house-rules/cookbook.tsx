import { batch, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Example } from '../../../analysis/rules/list-everything.js';
import { failureOf, type Problem } from '../../../base/failure.js';
import { focusOn } from '../../forms/seeking.js';
import { RECIPES } from '../../shipped.js';
import { say } from '../../state/notice.js';
import { openWork } from '../../state/open-work.js';
import { draft } from '../../state/scenario.js';
import { aboutExample } from '../../ui/about-example.js';
import { Dialog } from '../../ui/dialog.js';
import { Problems } from '../../ui/problems.js';
import { ask } from '../../work/ask.js';
import { opened } from './state.js';

interface Props {
  /** Whether the scenario can take house rules at all. */
  readonly canAdd: boolean;
  readonly onClose: () => void;
}

/** The sentences of a recipe's comment that are about the rule, and not about its file. */
const aboutTheRule = (description: string): string =>
  description
    .split(/(?<=\.) /)
    .filter((sentence) => !/"|tactic/.test(sentence))
    .join(' ');

function Recipe({ recipe, canAdd, onClose }: Props & { readonly recipe: Example }): VNode {
  const { title, description } = aboutExample(recipe);
  const problems = useSignal<readonly Problem[]>([]);
  async function add(): Promise<void> {
    const text = draft.text.peek();
    const { scenario, main, notes } = await ask('withRecipe', { text, recipe: recipe.text });
    if (draft.text.peek() !== text) return;
    batch(() => {
      onClose();
      draft.set([], scenario);
      opened.value = { ...main, notes };
      focusOn(draft.spelt([main.section, main.key]));
    });
    say(`Added “${title}”.`);
  }
  const open = (): void => {
    onClose();
    openWork({ scenario: recipe.text }, `the example “${title}”`);
  };
  const which = <span class="unseen">: {title}</span>;
  return (
    <li class="card">
      <h3>{title}</h3>
      <p>{aboutTheRule(description)}</p>
      <Problems problems={problems.value} />
      <div class="hr-actions">
        {canAdd && (
          <button
            type="button"
            onClick={() => void add().catch((error: unknown) => (problems.value = failureOf(error).problems))}
          >
            Add to my scenario{which}
          </button>
        )}
        <button type="button" class="quiet" onClick={open}>
          Open the example{which}
        </button>
      </div>
    </li>
  );
}

export const Cookbook = (props: Props): VNode => (
  <Dialog title="The cookbook" onClose={props.onClose}>
    <ul class="hr-cookbook">
      {RECIPES.map((recipe) => (
        <Recipe key={recipe.name} recipe={recipe} {...props} />
      ))}
    </ul>
  </Dialog>
);
