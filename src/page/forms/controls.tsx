import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isSame } from '../state/plain-data.js';
import type { Ties } from '../ui/field.js';
import { keyOf } from './places.js';
import type { Spot } from './spot.js';
import { textOf } from './wording.js';

export interface Choice {
  /** Undefined leaves the key out. */
  readonly value: unknown;
  readonly label: string;
}

interface MenuProps extends Partial<Ties> {
  readonly 'aria-label'?: string;
  readonly size?: number;
  readonly choices: readonly Choice[];
  /** If it is not among the choices it joins them, and stays while the menu does, so that passing over it loses nothing. */
  readonly chosen: Choice;
  readonly onChoose: (value: unknown) => void;
}

export function Menu({ choices, chosen, onChoose, ...ties }: MenuProps): VNode {
  const others = useRef<Choice[]>([]).current;
  const isChosen = ({ value }: Choice): boolean => isSame(value, chosen.value);
  if (![...choices, ...others].some(isChosen)) others.push(chosen);
  const all = [
    ...choices,
    ...others.filter((other) => !choices.some(({ value }) => isSame(value, other.value))),
  ];
  return (
    <select
      {...ties}
      value={all.findIndex(isChosen)}
      onChange={({ currentTarget }) => onChoose(all[currentTarget.selectedIndex]?.value)}
    >
      {all.map(({ label }, at) => (
        <option key={at} value={at}>
          {label}
        </option>
      ))}
    </select>
  );
}

function valueOf(typed: string): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

interface BoxProps extends Partial<Ties> {
  readonly spot: Spot;
  readonly placeholder?: string | undefined;
  readonly class?: string;
  readonly 'aria-label'?: string;
  readonly list?: string | undefined;
  readonly hasLines?: boolean;
}

/** What is typed is written as it comes, for the reader to judge. It stays as it was typed until something else changes the value. */
export function Box({ spot, hasLines, list, ...attributes }: BoxProps): VNode {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  const shared = {
    ...attributes,
    value: typed !== undefined && isSame(valueOf(typed), spot.value) ? typed : textOf(spot.value),
    spellcheck: false,
    onInput({ currentTarget: { value } }: { readonly currentTarget: { readonly value: string } }): void {
      setTyped(value);
      spot.change(() => valueOf(value), keyOf(spot.path));
    },
  };
  return hasLines ? (
    <textarea {...shared} rows={4} />
  ) : (
    <input {...shared} type="text" list={list} autocomplete="off" autocapitalize="off" />
  );
}
