import { count } from '../../../base/numbers.js';
import { listed } from '../../../base/spelling.js';
import { keyIn } from '../../state/draft.js';

/** The keywords of JSON Schema that bear on what can be typed. */
export interface Schema {
  readonly $ref?: string;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema;
  readonly enum?: readonly (string | number | boolean)[];
  readonly const?: string | number | boolean;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** All the forms that the value at one place may take. */
export class Shape {
  private readonly forms = new Set<Schema>();

  constructor(
    private readonly root: Schema,
    schemas: readonly Schema[],
  ) {
    for (const schema of schemas) this.forms.add(schema);
    // A set's loop goes on to what is added during it.
    for (const { $ref, anyOf = [], allOf = [] } of this.forms) {
      const named = $ref === undefined ? undefined : root.definitions?.[$ref.replace('#/definitions/', '')];
      for (const form of [named ?? [], anyOf, allOf].flat()) this.forms.add(form);
    }
  }

  private gathered<T>(from: (form: Schema) => T | readonly T[] | undefined): T[] {
    return [...new Set([...this.forms].flatMap((form) => from(form) ?? []))];
  }

  get keys(): string[] {
    return this.gathered(({ properties = {} }) => Object.keys(properties));
  }

  get words(): string[] {
    const stated = this.gathered((form) => form.enum ?? form.const);
    return [...new Set([...stated, ...(this.takes('boolean') ? [true, false] : [])].map(String))];
  }

  get usual(): unknown {
    return this.gathered((form) => form.default)[0];
  }

  /** Its own description, or else what it takes. */
  get about(): string {
    const [own] = this.gathered(({ description }) => description);
    if (own !== undefined) return own;
    const [range] = this.gathered(({ minimum, maximum }) =>
      minimum === undefined || maximum === undefined
        ? undefined
        : `a number from ${count(minimum)} to ${count(maximum)}`,
    );
    const { words } = this;
    const some = words.length > 4 ? [`a word such as ${listed(words.slice(0, 2))}`] : words;
    return some.length > 0 || range ? `Takes ${listed([...some, ...(range ? [range] : [])])}.` : '';
  }

  takes(type: string): boolean {
    return this.gathered((form) => form.type).includes(type);
  }

  /** The usual spelling of a key. */
  spelt(typed: string): string {
    const { keys } = this;
    return keys.includes(typed)
      ? typed
      : (keys.find((key) => keyIn({ [typed]: true }, key) === typed) ?? typed);
  }

  under(step: string | number): Shape {
    const parts = this.gathered(({ items, properties = {}, additionalProperties: others }) => {
      if (typeof step === 'number') return items;
      if (Object.hasOwn(properties, step)) return properties[step];
      return typeof others === 'object' ? others : undefined;
    });
    return new Shape(this.root, parts);
  }
}
