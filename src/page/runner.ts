import { follow, post, problemsOf, type Batch, type Catalogue, type Run, type Work } from './api.js';
import { button, fill, h, labelled } from './dom.js';
import type { Editor } from './editor.js';
import { linked, linkTo } from './link.js';
import { oddsOf } from './odds.js';
import { Pin } from './pin.js';
import { errorsOf } from './problems.js';
import { SqlBox } from './sql-box.js';
import { stepper } from './stepper.js';

/** Runs the scenario, and shows all that comes of it. */
export class Runner {
  readonly elements: readonly HTMLElement[];
  private readonly combats = h('input', {
    type: 'number',
    min: 1,
    required: true,
    value: linked.combats ?? 10_000,
  });
  private readonly seed = h('input', { type: 'number', min: 0, required: true, value: linked.seed ?? 1 });
  private readonly stop = button('Stop', () => this.cancel(), { hidden: true });
  private readonly status = h('div', { role: 'status' });
  private readonly stale = h(
    'p',
    { class: 'warning', hidden: true },
    'The fight has changed since these results. Run it again to bring them up to date.',
  );
  private readonly odds = h('div', { id: 'odds' });
  private readonly replay = h('div');
  private readonly pin = new Pin();
  private readonly sql: SqlBox;
  private busy = false;
  private current?: { readonly id: string; readonly scenario: string };

  constructor(
    private readonly editor: Editor,
    catalogue: Catalogue,
  ) {
    this.sql = new SqlBox(catalogue.queries);
    const form = h(
      'form',
      { class: 'row' },
      labelled('Fights', this.combats, 'combats'),
      labelled('Dice seed', this.seed, 'seed'),
      h('button', { class: 'primary', id: 'run' }, 'Run the fights'),
      this.stop,
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.busy) void this.run();
    });
    editor.draft.watch(() => this.markStale());
    this.elements = [
      h('section', {}, h('h2', {}, 'The odds'), form, this.status, this.stale, this.odds),
      this.pin.element,
      this.replay,
      this.sql.element,
    ];
  }

  batch(): Batch {
    return {
      scenario: this.editor.draft.text,
      combats: Number(this.combats.value),
      seed: Number(this.seed.value),
    };
  }

  private markStale(): void {
    this.stale.hidden = !this.current || this.current.scenario === this.editor.draft.text;
  }

  private async cancel(): Promise<void> {
    if (!this.current) return;
    document.getElementById('run')?.focus();
    await post(`runs/${this.current.id}/cancel`).catch((error: unknown) =>
      fill(this.status, ...errorsOf(error)),
    );
  }

  private async run(): Promise<void> {
    const batch = this.batch();
    this.busy = true;
    try {
      await this.watch((await post<Work>('runs', batch)).id, batch);
    } catch (error) {
      const problems = problemsOf(error);
      const inScenario = problems.some(({ line }) => line !== undefined);
      fill(this.status, ...errorsOf(inScenario ? 'Nothing was run. Mend what is marked above.' : error));
      if (inScenario) this.editor.refuse(problems);
    }
    this.busy = false;
    this.stop.hidden = true;
  }

  private async watch(id: string, batch: Batch): Promise<void> {
    const progress = h('progress', { 'aria-label': 'Progress of the run' });
    this.current = { id, scenario: batch.scenario };
    history.replaceState(null, '', linkTo(batch));
    this.markStale();
    this.stop.hidden = false;
    this.pin.reset();
    this.sql.use(undefined);
    fill(this.replay);
    fill(this.odds);
    fill(this.status, progress);
    const { status, summary, error } = await follow(id, (run: Run) => {
      if (run.progress > 0) progress.value = run.progress;
      if (run.partial) fill(this.odds, ...oddsOf(run.partial, false));
    });
    if (status !== 'done' || !summary)
      return fill(
        this.status,
        ...(status === 'cancelled' ? ['Stopped.'] : errorsOf(error ?? 'The run failed.')),
      );
    fill(this.status, h('span', { class: 'unseen' }, 'The run is done.'));
    fill(
      this.odds,
      ...oddsOf(summary, true),
      button('Pin this result', () => this.pin.pin(batch.scenario, summary), { id: 'pin' }),
    );
    fill(this.replay, stepper(id, summary));
    this.sql.use(id);
    void this.pin.compare(batch);
  }
}
