/**
 * Gives each owner a page for what is worked out from the state, and a blank one whenever `version` is other than
 * the last time. That is a driver's `version` or `stepVersion`.
 */
export function whileUnchanged<Owner extends object, Page>(
  blank: (owner: Owner) => Page,
): (owner: Owner, version: unknown) => Page {
  const latest = new WeakMap<Owner, { version: unknown; page: Page }>();
  return (owner, version) => {
    let kept = latest.get(owner);
    if (kept === undefined) latest.set(owner, (kept = { version, page: blank(owner) }));
    else if (kept.version !== version) {
      kept.page = blank(owner);
      kept.version = version;
    }
    return kept.page;
  };
}
