import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { ratingsCsv } from '../../../analysis/rate/csv.js';
import type { Order } from '../../../analysis/rate/orders.js';
import type { Ratings } from '../../../analysis/rate/ratings.js';
import { count } from '../../../base/numbers.js';
import { inReadingOrder } from '../../../base/printable.js';
import { catalogue } from '../../state/catalogue.js';
import { complain } from '../../state/notice.js';
import { goTo } from '../../state/place.js';
import { reading } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { AnalysisScreen } from '../../ui/analysis-screen.js';
import { download } from '../../ui/download.js';
import { Field } from '../../ui/field.js';
import { TickBox } from '../../ui/tick-box.js';
import { labelOf } from '../../ui/words.js';
import { analysisJob } from '../../work/analysis-job.js';
import { askForNow } from '../../work/ask-for-now.js';
import { reader } from '../monsters/bestiary.js';
import * as choices from './choices.js';
import { limits, LimitsTable } from './limits-table.js';
import './rate.css';

const job = analysisJob<Ratings>('rate');

const ORDERS: Readonly<Record<Order, string>> = {
  rating: 'Most dangerous first',
  name: 'By name',
  rank: 'By hit dice or level',
  'out-of-line': 'Most out of line first',
  listed: 'As they were listed',
  easy: 'By how many are easy',
  fair: 'By how many are fair',
  deadly: 'By how many are deadly',
};

const WEIGHINGS = Object.entries({ some: 'Up to 30 of them', all: 'All, which is slow', none: 'None' });

interface MenuProps {
  readonly label: string;
  readonly entries: readonly (readonly [value: string, label: string])[];
  readonly choice: Signal<string>;
  /** What holds, where the choice cannot. */
  readonly shown?: string | undefined;
}

const Menu = ({ label, entries, choice, shown = choice.value }: MenuProps): VNode => (
  <Field label={label}>
    {(ties) => (
      <select {...ties} value={shown} onChange={({ currentTarget }) => (choice.value = currentTarget.value)}>
        {entries.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    )}
  </Field>
);

function PartyChoice(): VNode {
  const whyNot = choices.whyNoParty.value;
  const isForced = choices.herd.value?.id === 'foes';
  const name = draft.get(['sides', 0, 'name']);
  return (
    <>
      <TickBox
        isTicked={choices.hasParty.value}
        isDisabled={whyNot !== undefined || isForced}
        onChange={(isTicked) => (choices.wantsParty.value = isTicked)}
      >
        <span>
          Find how many of each make an easy, a fair and a deadly fight for{' '}
          {typeof name === 'string' ? <b>{inReadingOrder(name)}</b> : 'the first side'}
          <br />
          <small>{whyNot ?? "The scenario's rules then hold for the ratings too."}</small>
        </span>
      </TickBox>
      {choices.hasParty.value && <LimitsTable />}
    </>
  );
}

function Method(): VNode {
  const hasParty = choices.hasParty.value;
  const rulesets = catalogue.value?.rulesets ?? [];
  return (
    <div class="fields roomy">
      <Menu
        label="Order of the list"
        entries={Object.entries(ORDERS).filter(([order]) => hasParty || !choices.needsParty(order))}
        choice={choices.wantedOrder}
        shown={choices.order.value}
      />
      <Menu label="Abilities to weigh" entries={WEIGHINGS} choice={choices.abilities} />
      {!hasParty && choices.isOldSchool.value && (
        <Menu
          label="Rules for old-school monsters"
          entries={rulesets.map(({ id }) => [id, labelOf(id)])}
          choice={choices.ruleset}
        />
      )}
      {choices.offersMorale.value && (
        <TickBox
          isWide

          isTicked={choices.hasMorale.value}
          onChange={(isTicked) => (choices.hasMorale.value = isTicked)}
        >
          Play morale, so that a monster that flees has lost
        </TickBox>
      )}
    </div>
  );
}

function hindrance(): string | false {
  const isBehind = choices.herd.value?.id !== 'mine' && choices.stock.value?.text !== draft.text.value;
  if (isBehind || reader.state.value.status === 'running') return 'Reading the monsters…';
  if (!choices.hasParty.value) return false;
  if (reading.value?.errors.length) return 'Mend the scenario first, or rate them without its party.';
  return typeof limits.value === 'string' && 'Mend what counts as easy, fair and deadly first.';
}

export default function RateScreen(): VNode {
  const stockedText = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    const text = reading.value?.text;
    if (text === undefined) return undefined;
    return askForNow('stockOf', text, {
      onAnswer(found) {
        choices.stock.value = found;
        stockedText.value = text;
      },
      onFailure: complain,
    });
  });
  const herds = choices.herds.value;
  return (
    <AnalysisScreen
      job={job}
      request={choices.request.value}
      isPending={stockedText.value !== reading.value?.text}
      hindrance={hindrance()}
      action="Rate them"
      doing="Rating"
      downloads={({ result, document }) => (
        <button type="button" onClick={() => download(document.title, 'csv', ratingsCsv(result))}>
          Download as CSV
        </button>
      )}
    >
      <p class="note">
        A rating is the total levels of ordinary fighters who make an even fight: about 2 for a gnoll, and 5
        for a ghoul.{' '}
        {herds[0]?.id !== 'mine' && (
          <button type="button" class="link" onClick={() => goTo('material', 'monsters')}>
            Bring your own monsters
          </button>
        )}
      </p>
      <div class="fields roomy">
        <Menu
          label="Monsters to rate"
          entries={herds.map(({ id, label, size }) => [id, `${label} (${count(size)})`])}
          choice={choices.wanted}
          shown={choices.herd.value?.id}
        />
        <Field label="Only those with this in their names">
          {(ties) => (
            <input
              {...ties}
              placeholder="such as: dragon, ghoul"
              value={choices.only.value}
              onInput={({ currentTarget }) => (choices.only.value = currentTarget.value)}
            />
          )}
        </Field>
      </div>
      <PartyChoice />
      <Method />
    </AnalysisScreen>
  );
}
