type Properties = Record<string, object>;

export const TEXT = { type: 'string' };
export const NUMBER = { type: 'number' };
export const WHOLE = { type: 'integer' };
export const BOOLEAN = { type: 'boolean' };

export const list = (items: object): object => ({ type: 'array', items });
export const mapOf = (values: object): object => ({ type: 'object', additionalProperties: values });
export const oneOf = (words: readonly string[]): object => ({ type: 'string', enum: words });
export const orNull = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] });
export const about = (description: string, schema: object = { type: 'object' }): object => ({
  ...schema,
  description,
});

export const each = <Key extends string>(schema: object, ...keys: Key[]): Record<Key, object> =>
  Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, object>;

/** An object that has all of these but the `optional` ones. Given a type, the compiler keeps the two in step. */
export const object = <Shape = Properties>(
  properties: Record<keyof NoInfer<Shape>, object>,
  ...optional: (keyof NoInfer<Shape>)[]
): object => ({
  type: 'object',
  properties,
  required: Object.keys(properties).filter((key) => !optional.includes(key as keyof Shape)),
});

/** A request may hold nothing else. */
export const body = (properties: Properties, ...optional: string[]): object => ({
  ...object(properties, ...optional),
  additionalProperties: false,
});

/** One of the schemas in `components.ts`. */
export const named = (name: string): object => ({ $ref: `${name}#` });

export const INTERVAL = about('The ends of a 95% interval.', { ...list(NUMBER), minItems: 2, maxItems: 2 });
