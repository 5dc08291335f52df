import { batch, useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { fold } from '../../../base/spelling.js';
import { useCurrentForm } from '../../forms/current-form.js';
import { Holder, NoForm, TextLink, Unreadable } from '../../forms/parts.js';
import { focusOn, useSeeking } from '../../forms/seeking.js';
import { spotAt } from '../../forms/spot-at.js';
import { lasting } from '../../forms/spot.js';
import { complain } from '../../state/notice.js';
import { sought } from '../../state/place.js';
import { isMapping } from '../../state/plain-data.js';
import { draft } from '../../state/scenario.js';
import { askForNow } from '../../work/ask-for-now.js';
import { firstPart } from './builder/starters.js';
import { Cookbook } from './cookbook.js';
import { bandsOf } from './fighters.js';
import './house-rules.css';
import { type Menus, NOUNS, type Section, SECTIONS } from './menus.js';
import type { OwnRules } from './reader/own-rules.js';
import { freeName } from './rename.js';
import { RuleCard } from './rule-card.js';
import { Scores } from './scores.js';
import { isSet, keyAt, keysIn, put, under } from './spots.js';
import { opened, ownRules } from './state.js';

const MS_OF_QUIET = 80;

const HEADINGS: Readonly<Record<Section, readonly [title: string, about: string]>> = {
  houseRules: ['House rules', 'They hold for everyone, on every side.'],
  abilities: ['Abilities', 'They hold for the fighters that you give them to.'],
  conditions: ['Conditions', 'They hold for a while, for someone to whom a rule has given them.'],
};

const readAfterEachEdit = (): (() => void) =>
  askForNow('ownRules', draft.text.value, {
    onAnswer: (found) => (ownRules.value = found),
    onFailure: complain,
    msOfQuiet: MS_OF_QUIET,
  });

function openWhatIsSought(): void {
  const [home, key] = sought.value?.path ?? [];
  const section = SECTIONS.find((each) => fold(each) === fold(String(home)));
  if (section && key !== undefined) opened.value = { section, key: String(key) };
}

function Sections({ known, menus }: { readonly known: OwnRules; readonly menus: Menus }): VNode {
  const scenario = lasting(spotAt([]));
  const bands = bandsOf(scenario, known.sides);
  const taken = [...known.taken, ...[...SECTIONS, 'scores'].flatMap((each) => keysIn(under(scenario, each)))];
  const add = (section: Section): void => {
    const rule = under(
      under(scenario, section),
      freeName(`my-${NOUNS[section].replace('house ', '')}`, taken),
    );
    batch(() => {
      put(rule, firstPart(section, menus));
      opened.value = { section, key: keyAt(rule) };
      focusOn(rule.path);
    });
  };
  return (
    <>
      {SECTIONS.map((section) => {
        const [spot, [title, about]] = [under(scenario, section), HEADINGS[section]];
        const rules = keysIn(spot).map((key) => under(spot, key));
        const isOdd = isSet(spot) && spot.value !== null && !isMapping(spot.value);
        return (
          <Holder key={section} path={spot.path}>
            <div class="hr-heading">
              <h3>{title}</h3>
              <button type="button" disabled={isOdd} onClick={() => add(section)}>
                New {NOUNS[section]}
              </button>
            </div>
            <p class="note">{about}</p>
            {isOdd && (
              <p class="note">
                These are not written as a map of names and rules. Mend that in <TextLink />.
              </p>
            )}
            {rules.length > 0 && (
              <ul class="hr-rules">
                {rules.map((rule, at) => (
                  <RuleCard
                    key={at}
                    spot={rule}
                    known={{ ...known, taken }}
                    {...{ scenario, section, menus, bands }}
                  />
                ))}
              </ul>
            )}
          </Holder>
        );
      })}
      <Scores spot={under(scenario, 'scores')} bands={bands} taken={taken} isGame={menus.isGame} />
    </>
  );
}

export default function HouseRulesScreen(): VNode {
  const isBrowsing = useSignal(false);
  useSignalEffect(readAfterEachEdit);
  useSignalEffect(openWhatIsSought);
  const known = ownRules.value;
  const menus = draft.unreadable.length > 0 ? undefined : known?.menus;
  useCurrentForm();
  useSeeking(menus !== undefined);
  const whyNot = (): VNode => {
    if (draft.unreadable.length > 0) return <Unreadable />;
    if (known?.text !== draft.text.value || draft.get(['game']) !== undefined) return <NoForm />;
    return <p>This scenario takes no house rules. They are for d20 fights, and for the games under Game.</p>;
  };
  return (
    <div class="house-rules">
      <div class="hr-heading">
        <p class="note">
          In a rule, “self” is whoever has it, and “the target” is the other party to a blow.
        </p>
        <button
          type="button"
          class="primary"
          aria-haspopup="dialog"
          onClick={() => (isBrowsing.value = true)}
        >
          Cookbook
        </button>
      </div>
      {known && menus ? <Sections known={known} menus={menus} /> : whyNot()}
      {isBrowsing.value && (
        <Cookbook canAdd={menus !== undefined} onClose={() => (isBrowsing.value = false)} />
      )}
    </div>
  );
}
