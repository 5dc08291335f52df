import type { Audit, FightFinding } from './audit.js';
import type { Finding, Rate } from './finding.js';
import { TO_MEND } from './mend.js';
import type { Method } from './subject.js';
import { counted, percent, percentRange, pointsRange, signedPoints } from '../../base/numbers.js';
import {
  blocksOf,
  folded,
  note,
  paragraph,
  section,
  table,
  topic,
  warnings,
  type Block,
  type Blocks,
  type Document,
} from '../../views/document.js';
import { GAME } from '../../systems/game/scenario.js';
import { rosterSections } from './roster/document.js';
import { firstPrice, worthSection } from './worth/document.js';
import { methodText } from '../measure-words.js';
import { unreadBlocks } from '../../views/unread.js';

const MOST_ROWS = 6;

const gapText = ({ value, interval }: Rate, method: Method['method']): string =>
  `${signedPoints(value)} (${method === 'exact' ? 'exact' : pointsRange(interval)})`;

const rateText = ({ value, interval }: Rate): string => `${percent(value)} (${percentRange(interval)})`;

function shortTable(header: readonly string[], rows: readonly string[][]): Blocks {
  const more = rows.length - MOST_ROWS;
  return [
    table(rows.slice(0, MOST_ROWS), { header }),
    more > 0 && [
      note(`and ${more} more, which --json lists`, { tight: true, only: 'terminal' }),
      { ...folded(`${more} more`, table(rows.slice(MOST_ROWS), { header })), only: 'report' },
    ],
  ];
}

function evidence(finding: FightFinding): Blocks {
  const gap = finding.method === 'exact' ? 'points' : 'points (95%)';
  switch (finding.check) {
    case 'seat':
      return shortTable(
        ['test', 'side', 'listed earlier', 'listed later', gap],
        finding.tests
          .toSorted((a, b) => Number(b.biased) - Number(a.biased))
          .map((test) => [
            test.kind,
            test.side,
            percent(test.earlier),
            percent(test.later),
            gapText(test.gap, test.method),
          ]),
      );
    case 'dice': {
      const rows = finding.tests
        .filter((test) => test.failed)
        .map((test) => [
          `d${test.sides} for ${test.purpose}`,
          test.test,
          counted(test.rolls, 'roll'),
          test.chiSquared.toFixed(1),
          String(test.degrees),
          test.pValue < 1e-12 ? '<1e-12' : test.pValue.toPrecision(2),
        ]);
      return rows.length > 0 ? shortTable(['die', 'test', 'from', 'chi-squared', 'degrees', 'p'], rows) : [];
    }
    case 'first-strike':
      return [
        shortTable(
          ['side', 'goes first', 'wins then', 'wins going later', 'points (95%)'],
          finding.sides.map(({ name, goesFirst, winsGoingFirst, winsGoingLater, worth }) => [
            name,
            ...[goesFirst, winsGoingFirst, winsGoingLater].map((rate) => (rate ? percent(rate.value) : '-')),
            worth ? gapText(worth, 'sampled') : '-',
          ]),
        ),
        shortTable(
          ['fighter', 'falls before acting (95%)'],
          finding.fighters
            .toSorted((a, b) => b.fallsBeforeActing.value - a.fallsBeforeActing.value)
            .map(({ name, fallsBeforeActing }) => [name, rateText(fallsBeforeActing)]),
        ),
      ];
    case 'stalemate':
      return finding.method === 'sampled' && finding.unresolved.value > 0
        ? paragraph(`95% interval: ${percentRange(finding.unresolved.interval)}`)
        : [];
    case 'dead-rule':
      return [];
    case 'monotonic':
      return shortTable(
        ['fighter', 'with', 'side wins', gap],
        finding.tests
          .toSorted((a, b) => a.change.value - b.change.value)
          .map((test) => [
            test.fighter,
            test.upgrade,
            percent(test.after),
            gapText(test.change, test.method),
          ]),
      );
  }
}

function findingTopic(finding: FightFinding | Finding, noun: string): Block {
  const { check, verdict: status, detail } = finding;
  const mend = 'mend' in finding ? finding.mend : undefined;
  const onFight = 'method' in finding;
  const figures = onFight && evidence(finding);
  // The command has a line of its own, so that it can be copied.
  const words = mend
    ? [
        paragraph(detail.slice(0, detail.lastIndexOf(TO_MEND)).trimEnd(), { only: 'report' }),
        paragraph(detail.slice(0, -mend.length).trimEnd(), { only: 'terminal' }),
        paragraph(mend, { tight: true, unwrapped: true, only: 'terminal' }),
      ]
    : paragraph(detail);
  return topic(check, [words, status === 'pass' ? folded('The figures', figures) : figures], {
    verdict: { status, word: status.toUpperCase() },
    ...(onFight && { aside: methodText(finding, noun) }),
  });
}

function verdictText({ findings, verdict }: Audit): string {
  const named = (wanted: Finding['verdict']): string =>
    findings.flatMap((each) => (each.verdict === wanted ? [each.check] : [])).join(', ');
  if (verdict === 'pass')
    return findings.length === 1 ? 'The check passes.' : `All ${findings.length} checks pass.`;
  const unsure = named('unsure') && ` Too few combats to tell: ${named('unsure')}.`;
  if (verdict === 'unsure') return `No fault was found.${unsure}`;
  if (verdict === 'warn') return `Nothing fails, but look at: ${named('warn')}.${unsure}`;
  return `The audit fails on: ${named('fail')}.${named('warn') && ` Look also at: ${named('warn')}.`}${unsure}`;
}

export function auditDocument(audit: Audit): Document {
  const { name, ruleset, seed, findings, roster, worth } = audit;
  const onFight = worth || findings.some((finding) => 'method' in finding);
  return {
    title: roster && !onFight ? `Audit of ${roster.kits.length} kits` : `Audit: ${name}`,
    // Prices carry no verdict, so a report of those alone opens with the first of them.
    ...(findings.length > 0
      ? { headline: verdictText(audit) }
      : worth && { headline: firstPrice(worth), headlinePlacing: { only: 'report' } }),
    blocks: blocksOf(
      unreadBlocks(audit),
      note(
        `${onFight ? `${audit.campaign ? 'Campaign' : 'Fight'} checked: ${name}, under` : 'Under'} ${ruleset === GAME ? 'its own game' : ruleset}, seed ${seed}.`,
        {
          tight: true,
        },
      ),
      warnings(audit.warnings),
      section(
        'Findings',
        findings.map((each) => findingTopic(each, audit.campaign ? 'campaign' : 'combat')),
      ),
      roster && rosterSections(roster),
      worth && worthSection(worth),
    ),
  };
}
