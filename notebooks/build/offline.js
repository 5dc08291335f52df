/** What cells may use of Notebook Kit's standard library. */
export const LIBRARIES = ['@observablehq/plot', 'd3', 'htl'];

const CDN_MODULE = /"https:\/\/cdn\.jsdelivr\.net\/npm\/([^"]+)\/\+esm"/g;
const ABSENT = 'absent-library:';

/** Notebook Kit fetches its libraries from a CDN. This bundles ours, and makes any other a cell error. */
export function offline() {
  return {
    name: 'offline',
    enforce: 'pre',
    transform(code, id) {
      if (!id.includes('/notebook-kit/')) return null;
      if (/stdlib\/inputs\.css/.test(id)) return '';
      return code.replace(CDN_MODULE, (_, name) =>
        JSON.stringify(LIBRARIES.includes(name) ? name : ABSENT + name),
      );
    },
    resolveId: (id) => (id.startsWith(ABSENT) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${ABSENT}`)) return null;
      const message = `${id.slice(ABSENT.length + 1)} is not bundled. Cells can use ${LIBRARIES.join(', ')}.`;
      return `throw new Error(${JSON.stringify(message)});`;
    },
  };
}
