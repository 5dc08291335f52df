import type { Scenario } from '../../engine/scenario.js';
import type { TableBuffer } from '../../events/arrow-buffer.js';
import { EventRecorder } from '../../events/arrow-recorder.js';
import type { CombatState } from '../../reducers/state.js';
import { ownMeasuresOf } from '../../summary/own-measures.js';
import { isCampaign } from '../../systems/campaign/campaign.js';
import type { Course } from '../../systems/campaign/course.js';
import type { ShardTable } from '../run/manifest.js';
import { CAMPAIGN_TABLES, campaignRows } from './campaign-rows.js';
import { EndingRecorder } from './ending-recorder.js';
import { combatRow, measureRows } from './rows.js';

/** The tables that this scenario's combats have rows in, besides those that every combat has. */
export const ownTablesOf = (scenario: Scenario): ShardTable[] => [
  ...(ownMeasuresOf(scenario).length > 0 ? (['measures'] as const) : []),
  ...(isCampaign(scenario) ? CAMPAIGN_TABLES : []),
];

/** Puts the rows of each combat into buffers, wherever those may spill. */
export class RowRecorder {
  private readonly events: EventRecorder | undefined;
  private readonly endings: EndingRecorder;
  private readonly measures: TableBuffer<'measures'> | undefined;
  private readonly downtimes: TableBuffer<'downtimes'> | undefined;
  private readonly levels: TableBuffer<'levels'> | undefined;

  constructor(
    private readonly scenario: Scenario,
    private readonly loggedCombats: number,
    bufferFor: <Table extends ShardTable>(table: Table) => TableBuffer<Table>,
  ) {
    const own = ownTablesOf(scenario);
    this.events = loggedCombats > 0 ? new EventRecorder(bufferFor('events')) : undefined;
    this.endings = new EndingRecorder(scenario, bufferFor('combats'), bufferFor('fates'));
    if (own.includes('measures')) this.measures = bufferFor('measures');
    if (own.includes('downtimes')) this.downtimes = bufferFor('downtimes');
    if (own.includes('levels')) this.levels = bufferFor('levels');
  }

  /** Gives the listener to play it with, if its events are kept. */
  beginCombat(combat: number): EventRecorder | undefined {
    const recorder = combat < this.loggedCombats ? this.events : undefined;
    recorder?.begin(combat);
    return recorder;
  }

  /** @param course That of a campaign. */
  addCombat(combat: number, last: CombatState, events: number | null, course: Course | undefined): void {
    this.endings.recordCombat(combatRow(this.scenario, combat, last, events));
    this.endings.recordFates(combat, last);
    if (this.measures) for (const row of measureRows(this.scenario, combat, last)) this.measures.append(row);
    if (!course || !isCampaign(this.scenario)) return;
    const { downtimes, levels } = campaignRows(this.scenario.campaign, combat, course);
    for (const row of downtimes) this.downtimes?.append(row);
    for (const row of levels) this.levels?.append(row);
  }

  flush(): void {
    this.events?.flush();
    this.endings.flush();
    this.measures?.flush();
    this.downtimes?.flush();
    this.levels?.flush();
  }
}
