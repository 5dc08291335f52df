import * as E from 'fp-ts/lib/Either.js';
import type { Edit, ScenarioFile } from '../../load/scenario-file.js';
import { formatProblem, orStop, Stop, type Problem } from '../../base/failure.js';
import type { Scenario } from '../../engine/scenario.js';
import type { ScenarioReading } from '../../scenario/read-scenario.js';
import { fold, show } from '../../base/spelling.js';
import { estimate, type Estimate, type EstimateOptions, type FullEstimate } from '../lab/estimate.js';
import type { Lab } from '../lab/lab.js';
import { measuresOf, type Measure } from '../lab/measures.js';
import { ownMeasuresOf } from '../../summary/own-measures.js';
import { addressOf } from './address.js';
import { MAX_POINTS, refusePath, yamlValue, type Axis } from './values.js';
import { WrittenGame } from './written-game.js';
import { keyOf, withValue } from './written.js';
import { valueText } from '../../store/sweep/columns.js';
import { unreadFrom, type WithUnread } from '../../base/unread.js';
import { isCampaign } from '../../systems/campaign/campaign.js';
import { isCampaignRule } from '../../scenario/campaign/campaign-keys.js';
import { campaignSetting } from './written-campaign.js';

/** One value for each axis. */
export type Point = readonly unknown[];

/** How many points are in hand at once, since a scenario can be large. */
const AT_ONCE = 32;

/** Every combination of some settings' values. Making one checks them all, and throws a `Stop` at a bad one. */
export class Grid {
  readonly base: Scenario;
  /** The last axis changes fastest. */
  readonly points: readonly Point[];
  readonly warnings: readonly Problem[];
  private readonly addresses: readonly string[][];
  /** Those that every point has. */
  measures: readonly Measure[];
  /** What is not modelled at any point. The base has no say, since its fighters may be varied away. */
  involved: WithUnread = {};
  private readonly game: WrittenGame | undefined;

  constructor(
    private readonly file: ScenarioFile,
    readonly axes: readonly Axis[],
  ) {
    const size = axes.reduce((product, { values }) => product * values.length, 1);
    if (size > MAX_POINTS)
      throw new Stop(
        'too-large',
        `The grid has ${size} points, and the limit is ${MAX_POINTS}. Give fewer values, or a larger step.`,
      );
    this.base = orStop(file.resolve()).scenario;
    this.measures = measuresOf(this.base);
    this.game = WrittenGame.of(file);
    this.addresses = axes.map(({ path }) => addressOf(path, file.source.value, this.base, this.game));
    this.checkApart();
    this.points = axes.reduce<Point[]>(
      (points, { values }) => points.flatMap((point) => values.map((value) => [...point, value])),
      [[]],
    );
    this.warnings = this.checkPoints();
  }

  /** The figures of each end with its dangers. */
  async estimates(lab: Lab, points: readonly Point[], options?: EstimateOptions): Promise<Estimate[]> {
    const all: FullEstimate[] = [];
    for (let first = 0; first < points.length; first += AT_ONCE) {
      const some = points.slice(first, first + AT_ONCE).map((point) => this.read(point).scenario);
      all.push(...(await Promise.all(some.map((scenario) => estimate(lab, scenario, options)))));
    }
    // A point may keep a score that another does not, and every point must have the same figures.
    return all.map(({ dangers, ...each }) => ({
      ...each,
      figures: [
        ...this.measures.flatMap(
          ({ kind, id, side }) =>
            each.figures.find((figure) => figure.kind === kind && figure.id === id && figure.side === side) ??
            [],
        ),
        ...dangers,
      ],
    }));
  }

  /** Whether the scenario is sound at a point, which need not be one of the grid's. */
  accepts(point: Point): boolean {
    return E.isRight(this.file.resolve(this.editAt(point)));
  }

  read(point: Point): ScenarioReading {
    const reading = this.file.resolve(this.editAt(point));
    if (E.isRight(reading)) return reading.right;
    throw new Stop(
      reading.left.kind,
      reading.left.problems.map(({ message }) => ({ message: `With ${this.label(point)}: ${message}` })),
    );
  }

  private label(point: Point): string {
    return this.axes.map(({ path }, axis) => `${path}=${valueText(point[axis])}`).join(' and ');
  }

  /** Rules are changed above the file, as by --rule, so that one may displace what the file names. */
  editAt(point: Point): Edit {
    let value = this.game?.document ?? this.file.source.value;
    const dialect = this.game?.dialect;
    const rules = new Map<string, unknown>();
    const given = (this.file.options.overrides ?? []).map((override) =>
      override.split(/=(.*)/s).map((part) => part.trim()),
    );
    for (const [axis, { path }] of this.axes.entries()) {
      const address = this.addresses[axis] as string[];
      const [top, typed, ...option] = address;
      if (top !== 'rules' || typed === undefined)
        value = withValue(value, path, address, point[axis], 0, dialect);
      else {
        const same = (id = ''): boolean => fold(id) === fold(typed);
        const [id = [...rules.keys()].find(same) ?? typed, stated] = given.find(([each]) => same(each)) ?? [];
        const written = isCampaign(this.base) && isCampaignRule(id) ? campaignSetting(value, id) : undefined;
        const earlier = rules.get(id) ?? (stated === undefined ? (written ?? true) : yamlValue(path, stated));
        // Switching on a rule that --rule gave options keeps them.
        const keeps = option.length === 0 && point[axis] === true && typeof earlier === 'object';
        rules.set(id, keeps ? earlier : withValue(earlier, path, option, point[axis], 1, dialect));
      }
    }
    return { value, overrides: [...rules].map(([id, choice]) => `${id}=${JSON.stringify(choice)}`) };
  }

  private checkApart(): void {
    const keys = this.addresses.map(
      (address) => `${address.map((key, depth) => keyOf(key, depth, this.game?.dialect)).join('\n')}\n`,
    );
    for (const [axis, key] of keys.entries()) {
      const other = this.axes[keys.findIndex((each, index) => index !== axis && key.startsWith(each))];
      if (other)
        refusePath(
          this.axes[axis]?.path ?? '',
          `${show(other.path)} already sets this. Vary only one of them.`,
        );
    }
  }

  private checkPoints(): Problem[] {
    const warnings = new Map<string, Problem>();
    const sides = JSON.stringify(this.base.sides);
    const seen = new Set<string>();
    let first: string | undefined;
    let differ = this.points.length === 1;
    for (const point of this.points) {
      const reading = this.read(point);
      if (isCampaign(reading.scenario) !== isCampaign(this.base))
        throw new Stop(
          'bad-input',
          `With ${this.label(point)}, it becomes a campaign. Give the scenario a "campaign".`,
        );
      if (JSON.stringify(reading.scenario.sides) !== sides)
        throw new Stop(
          'bad-input',
          `With ${this.label(point)}, the sides change. Every point must have the same sides.`,
        );
      const own = ownMeasuresOf(reading.scenario).map(({ id }) => id);
      if (first === undefined) this.measures = measuresOf(reading.scenario);
      for (const id of own) seen.add(id);
      this.measures = this.measures.filter(({ id }) => id === undefined || own.includes(id));
      this.involved = unreadFrom(this.involved, reading.scenario);
      const fight = JSON.stringify({ ...reading.scenario, unread: undefined });
      differ ||= (first ??= fight) !== fight;
      // To compare a rule with its absence is no slip.
      for (const warning of reading.warnings)
        if (!warning.message.includes('switching it off has no effect'))
          warnings.set(formatProblem(warning), warning);
    }
    const lacking = [...seen].filter((id) => !this.measures.some((each) => each.id === id));
    return [
      ...warnings.values(),
      ...(lacking.length > 0
        ? [{ message: `Left out, since not every point has it: ${lacking.join(', ')}.` }]
        : []),
      ...(differ
        ? []
        : [
            {
              message: `Every point is the same ${isCampaign(this.base) ? 'campaign' : 'fight'}: what is varied changes nothing.`,
            },
          ]),
    ];
  }
}
