import { batch } from '@preact/signals';
import type { VNode } from 'preact';
import { counted } from '../../../base/numbers.js';
import { listed } from '../../../base/spelling.js';
import { Holder } from '../../forms/parts.js';
import { focusOn } from '../../forms/seeking.js';
import { lasting, type Spot } from '../../forms/spot.js';
import { isWithin, keyOf } from '../../forms/places.js';
import { say } from '../../state/notice.js';
import { isAnswerStale, shownOdds } from '../../state/odds.js';
import { isList } from '../../state/plain-data.js';
import { findings, isReadingFresh, reading } from '../../state/reading.js';
import { draft } from '../../state/scenario.js';
import { TickBox } from '../../ui/tick-box.js';
import { labelOf } from '../../ui/words.js';
import { compareWithout } from '../compare/without.js';
import { benchOf } from '../rules/bench.js';
import { rulebookOf } from '../rules/own-rules.js';
import { Bearers, bearersOf } from './bearers.js';
import { Clause, List, RemoveButton } from './builder/controls.js';
import { NameBox } from './builder/name-box.js';
import { PartView } from './builder/part.js';
import { firstPart } from './builder/starters.js';
import type { Band } from './fighters.js';
import { type Menus, NOUNS, type Section } from './menus.js';
import { refusalOf } from './names.js';
import type { OwnRules } from './reader/own-rules.js';
import { renamed } from './rename.js';
import { withKeyRetyped } from './retype-key.js';
import { append, entriesAt, keyAt, put } from './spots.js';
import { opened } from './state.js';

interface Props {
  readonly scenario: Spot;
  readonly section: Section;
  readonly spot: Spot;
  readonly known: OwnRules;
  readonly menus: Menus;
  readonly bands: readonly Band[];
}

/** Why a rule that is switched on does nothing, if the scenario as it stands shows that. */
function idleness(section: Section, id: string): string | undefined {
  const played = isReadingFresh.value ? reading.value?.scenario : undefined;
  if (!played) return undefined;
  if (!Object.hasOwn(played.rules, id)) return section === 'abilities' ? 'Nobody has it' : 'Nothing gives it';
  const never = isAnswerStale.value ? undefined : shownOdds.value?.summary.neverFired;
  return never?.rules.includes(id) ? `Never fired in ${counted(never.combats, 'play')}` : undefined;
}

function Parts({ spot, section, menus }: Props): VNode {
  const parts = isList(spot.value) ? entriesAt(spot) : [lasting(spot)];
  return (
    <List spot={spot}>
      {parts.map((part, at) => (
        <div key={at} role="group" aria-label={`Part ${at + 1}`}>
          {parts.length > 1 && (
            <div class="hr-line hr-divider">
              <b>Part {at + 1}</b>
              <RemoveButton spot={part} what={`part ${at + 1}`} />
            </div>
          )}
          <PartView spot={part} section={section} menus={menus} />
        </div>
      ))}
      <button type="button" class="quiet" onClick={() => focusOn(append(spot, firstPart(section, menus)))}>
        + Add another part
      </button>
    </List>
  );
}

export function RuleCard(props: Props): VNode {
  const { scenario, section, spot, known, bands } = props;
  const key = keyAt(spot);
  const read = known.rules.find((rule) => rule.section === section && rule.key === key);
  const [id, name] = [read?.id ?? key, /[A-Z ]/.test(key) ? key : labelOf(key)];
  const isOpen = opened.value?.section === section && opened.value.key === key;
  const { rules, choices, inForce } = benchOf(rulebookOf([{ id, isUsual: true, summary: '', options: {} }]));
  const isOn = Object.hasOwn(inForce, id);
  const isWrong = findings.value.some(({ kind, path = [] }) => kind === 'error' && isWithin(path, spot.path));
  const idle = isOn && read ? idleness(section, id) : undefined;
  const bearers = section === 'abilities' ? bearersOf(bands, key) : [];
  const isInForce = Object.hasOwn(reading.value?.scenario?.rules ?? {}, id);
  const rename = (to: string | undefined): void =>
    batch(() => {
      const source = `${keyOf(spot.path)} renamed`;
      if (to !== undefined) draft.write(withKeyRetyped(draft.text.peek(), spot.path, to), source);
      put(scenario, renamed(scenario.value, { section, key, id }, to), source);
      if (isOpen) opened.value = to === undefined ? undefined : { ...opened.value, section, key: to };
    });
  const remove = (): void => {
    rename(undefined);
    focusOn(spot.path.slice(0, 1));
    say(`Removed “${name}”. Undo brings it back.`);
  };
  const about = <span class="unseen"> {name}</span>;
  return (
    <li class={isOpen ? 'card hr-rule open' : 'card hr-rule'}>
      <div class="hr-title">
        <TickBox
          isTicked={isOn}
          onChange={() =>
            rules.change((was) => (isOn ? choices.switchedOff(was, [id]) : choices.switchedOn(was, id)))
          }
        >
          <b>{name}</b>
        </TickBox>
        {!isOn && <span class="chip">Switched off</span>}
        {idle && <span class="chip hr-idle">{idle}</span>}
      </div>
      {read?.summary && <p>{read.summary}</p>}
      <p class={known.text === draft.text.value ? 'hr-told' : 'hr-told stale'}>
        {isWrong ? 'It cannot be played until it is mended.' : (read?.words ?? '…')}
      </p>
      {!isOpen && bearers.length > 0 && <p class="note">For {listed(bearers, 'and')}.</p>}
      {!isOpen && <Holder path={spot.path}>{null}</Holder>}
      <div class="hr-actions">
        <button
          type="button"
          class={isOpen ? 'primary' : undefined}
          aria-expanded={isOpen}
          onClick={() => (opened.value = isOpen ? undefined : { section, key })}
        >
          {isOpen ? 'Done' : 'Edit'}
          {about}
        </button>
        <button type="button" class="quiet" disabled={!isInForce} onClick={() => compareWithout(id)}>
          What is it worth?{about}
        </button>
        <button type="button" class="quiet" onClick={remove}>
          Remove{about}
        </button>
      </div>
      {isOpen && (
        <div
          class="hr-builder"
          role="group"
          aria-label={`The ${NOUNS[section]} ${name}`}
          data-place={keyOf(spot.path)}
        >
          {opened.value?.notes?.map((note) => (
            <p key={note} class="hr-to-do">
              {note}
            </p>
          ))}
          <NameBox
            label="Name"
            name={name}
            refusal={(to) => refusalOf(to, key, known.taken)}
            onRename={rename}
          />
          {section === 'abilities' && (
            <Clause word="Who">
              <Bearers bands={bands} ability={key} />
            </Clause>
          )}
          <Parts {...props} />
        </div>
      )}
    </li>
  );
}
