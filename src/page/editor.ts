import { FIGHTER_KEY_SYNONYMS } from '../scenario/d20/synonyms.js';
import { KEY_SYNONYMS } from '../scenario/document.js';
import type { Problem } from '../scenario/failure.js';
import { fold } from '../scenario/spelling.js';
import { post, problemsOf, type Catalogue } from './api.js';
import { button, fill, h, inWords, labelled, menu, note, type Choice } from './dom.js';
import { Draft } from './draft.js';
import { shown, textField } from './fields.js';
import { goToFirstError, showProblems } from './problems.js';
import { rulesForm } from './rules-form.js';
import { sidesForm } from './sides-form.js';

const EMPTY = 'sides:\n  - name: Red\n  - name: Blue\n';
const TYPING_PAUSE_MS = 400;

/** The scenario as menus or as YAML, checked by the server as it changes. */
export class Editor {
  readonly draft: Draft;
  readonly element: HTMLElement;
  private readonly body = h('div');
  private readonly rest = h('div');
  private readonly modes = [
    button('Menus', () => this.show(false)),
    button('YAML', () => this.show(true)),
  ] as const;
  private asYaml = false;
  private timer?: number;

  constructor(
    private readonly catalogue: Catalogue,
    text: string | null,
  ) {
    this.draft = new Draft(text ?? EMPTY, {
      ...KEY_SYNONYMS,
      ...FIGHTER_KEY_SYNONYMS,
      fighters: ['combatants'],
    });
    const starts = [{ name: 'an-empty-form', text: EMPTY }, ...catalogue.examples];
    const examples = menu(
      starts.map(({ name }, index): Choice => [String(index), inWords(name)]),
      '0',
      () => undefined,
    );
    const load = (): void => {
      this.draft.write(starts[Number(examples.value)]?.text ?? EMPTY);
      this.show(this.asYaml);
    };
    this.element = h(
      'section',
      {},
      h('h2', {}, 'The fight'),
      h(
        'div',
        { class: 'row' },
        h('div', { class: 'switch', role: 'group', 'aria-label': 'Write the fight with' }, ...this.modes),
        labelled('Start again from', examples, 'example'),
        button('Load', load),
      ),
      this.body,
      this.rest,
    );
    this.draft.watch(() => this.checkSoon());
    this.show(false);
  }

  /** Shows why a run was refused, and goes there. */
  refuse(problems: readonly Problem[]): void {
    clearTimeout(this.timer);
    showProblems(this.element, this.rest, problems, 'error');
    goToFirstError(this.element);
  }

  private show(asYaml: boolean): void {
    // Menus over text that cannot be read would write over it.
    this.asYaml = asYaml || this.draft.unreadable.length > 0;
    this.modes[0].setAttribute('aria-pressed', String(!this.asYaml));
    this.modes[1].setAttribute('aria-pressed', String(this.asYaml));
    this.redraw();
    if (asYaml !== this.asYaml)
      this.refuse([...this.draft.unreadable, { message: 'Mend the YAML to go back to the menus.' }]);
  }

  private redraw(focus?: string): void {
    fill(this.body, ...(this.asYaml ? [this.yaml()] : this.menus()));
    if (focus) document.getElementById(focus)?.focus();
    this.checkSoon();
  }

  private yaml(): HTMLElement {
    const area = h('textarea', { rows: 20, spellcheck: 'false', autocapitalize: 'off', wrap: 'off' });
    area.value = this.draft.text;
    area.addEventListener('input', () => this.draft.write(area.value));
    const field = labelled('Scenario', area, 'yaml');
    field.dataset.path = '[]';
    return field;
  }

  private menus(): HTMLElement[] {
    const { draft, catalogue } = this;
    const system = shown(draft.get(['system']) ?? 'd20');
    if (fold(system) !== 'd20')
      return [
        note(`The menus are for d20 fights. This one uses the system "${system}", so change it in the YAML.`),
      ];
    const form = { draft, catalogue, redraw: (focus?: string) => this.redraw(focus) };
    return [
      textField(draft, { label: 'Title', path: ['name'], fallback: 'optional' }),
      sidesForm(form),
      rulesForm(form),
    ];
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), TYPING_PAUSE_MS);
  }

  private async check(): Promise<void> {
    const { draft } = this;
    const scenario = draft.text;
    const show = (problems: readonly Problem[], kind: 'error' | 'warning'): void => {
      if (scenario === draft.text) showProblems(this.element, this.rest, problems, kind);
    };
    // A side that has not been filled in yet is no mistake until a run is asked for.
    const unfinished = draft
      .list(['sides'])
      .some((_, side) => draft.get(['sides', side, 'fighters']) === undefined);
    if (unfinished && !this.asYaml) {
      show([], 'warning');
      return;
    }
    try {
      show((await post<{ warnings: Problem[] }>('scenarios/check', { scenario })).warnings, 'warning');
    } catch (error) {
      show(problemsOf(error), 'error');
    }
  }
}
