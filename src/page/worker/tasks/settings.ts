import { orStop } from '../../../base/failure.js';
import { ScenarioFile } from '../../../load/scenario-file.js';

export interface AtSetting {
  readonly text: string;
  readonly path: string;
}

/** A scenario's text with one setting changed, and its comments kept. */
export async function withSetting({
  text,
  path,
  value,
}: AtSetting & { readonly value: unknown }): Promise<string> {
  const [{ withSetting: changed }, { rewrite }] = await Promise.all([
    import('../../../analysis/sweep/with-setting.js'),
    import('../../state/rewrite/rewrite.js'),
  ]);
  const file = orStop(ScenarioFile.of(text));
  return rewrite(text, file.source.value, changed(file, path, value));
}
