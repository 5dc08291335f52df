import type { Option } from '../../../engine/option.js';

type Declared = Readonly<Record<string, Option>>;

interface Known {
  readonly declared: Declared;
  readonly name: string;
  readonly value: Option['default'];
  next: Known | undefined;
}

/** A plugin may make its declarations anew for each question. */
const MOST_KNOWN = 40;

/** A fighter's settings and tactics, each looked up once. Rules ask for a few at every blow, by names that V8 cannot foresee. */
export class Choices {
  private first: Known | undefined = undefined;

  of(
    declared: Declared,
    name: string,
    stated: Readonly<Record<string, Option['default']>>,
  ): Option['default'] {
    for (let each = this.first; each !== undefined; each = each.next)
      if (each.declared === declared && each.name === name) return each.value;
    return this.learn({ declared, name, value: stated[name] ?? declared[name]?.default, next: undefined });
  }

  private learn(known: Known): Option['default'] {
    let [last, count] = [this.first, 1];
    for (; last?.next; last = last.next) count++;
    if (!last) this.first = known;
    else if (count < MOST_KNOWN) last.next = known;
    return known.value;
  }
}
