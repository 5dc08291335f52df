import { createRequire } from 'node:module';
import type { Script } from 'node:vm';
import type * as Program from './program.js';

// To import these would also load all that their lazy getters stand for.
const require = createRequire(import.meta.url);
const { readFileSync } = require('node:fs') as typeof import('node:fs');
const vm = require('node:vm') as typeof import('node:vm');

/** The whole command as one script. */
export const BUNDLE = new URL('program.cjs', import.meta.url);
/** V8's compiled code for it. Another version of V8, or one with other flags, rejects this and compiles afresh. */
export const CODE_CACHE = new URL('program.cache', import.meta.url);

type Wrapper = (
  module: { exports: unknown },
  require: NodeJS.Require,
  bundleUrl: string,
  importModule: (url: string) => Promise<unknown>,
) => void;

function cachedCode(): Buffer | undefined {
  try {
    return readFileSync(CODE_CACHE);
  } catch {
    return undefined;
  }
}

/** Loads the command without compiling it again. Node 20 has a code cache for scripts only, and none for modules. */
export function loadBundle(): typeof Program & { readonly script: Script } {
  const source = `(function (module, require, bundleUrl, importModule) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  const script = new vm.Script(source, { filename: BUNDLE.href, cachedData: cachedCode() });
  const module = { exports: {} };
  (script.runInThisContext() as Wrapper)(module, require, BUNDLE.href, (url) => import(url));
  return { ...(module.exports as typeof Program), script };
}
