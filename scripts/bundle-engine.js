// Everything that plays a combat is built into one function, dist/engine.js, and its modules in dist/ only pass its
// exports on. V8 takes a function's own names as constants but looks up a module's at each use, which costs a fight about an eighth more.
import { build } from 'esbuild';
import { join } from 'node:path';

const ROOT_MODULE = 'src/systems/simulator.ts';

/**
 * @param options Those of esbuild that every build shares.
 * @returns The build, and the source paths of its modules.
 */
export async function bundleEngine(options) {
  const whole = { ...options, bundle: true, platform: 'node', target: 'node20' };
  const { metafile } = await build({ ...whole, entryPoints: [ROOT_MODULE] });
  const modules = Object.keys(metafile.inputs).filter((path) => path.startsWith('src/'));
  const contents = [
    `import './${ROOT_MODULE}';`,
    ...modules.map((path, index) => `import * as module${index} from './${path}';`),
    `export default { ${modules.map((path, index) => `${JSON.stringify(path)}: module${index}`).join(', ')} };`,
  ].join('\n');
  const built = await build({
    ...whole,
    stdin: { contents, resolveDir: options.absWorkingDir },
    outfile: join('dist', 'engine.js'),
    format: 'iife',
    globalName: 'engine',
    footer: { js: 'export default engine.default;' },
  });
  return { built, modules };
}

/** The text of a module that passes on these exports of one in the engine. */
export const passingOn = (path, names, engine) =>
  `import engine from ${JSON.stringify(engine)};\nexport const { ${names.join(', ')} } = engine[${JSON.stringify(path)}];\n`;
