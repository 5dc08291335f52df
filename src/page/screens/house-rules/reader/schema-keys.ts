// The keys of a part, a test and a step, from the schema that the reader publishes for them.
import * as z from 'zod';
import type { Field } from '../../../../scenario/fields/field.js';
import { inProse } from '../../../forms/wording.js';
import type { Key, Keys } from '../menus.js';

interface Node {
  readonly description?: string;
  readonly type?: string;
  readonly enum?: readonly string[];
  readonly anyOf?: readonly Node[];
  readonly properties?: Readonly<Record<string, Node>>;
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Node>>;
}

export interface SchemaKeys {
  readonly part: Keys;
  readonly effects: Keys;
  readonly tests: Keys;
  readonly fighter: Keys;
  readonly step: Keys;
}

export function keysOfSchema({ schema }: Field<unknown>): SchemaKeys {
  const root = z.toJSONSchema(schema, { unrepresentable: 'any' }) as Node;
  const formsOf = (node: Node = {}): Node[] =>
    node.$ref === undefined
      ? (node.anyOf?.flatMap(formsOf) ?? [node])
      : formsOf(root.$defs?.[node.$ref.replace('#/$defs/', '')]);
  const inside = (node?: Node): Readonly<Record<string, Node>> =>
    formsOf(node).find(({ properties }) => properties)?.properties ?? {};
  const part = inside(root);
  const [tests, step] = [inside(part['when']), inside(part['do'])];

  function keyOf(node: Node): Key {
    const forms = formsOf(node);
    const words = [...new Set(forms.flatMap((form) => form.enum ?? []))];
    const isOpen = forms.some((form) => form.type === 'string' && !form.enum);
    const holds = (): Key['holds'] => {
      if (inside(node) === step) return 'steps';
      if (forms.every(({ type }) => type === 'boolean')) return 'flag';
      if (forms.every(({ type }) => type === 'object')) return 'map';
      return words.length > 0 && !isOpen ? 'word' : 'text';
    };
    const about = inProse(node.description ?? '');
    return { about, holds: holds(), choices: words.map((value) => ({ value })) };
  }
  const keysOf = (nodes: Readonly<Record<string, Node>>): Keys =>
    Object.fromEntries(Object.entries(nodes).map(([name, node]) => [name, keyOf(node)]));

  return {
    part: keysOf(part),
    effects: keysOf(inside(part['then'])),
    tests: keysOf(tests),
    fighter: keysOf(inside(tests['self'])),
    step: keysOf(step),
  };
}

/** The keys, with some of them held to choices that only the scenario knows. Those with none to offer are left out. */
export const withChoices = (keys: Keys, known: Readonly<Record<string, Key['choices']>>): Keys =>
  Object.fromEntries(
    Object.entries(keys).flatMap(([name, key]): [string, Key][] => {
      const choices = known[name];
      if (!choices) return [[name, key]];
      return choices.length > 0 ? [[name, { ...key, holds: 'word', choices }]] : [];
    }),
  );
