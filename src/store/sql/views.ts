import { Z_95 } from '../../stats/quantiles.js';
import type { RunPlan } from '../run/manifest.js';
import type { Problem } from '../../base/failure.js';
import { count } from '../../base/numbers.js';
import { fold, listed } from '../../base/spelling.js';
import type { Scenario } from '../../engine/scenario.js';
import { CORE } from '../../events/event.js';
import { HP } from '../../language/game.js';
import { OLD_WOUNDS, scoreCounter } from '../../language/logged.js';
import { allSteps } from '../../language/step.js';
import { namesChangedIn } from '../../language/written-rule.js';
import { CAMPAIGN_SCORES, isCampaign } from '../../systems/campaign/campaign.js';
import { isGame } from '../../systems/game/scenario.js';
import { damagedScore } from '../../systems/game/shown.js';
import { hasHitPoints } from '../../systems/index.js';
import { unreadWarnings } from '../../views/unread.js';
import { CAMPAIGN_VIEWS } from './campaign-views.js';
import type { FoldName } from './folds/index.js';

const SCORE = scoreCounter('');

export const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
export const quotedString = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Whether all the damage that is not dealt was stopped. A game may turn it into another score, or another unit. */
function absorbs(scenario: Scenario): boolean {
  if (!isGame(scenario)) return true;
  const { shows, hurt } = scenario.game;
  const changed = allSteps(hurt).flatMap(namesChangedIn);
  return shows[0] === HP && !shows.slice(1).some((name) => changed.includes(fold(name)));
}

/** The events that bear on scores, each with its fighter, and how often and in which round they last joined. */
function scoreEvents(scenario: Scenario, where: string): string {
  const joins = "type = 'fighter-joined'";
  const named = `SELECT *, ${joins} AS joins, CASE WHEN joins THEN actor ELSE target END AS fighter FROM events`;
  if (!isCampaign(scenario)) return `SELECT *, 1 AS joinings, 0 AS joined_in FROM (${named} WHERE ${where})`;
  // A campaign's own scores are only copied to those who join. The ledger and the careers have them as they are.
  const copies = CAMPAIGN_SCORES.map((name) => quotedString(scoreCounter(name))).join(', ');
  return `
    SELECT *, count(*) FILTER (joins) OVER so_far AS joinings, max(round) FILTER (joins) OVER so_far AS joined_in
    FROM (${named} WHERE ${joins} OR ((${where}) AND coalesce(purpose, '') NOT IN (${copies})))
    WINDOW so_far AS (PARTITION BY combat, fighter ORDER BY seq)`;
}

/** The log has the changes to hit points and the values of other scores, and each gets the other from the rows before. */
function scoresView(scenario: Scenario): string {
  const { name, countsDown } = damagedScore(scenario);
  const harm = countsDown ? '-change' : 'change';
  const isStart = `round = joined_in AND actor IS NULL AND rule IN ('${CORE}', ${quotedString(scenario.system)})`;
  const hitPoints = scoreEvents(
    scenario,
    "type IN ('hit-points-lost', 'hit-points-gained', 'fighter-joined')",
  );
  const others = scoreEvents(scenario, `type = 'counter-set' AND starts_with(purpose, '${SCORE}')`);
  const isOldWound = isCampaign(scenario) ? `purpose IS NOT DISTINCT FROM '${OLD_WOUNDS}'` : 'false';
  return `
    WITH hit_points AS (
      SELECT *, CASE WHEN type = 'hit-points-lost' THEN -value ELSE value END AS step
      FROM (${hitPoints}) ${hasHitPoints(scenario) ? '' : 'WHERE NOT joins'}
    ), changes AS (
      SELECT combat, seq, round, fighter, '${HP}' AS score,
        (sum(step) OVER (PARTITION BY combat, fighter, joinings ORDER BY seq))::INTEGER AS value,
        CASE WHEN NOT (joins OR ${isOldWound}) THEN step END AS change,
        CASE WHEN NOT joins THEN actor END AS actor, purpose AS source
      FROM hit_points
      UNION ALL
      SELECT combat, seq, round, fighter, substr(purpose, ${SCORE.length + 1}), value,
        CASE WHEN NOT (${isStart})
          THEN value - lag(value, 1, 0) OVER (PARTITION BY combat, fighter, joinings, purpose ORDER BY seq) END,
        actor, CASE WHEN NOT (${isStart}) THEN coalesce(detail, rule) END
      FROM (${others}) WHERE NOT joins
    )
    SELECT *, CASE WHEN score = ${quotedString(name)} AND ${harm} > 0 THEN ${harm} END AS damage FROM changes`;
}

/** A variable that is true while a query reads none of the columns of `blows` that need the fold. */
export const PLAIN_BLOWS = 'tiltyard_plain_blows';

const MARKS = 'MAP(VARCHAR, INTEGER)';

/** Gives the SQL for the rows of one of the folds. */
export type Folded = (fold: FoldName) => string;

type View = (scenario: Scenario, folded: Folded) => string;

const FIGHT_VIEWS: Readonly<Record<string, View>> = {
  rolls: () => `
    SELECT combat, seq, round, actor, target, rule, purpose, sides, value
    FROM events WHERE type = 'die-rolled'`,
  decisions: () => `
    SELECT combat, seq, round, actor, target, rule, purpose,
      CASE WHEN detail IS NULL THEN fighters.name::VARCHAR
        ELSE string_split(detail, '|')[value + 1] END AS choice,
      string_split(detail, '|') AS options,
      CASE WHEN detail IS NOT NULL THEN basis END AS stake
    FROM events LEFT JOIN fighters ON fighters.id = events.target
    WHERE type = 'decision-made'`,
  blows: (scenario, folded) => `
    SELECT combat, seq, round, actor AS attacker, target AS defender, detail AS weapon,
      type = 'blow-landed' AS hit,
      hit AND purpose IS NOT DISTINCT FROM 'critical' AS critical,
      CASE WHEN hit THEN basis ELSE 0 END AS rolled,
      CASE WHEN hit THEN ${absorbs(scenario) ? 'basis - value' : 'NULL'} ELSE 0 END AS absorbed,
      CASE WHEN hit THEN value ELSE 0 END AS dealt,
      folded_natural AS natural_roll, folded_needed AS needed,
      folded_modifiers::STRUCT(rule VARCHAR, purpose VARCHAR, value INTEGER)[] AS modifiers
    FROM (
      SELECT combat, seq, round, type, actor, target, purpose, detail, value, basis
      FROM events WHERE type IN ('attack-missed', 'blow-landed') AND getvariable('${PLAIN_BLOWS}') IS TRUE
      UNION ALL BY NAME
      FROM ${folded('attack_rolls')} WHERE getvariable('${PLAIN_BLOWS}') IS NOT TRUE
    )`,
  scores: scoresView,
  round_states: (_, folded) => `
    SELECT * REPLACE (conditions::${MARKS} AS conditions, scores::${MARKS} AS scores,
      counters::${MARKS} AS counters)
    FROM ${folded('round_states')}`,
  firings: (_, folded) => `FROM ${folded('firings')}`,
};

const viewsOf = (scenario: Scenario): [name: string, View][] => [
  ...Object.entries(FIGHT_VIEWS),
  ...Object.entries(isCampaign(scenario) ? CAMPAIGN_VIEWS : {}).map(([name, { sql }]): [string, View] => [
    name,
    () => sql,
  ]),
];

/** The views of `events`. */
export const eventViews = (scenario: Scenario, folded: Folded): Readonly<Record<string, string>> =>
  Object.fromEntries(viewsOf(scenario).map(([name, sqlOf]) => [name, sqlOf(scenario, folded)]));

/** The tables that need the log. */
export const loggedTables = (scenario: Scenario): string[] => [
  'events',
  ...viewsOf(scenario).map(([name]) => name),
];

type Logging = Pick<RunPlan, 'scenario' | 'combats' | 'loggedCombats'>;

/** What anyone who asks this of a run must be told, if it kept the events of only some combats. */
function partialLogWarnings({ scenario, combats, loggedCombats }: Logging, sql: string): Problem[] {
  const tables = loggedTables(scenario);
  if (
    loggedCombats === 0 ||
    loggedCombats === combats ||
    !tables.some((name) => sql.toLowerCase().includes(name))
  )
    return [];
  const [some, all] = [loggedCombats, combats].map(count);
  const message =
    `The events are partial: ${listed(tables, 'and')} cover only the first ${some} of the ${all} combats. ` +
    'The other tables cover them all.';
  return [{ message }];
}

/** What to bear in mind about the rows that this SQL gives. */
export const queryWarnings = (plan: Logging, sql: string): Problem[] => [
  ...unreadWarnings(plan.scenario),
  ...partialLogWarnings(plan, sql),
];

const Z = `${Z_95}::DOUBLE`;

const wilson = (sign: '+' | '-'): string => {
  const k = `(k::DOUBLE ${sign} 0.5)`;
  return `(${k} + ${Z} ^ 2 / 2 ${sign} ${Z} * sqrt(${k} * (n - ${k}) / n + ${Z} ^ 2 / 4)) / (n + ${Z} ^ 2)`;
};

/** The ends of `rateInterval` for k successes in n trials. */
export const MACROS = [
  `wilson_low(k, n) AS CASE WHEN n = 0 THEN NULL WHEN k <= 0.5 THEN 0 ELSE ${wilson('-')} END`,
  `wilson_high(k, n) AS CASE WHEN n = 0 THEN NULL WHEN k >= n - 0.5 THEN 1 ELSE ${wilson('+')} END`,
];
