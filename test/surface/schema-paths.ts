/**
 * Every key that a JSON Schema describes, and every word that one accepts, as `path` and `path = word`.
 * `rename` may give a part another path, or none to leave it out.
 */
export function schemaPaths(
  document,
  start,
  from: string,
  rename = (path: string): string | undefined => path,
) {
  const found = new Set<string>();
  const entered = new Set<string>();
  const visit = (node, at: string) => {
    const path = rename(at);
    if (typeof node !== 'object' || path === undefined) return;
    if (node.$ref && !entered.has(path + node.$ref)) {
      entered.add(path + node.$ref);
      const keys = node.$ref.split('/').slice(1);
      visit(
        keys.reduce((part, key) => part[key], document),
        path,
      );
    }
    for (const word of node.enum ?? [node.const])
      if (typeof word === 'string') found.add(`${path} = ${word}`);
    for (const part of [node.anyOf, node.oneOf, node.allOf].flat()) visit(part, path);
    for (const item of [node.items].flat()) visit(item, `${path}[]`);
    visit(node.additionalProperties, `${path}.*`);
    for (const [key, part] of Object.entries(node.properties ?? {})) {
      found.add(`${path}.${key}`);
      visit(part, `${path}.${key}`);
    }
  };
  visit(start, from);
  return [...found];
}
