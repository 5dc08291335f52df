import type { VNode } from 'preact';
import { sideNames } from '../../../base/names.js';
import { sideColours } from '../../../views/colours.js';
import { Box } from '../../forms/controls.js';
import { form, isGameUnreadable, useCurrentForm } from '../../forms/current-form.js';
import { Holder, MoreInText, NoForm, Unreadable } from '../../forms/parts.js';
import { showPlace, useSeeking } from '../../forms/seeking.js';
import { itemsOf, lasting, listOf, type Spot, within } from '../../forms/spot.js';
import { spotAt } from '../../forms/spot-at.js';
import { textOf } from '../../forms/wording.js';
import { edited, isMapping } from '../../state/plain-data.js';
import { draft } from '../../state/scenario.js';
import { Battlefield } from './battlefield.js';
import { Campaign } from './campaign.js';
import { Encounters } from './encounters.js';
import { FirstFew } from './first-few.js';
import { insertInto } from './list-actions.js';
import { Side } from './side.js';
import './fight.css';

/** The second side becomes the first encounter. */
function makeExpedition(root: Spot, sides: Spot): void {
  root.change((was) =>
    edited(edited(was, [...sides.path, 1], undefined), ['encounters'], listOf(sides.value).slice(1)),
  );
  showPlace(['encounters', 0, 'name']);
}

export default function FightScreen(): VNode {
  useCurrentForm();
  useSeeking(form.value !== undefined || isGameUnreadable.value);
  if (draft.unreadable.length > 0) return <Unreadable />;
  const root = lasting(spotAt([]));
  const [name, sides, encounters] = [within(root, 'name'), within(root, 'sides'), within(root, 'encounters')];
  const all = itemsOf(sides);
  const names = sideNames(all.map((side) => textOf(within(side, 'name').value) || undefined));
  const isExpedition = encounters.value !== undefined;
  const colourOf = sideColours(isExpedition ? [...names, ''] : names);
  const { kind, title, newcomer, mostSides = 0 } = form.value ?? {};
  const addSide = (): void => showPlace([...insertInto(sides, all.length, { fighters: [newcomer] }), 'name']);
  return (
    <div class="fight">
      <Holder path={name.path}>
        <Box
          spot={name}
          class="fight-title"
          aria-label="Name of the scenario"
          placeholder="Name this fight"
        />
      </Holder>
      {title && <p class="note fight-game">Played as {title}</p>}
      <Holder path={sides.path}>
        <FirstFew list={sides} noun="side">
          {(side, at) => (
            <div key={at}>
              {at > 0 && <p class="fight-against">against</p>}
              <Side
                spot={side}
                name={names[at] ?? ''}
                colour={colourOf(at)}
                canGo={all.length > (isExpedition ? 1 : 2)}
              />
            </div>
          )}
        </FirstFew>
      </Holder>
      {isExpedition && (
        <Encounters list={encounters} party={names[0] ?? ''} colour={colourOf(names.length)} />
      )}
      {form.value ? (
        <>
          <div class="row fight-more">
            {all.length < (isExpedition ? 1 : mostSides) && (
              <button type="button" onClick={addSide}>
                Add a side
              </button>
            )}
            {kind === 'd20' &&
              !isExpedition &&
              all.length === 2 &&
              all.every(({ value }) => isMapping(value)) && (
                <button type="button" class="quiet" onClick={() => makeExpedition(root, sides)}>
                  Make it a series of encounters
                </button>
              )}
          </div>
          {Object.keys(form.value.field).length > 0 &&
            (!isExpedition || within(root, 'field').value !== undefined) && (
              <>
                <h3>The field</h3>
                <Battlefield spot={within(root, 'field')} keys={form.value.field} sides={names} />
              </>
            )}
          <Campaign root={root} keys={form.value.campaign} canStart={isExpedition} />
          <MoreInText keys={['roster', 'maxRounds'].filter((key) => within(root, key).value !== undefined)} />
        </>
      ) : (
        <NoForm />
      )}
    </div>
  );
}
