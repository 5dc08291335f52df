import { isDeepStrictEqual } from 'node:util';
import { isRight } from 'fp-ts/lib/Either.js';
import { orStop, Stop } from '../../base/failure.js';
import { ScenarioFile } from '../../load/scenario-file.js';
import { withFlagsWritten } from '../balance/portable.js';
import { Grid } from './grid.js';
import { withValue } from './written.js';

/** The written scenario with one setting changed. It is the very fight that a sweep plays at that value. */
export function withSetting(file: ScenarioFile, path: string, value: unknown): unknown {
  const grid = new Grid(file, [{ path, values: [value] }]);
  const { value: edited, overrides } = grid.editAt([value]);
  const ways = [
    // A campaign's key would do under `rules` too, but nobody would look for it there.
    ...(path.startsWith('campaign.') ? [withValue(file.source.value, path, path.split('.'), value)] : []),
    withFlagsWritten(orStop(ScenarioFile.of(edited as object, { overrides }))),
  ];
  const wanted = grid.read([value]).scenario;
  const written = ways.find((way) => {
    const reading = file.resolve({ value: way });
    return isRight(reading) && isDeepStrictEqual(reading.right.scenario, wanted);
  });
  if (written !== undefined) return written;
  throw new Stop('bad-input', 'That change cannot be written into this scenario. Make it in the text.');
}
