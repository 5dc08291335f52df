import type { VNode } from 'preact';
import { form } from '../../forms/current-form.js';
import type { Key, Keys } from '../../forms/form.js';
import { KeyFields, spotsOf } from '../../forms/key-field.js';
import { Fold, Holder, MoreInText } from '../../forms/parts.js';
import { showPlace } from '../../forms/seeking.js';
import { keysBesides, lasting, listOf, type Spot, within } from '../../forms/spot.js';
import { phraseOf, textOf } from '../../forms/wording.js';
import { draft } from '../../state/scenario.js';
import { Battlefield } from './battlefield.js';
import { FirstFew } from './first-few.js';
import { insertInto, remove } from './list-actions.js';
import { Side } from './side.js';

interface Props {
  readonly list: Spot;
  readonly party: string;
  readonly colour: string;
  /** They are the rows of a table, of which one is rolled. */
  readonly isTable?: boolean;
}

interface OneProps extends Omit<Props, 'list'> {
  readonly spot: Spot;
  readonly name: string;
  readonly canGo: boolean;
}

const typed = (label: string, summary: string, blank: string): Key => ({
  label,
  summary,
  blank,
  accepts: { text: true },
  default: null,
});

const treasure = typed('Treasure', 'The gold for winning it, such as 2d6*50.', 'as usual');
const chance = typed('Chance', 'That it happens at all, such as 1 in 6.', 'as usual');
const OF_A_ROW: Keys = {
  treasure,
  weight: typed('Weight', 'Its share of the table.', '1'),
  levels: typed('For levels', 'The levels of party that can meet it, such as 1-2 or 3+.', 'any'),
};
const OF_A_TABLE: Keys = {
  times: typed('Times rolled', 'How often each expedition rolls on it.', '1'),
  chance,
};

function Encounter({ spot, isTable, party, ...side }: OneProps): VNode {
  const encounter = lasting(spot);
  const field = within(encounter, 'field');
  const inCampaign = isTable ? OF_A_ROW : { treasure, chance };
  const keys = { ...form.value?.encounter, ...(draft.get(['campaign']) !== undefined && inCampaign) };
  const spots = [...(form.value?.kind === 'd20' ? [field] : []), ...spotsOf(encounter, keys)];
  const gist = spots.map(({ path, value }) =>
    value === undefined ? '' : phraseOf(path === field.path ? value : { [String(path.at(-1))]: value }),
  );
  return (
    <Side spot={spot} {...side} shown={spots} isEncounter>
      {spots.length > 0 && (
        <Fold
          home={spot.path}
          title="Setting"
          gist={gist.filter(Boolean).join(', ')}
          holds={spots.map(({ path }) => path)}
        >
          {form.value?.kind === 'd20' && (
            <Battlefield spot={field} keys={form.value.field} sides={[party, 'Foes']} />
          )}
          <KeyFields holder={encounter} keys={keys} />
        </Fold>
      )}
    </Side>
  );
}

function Table({ spot, name, canGo, ...rest }: OneProps): VNode {
  const rows = within(spot, 'table');
  return (
    <Holder path={spot.path} class="fight-table">
      <div class="fight-side-top">
        <h4>{name}: one of these is rolled</h4>
        {canGo && (
          <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={() => remove(spot)}>
            Remove
          </button>
        )}
      </div>
      <KeyFields holder={spot} keys={OF_A_TABLE} />
      <MoreInText keys={keysBesides(spot, [rows, within(spot, 'name'), ...spotsOf(spot, OF_A_TABLE)])} />
      <Encounters {...rest} list={rows} isTable />
    </Holder>
  );
}

export function Encounters({ list, ...rest }: Props): VNode {
  const { length } = listOf(list.value);
  const noun = rest.isTable ? 'Row' : 'Encounter';
  const add = (): void =>
    showPlace([...insertInto(list, length, { fighters: [form.value?.newcomer] }), 'name']);
  return (
    <Holder path={list.path}>
      <FirstFew list={list} noun={noun.toLowerCase()}>
        {(spot, at) => {
          const One = rest.isTable || within(spot, 'table').value === undefined ? Encounter : Table;
          const name = textOf(within(spot, 'name').value) || `${noun} ${at + 1}`;
          return (
            <div key={at}>
              {(at > 0 || !rest.isTable) && (
                <p class="fight-against">{rest.isTable ? 'or' : at === 0 ? 'meets' : 'and then'}</p>
              )}
              <One {...rest} spot={spot} name={name} canGo={length > 1} />
            </div>
          );
        }}
      </FirstFew>
      {form.value && (
        <div class="row fight-more">
          <button type="button" onClick={add}>
            {rest.isTable ? 'Add a row' : 'Add an encounter'}
          </button>
        </div>
      )}
    </Holder>
  );
}
