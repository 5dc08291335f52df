import type { CombatReplay } from '../analysis/replay-combat.js';
import type { RunSummary } from '../batch/summary.js';
import { count } from '../cli/text/numbers.js';
import { CORE } from '../events/event.js';
import { replay, type CombatView } from '../reducers/replay.js';
import { get } from './api.js';
import { bars } from './chart.js';
import { button, fill, h, inWords, labelled, note } from './dom.js';
import { errorsOf } from './problems.js';

const LINES_SHOWN = 8;

function standing({ fighters }: CombatView, { names }: CombatReplay): HTMLElement {
  return bars(
    fighters.map(({ id, side, status, hp, startingHp, conditions, counters }) => {
      const marks = Object.entries({ ...conditions, ...counters })
        .filter(([, value]) => value)
        .map(([name, value]) => `${inWords(name).toLowerCase()} ${value}`);
      return {
        label: names.fighters[id]?.name ?? '',
        side,
        value: startingHp > 0 ? Math.min(1, Math.max(0, hp / startingHp)) : Number(status === 'standing'),
        text: [...(startingHp > 0 ? [`${hp} of ${startingHp} hp`] : []), status, ...marks].join(', '),
      };
    }),
  );
}

function steps(combat: CombatReplay): HTMLElement[] {
  const { events } = combat;
  const last = events.length - 1;
  const slider = h('input', { type: 'range', min: 0, max: last, 'aria-label': 'Event' });
  const place = h('h3', { id: 'place' });
  const story = h('ol', { class: 'story' });
  const state = h('div', { id: 'state' });
  const go = (wanted: number): void => {
    const at = Math.max(0, Math.min(last, wanted));
    const past = events.slice(0, at + 1);
    const view = replay(past);
    slider.value = String(at);
    slider.setAttribute('aria-valuetext', events[at]?.text ?? '');
    fill(
      place,
      `Fight ${combat.combat}, ${view.round > 0 ? `round ${view.round}` : 'before the first round'}: event ${at} of ${last}`,
    );
    fill(
      story,
      ...past
        .slice(-LINES_SHOWN)
        .map(({ seq, text, rule }) =>
          h(
            'li',
            { value: seq, 'aria-current': seq === at && 'step' },
            text,
            rule !== CORE && h('small', {}, ` [${rule}]`),
          ),
        ),
    );
    fill(state, standing(view, combat));
  };
  const at = (): number => slider.valueAsNumber;
  const nextRound = (): number =>
    events.find(({ seq, type }) => seq > at() && type === 'round-started')?.seq ?? last;
  slider.addEventListener('input', () => go(at()));
  go(events.findIndex(({ type }) => type === 'round-started'));
  return [
    place,
    h(
      'div',
      { class: 'row' },
      button('Start', () => go(0)),
      button('Back', () => go(at() - 1)),
      button('Forward', () => go(at() + 1), { class: 'primary' }),
      button('Next round', () => go(nextRound())),
      button('End', () => go(last)),
    ),
    slider,
    h('div', { class: 'columns' }, story, state),
  ];
}

/** Any fight of a run, one event at a time. The state is folded here, by the reducers that played it. */
export function stepper(run: string, { examples, combats }: RunSummary): HTMLElement {
  const number = h('input', { type: 'number', min: 0, max: combats - 1, required: true });
  const body = h('div');
  let asked = 0;
  const open = async (combat: number): Promise<void> => {
    const question = ++asked;
    number.value = String(combat);
    const parts = await get<CombatReplay>(`runs/${run}/combats/${combat}`).then(steps).catch(errorsOf);
    if (question === asked) fill(body, ...parts);
  };
  const picks = {
    'A typical fight': examples.typical,
    'The longest': examples.longest,
    'An upset': examples.upset,
  };
  const form = h(
    'form',
    { class: 'row' },
    labelled('Fight number', number, 'fight'),
    h('button', {}, 'Show'),
    ...Object.entries(picks).map(([label, combat]) => combat !== null && button(label, () => open(combat))),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void open(number.valueAsNumber);
  });
  void open(examples.typical);
  return h(
    'section',
    { id: 'replay' },
    h('h2', {}, 'Watch a fight'),
    note(`The fights are numbered 0 to ${count(combats - 1)}.`),
    form,
    body,
  );
}
