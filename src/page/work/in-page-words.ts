import { type Problem, Stop } from '../../base/failure.js';
import { withCheckLabel, withCheckLabels } from '../screens/audit/check-words.js';
import type { Analysed, AnalysisRequest } from '../worker/tasks/analyse.js';
import { ask } from './ask.js';
import { FLAG_WORDS } from './flag-words.js';
import { reworded, type Rewording } from './reword.js';

const NAMING_SETTINGS = ['balance', 'sweep', 'tune'];

async function rewordingsFor({ kind, scenario }: AnalysisRequest): Promise<Rewording[]> {
  // A scenario with no fight has no settings to name.
  const names =
    NAMING_SETTINGS.includes(kind) && typeof scenario === 'string'
      ? await ask('settingNames', scenario).catch(() => [])
      : [];
  const ofSetting = ([path, name]: Rewording): Rewording[] => [
    [path, name],
    [JSON.stringify(path), name],
    ...['=', ' = '].flatMap((sign): Rewording[] => [
      [path + sign, `${name} at `],
      [`${path}${sign}true`, `${name} on`],
      [`${path}${sign}false`, `${name} off`],
    ]),
  ];
  return [...FLAG_WORDS, ...names.flatMap(ofSetting)];
}

const ofCheck = (problem: Problem): Problem => ({ ...problem, message: withCheckLabel(problem.message) });

/** An answer, or its failure, with the page's words in place of the command's flags and paths. The result is untouched. */
export async function inPageWords(request: AnalysisRequest, answering: Promise<Analysed>): Promise<Analysed> {
  try {
    const { result, ...told } = await answering;
    const { document, warnings } = reworded(told, await rewordingsFor(request));
    const headline = document.headline?.replace(/^the /, 'The ');
    const led = headline ? { ...document, headline } : document;
    return {
      result,
      warnings: warnings.map(ofCheck),
      document: request.kind === 'audit' ? withCheckLabels(led) : led,
    };
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    throw new Stop(
      error.failure.kind,
      reworded(error.failure.problems, await rewordingsFor(request)).map(ofCheck),
    );
  }
}
