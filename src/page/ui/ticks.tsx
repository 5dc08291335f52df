import type { VNode } from 'preact';
import { TickBox } from './tick-box.js';
import './ticks.css';

interface Props {
  readonly legend: string;
  readonly items: readonly { readonly value: string; readonly label: string }[];
  readonly ticked: readonly string[];
  /** It is given those of the items that are now ticked, in their order. */
  readonly onChange: (ticked: string[]) => void;
}

/** Several short choices, of which any may be ticked. */
export function Ticks({ legend, items, ticked, onChange }: Props): VNode {
  const flip = (flipped: string): void =>
    onChange(
      items.map(({ value }) => value).filter((value) => ticked.includes(value) !== (value === flipped)),
    );
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {items.map(({ value, label }) => (
        <TickBox key={value} isTicked={ticked.includes(value)} onChange={() => flip(value)}>
          {label}
        </TickBox>
      ))}
    </fieldset>
  );
}
