import type { Watched } from '../../../analysis/replay/film/watch-combat.js';
import type { Timeline } from '../../../analysis/replay/film/timeline.js';
import type { ReplayWithOdds } from '../../../analysis/replay/odds/blocks.js';
import type { Effort } from '../../../analysis/replay/odds/fight-odds.js';
import type { CombatReplay } from '../../../analysis/replay/tell-combat.js';
import { exactPercent, percent } from '../../../base/numbers.js';
import type { Scenario } from '../../../engine/scenario.js';
import type { LineChart } from '../../../views/chart.js';
import { type Block, blocksOf } from '../../../views/document.js';
import type { Errand } from '../protocol.js';

/** One combat of a batch. */
export interface Showing {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly combat: number;
}

export interface Curve {
  readonly chart: LineChart;
  /** Each side's chance in words, and then that of a draw. */
  readonly chances: Timeline<readonly string[]>;
  /** Whether some dice have no entry. */
  readonly isSparse: boolean;
  readonly turns: readonly { readonly seq: number; readonly text: string }[];
  /** How the odds were found, and the result split into luck and choices. */
  readonly working: readonly Block[];
}

/** With an `effort` to spend, it has odds. */
async function replayOf(showing: Showing, effort?: Effort): Promise<CombatReplay> {
  const { playAgain } = await import('../../../analysis/replay/play-again.js');
  const { tellCombat } = await import('../../../analysis/replay/tell-combat.js');
  return tellCombat(
    showing,
    showing.combat,
    playAgain(showing, showing.combat),
    { odds: effort !== undefined },
    effort,
  );
}

export async function watch(showing: Showing): Promise<Watched> {
  const { watchCombat } = await import('../../../analysis/replay/film/watch-combat.js');
  return watchCombat(showing.scenario, await replayOf(showing));
}

/** What `replay --odds` gives. */
export async function curve(showing: Showing, { tell }: Errand): Promise<Curve> {
  const { FULL_EFFORT } = await import('../../../analysis/replay/odds/fight-odds.js');
  const { accountBlocks, chanceInWords, curveOf, method, turnsInWords } =
    await import('../../../analysis/replay/odds/blocks.js');
  const onProgress = (progress: number): void => tell({ progress });
  const replay = (await replayOf(showing, { ...FULL_EFFORT, onProgress })) as ReplayWithOdds;
  const { odds, account } = replay;
  const words = turnsInWords(replay);
  return {
    chart: curveOf(replay),
    chances: {
      seqs: odds.map(({ seq }) => seq),
      values: odds.map((point) => [
        ...point.winProbability.map((_, side) => chanceInWords(point, side)),
        point.exact ? exactPercent(point.drawProbability, 1) : `about ${percent(point.drawProbability, 0)}`,
      ]),
    },
    isSparse: account.drawsShown < account.draws,
    turns: account.turningPoints.map(({ seq }, at) => ({ seq, text: words[at] ?? '' })),
    working: blocksOf(method(replay), accountBlocks(replay)),
  };
}
