import type { Diagnostic } from '@codemirror/lint';
import { type Range, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { inReadingOrder } from '../../base/printable.js';

/** A message stands beneath its line, since a phone and a keyboard have nothing to hover with. */
class Remark extends WidgetType {
  constructor(private readonly said: Diagnostic) {
    super();
  }

  override eq({ said }: Remark): boolean {
    return said.message === this.said.message && said.severity === this.said.severity;
  }

  toDOM(): HTMLElement {
    const remark = Object.assign(document.createElement('div'), { className: 'cm-remark' });
    const className = `problem ${this.said.severity}`;
    const textContent = inReadingOrder(this.said.message);
    remark.append(Object.assign(document.createElement('div'), { className, textContent }));
    return remark;
  }
}

function decorationsOf(said: Diagnostic, text: Text): Range<Decoration>[] {
  const within = (at: number): number => Math.max(0, Math.min(at, text.length));
  const [from, to] = [within(said.from), within(said.to)];
  const remark = Decoration.widget({ widget: new Remark(said), block: true, side: 1 });
  return [
    ...(from < to ? [Decoration.mark({ class: `cm-flaw ${said.severity}` }).range(from, to)] : []),
    remark.range(text.lineAt(from).to),
  ];
}

export const setRemarks = StateEffect.define<readonly Diagnostic[]>();

/** Errors and warnings in place. They move with the text until they are set again. */
export const remarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const given = effects.find((effect) => effect.is(setRemarks))?.value;
    if (!given) return shown.map(changes);
    return Decoration.set(
      given.flatMap((said) => decorationsOf(said, newDoc)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});
