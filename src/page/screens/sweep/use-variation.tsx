import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { fightText } from '../../state/playable.js';
import { MenuField } from '../../ui/menu-field.js';
import { Ticks } from '../../ui/ticks.js';
import { TypedField } from '../../ui/typed-field.js';
import { useAnswer } from '../../work/use-answer.js';
import type { Setting } from '../../worker/menus/settings.js';
import { runFor, tickedFor, TYPED, type Variation, varyOf, wordFor, wrongIn } from './variation.js';
import './variation.css';

interface Props {
  readonly setting: Setting;
  readonly given: Variation;
  readonly onChange: (changes: Variation) => void;
}

const RUN_LABELS = { from: 'From', to: 'To', step: 'In steps of' } as const;

function Values({ setting, given, onChange }: Props): VNode {
  if (setting.step === undefined)
    return (
      <Ticks
        legend="Values to try"
        items={setting.values.map((value) => ({ value: JSON.stringify(value), label: wordFor(value) }))}
        ticked={tickedFor(setting, given)}
        onChange={(ticked) => onChange({ ticked })}
      />
    );
  const run = runFor(setting, given);
  return (
    <div class="fields run-of-values">
      {(['from', 'to', 'step'] as const).map((key) => (
        <TypedField
          key={key}
          label={RUN_LABELS[key]}
          value={run[key]}
          wrong={wrongIn(run)[key]}
          onType={(text) => onChange({ [key]: text })}
        />
      ))}
    </div>
  );
}

const itemLabel = ({ group, label, path }: Setting): string =>
  /^(sides|encounters\.\d+\.(?!field))/.test(path) ? `${group}: ${label.toLowerCase()}` : label;

function nowOf({ now }: Setting): string | undefined {
  return now === undefined || typeof now === 'object'
    ? undefined
    : `It is now ${wordFor(now).toLowerCase()}.`;
}

interface Varying extends ReturnType<typeof varyOf> {
  readonly controls: VNode;
  readonly isChosen: boolean;
  /** Its menu is being made, so `vary` cannot be trusted yet. */
  readonly isPending: boolean;
}

/**
 * The controls for a setting and its values, and what they ask for.
 * @param none Labels the choice of no setting. Without it, the last foe's hit points are chosen at first.
 */
export function useVariation(
  label: string,
  variation: Signal<Variation>,
  settings: readonly Setting[] | undefined,
  none?: string,
): Varying {
  const { path, typed = '' } = variation.value;
  const usual =
    none === undefined
      ? (settings?.findLast((each) => /^sides.*\.hp$/.test(each.path)) ?? settings?.[0])
      : undefined;
  const found = settings?.find((each) => each.path === path);
  const offered = path === TYPED ? undefined : (found ?? usual);
  const text = fightText.value;
  const sound = useAnswer(
    'soundValues',
    offered && text !== undefined ? { text, path: offered.path, values: offered.values } : undefined,
  );
  const setting =
    offered && sound.output?.path === offered.path ? { ...offered, values: sound.output.values } : offered;
  // Values that were given for a setting that has gone are not for the one in its place.
  const given = found || path === TYPED ? variation.value : {};
  const items = [
    ...(none === undefined ? [] : [{ value: '', label: none }]),
    ...(settings ?? []).map((each) => ({ value: each.path, label: itemLabel(each), group: each.group })),
    { value: TYPED, label: 'A setting that I type…', group: 'Anything else' },
  ];
  const controls = (
    <div class="variation" role="group" aria-label={label}>
      <MenuField
        label={label}
        hint={setting && nowOf(setting)}
        items={items}
        value={path === TYPED ? TYPED : (setting?.path ?? '')}
        onPick={(picked) => (variation.value = { path: picked, typed })}
      />
      {setting && setting.values.length > 1 && (
        <Values
          setting={setting}
          given={given}
          onChange={(changes) => (variation.value = { ...given, path: setting.path, ...changes })}
        />
      )}
      {path === TYPED && (
        <TypedField
          label="The setting and its values"
          hint="As the text has it, such as Brand.tactics.target=weakest, random or maxRounds=5..20 step 5."
          value={typed}
          onType={(each) => (variation.value = { path, typed: each })}
        />
      )}
    </div>
  );
  return {
    ...varyOf(setting, given),
    controls,
    isChosen: setting !== undefined || path === TYPED,
    isPending: !sound.isFresh,
  };
}
