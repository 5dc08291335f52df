import { counted, exactPercent } from '../../base/numbers.js';
import type { ExactOdds } from '../../solver/odds.js';
import { blocksOf, list, note, paragraph, section, topic, type Document } from '../../views/document.js';
import { histogram } from '../dice/histogram.js';
import type { BestPlayReport } from './best-play-report.js';
import type { BlowOdds } from './blow.js';
import { oddsBlocks, oddsHeadline, precise, UNWRAPPED } from './odds-blocks.js';
import { listed, withArticle } from '../../base/spelling.js';
import { unreadBlocks } from '../../views/unread.js';
import { wordsOf } from '../../systems/system-words.js';

function bestPlayHeadline({
  optimised: { side, before, after, gain, advice },
  errorBound,
  system,
}: BestPlayReport): string {
  if (advice.length === 0)
    return `This ${wordsOf({ system }).combat} holds no decision for ${side}, who should win ${precise(after)}.`;
  return gain > 2 * errorBound
    ? `With best play ${side} should win ${precise(after)}, against ${precise(before)} with the scenario's tactics: a gain of ${(100 * gain).toPrecision(3)} points.`
    : `The scenario's tactics are already the best play for ${side}, who should win ${precise(after)}.`;
}

function bestPlayDocument(report: BestPlayReport): Document {
  const { departures, advice } = report.optimised;
  const decisions = advice.map(({ fighter, decision, frequency, lines, agreement }) =>
    topic(
      `${fighter}'s decision "${decision}" comes up ${frequency.toPrecision(2)} times ${withArticle(wordsOf(report).combat)}:`,
      [
        list(
          lines.map(
            ({ when, take }) => `${when.length > 0 ? `If ${when.join(', and ')}` : 'Always'}: ${take}`,
          ),
          { bare: true, ...UNWRAPPED },
        ),
        note(`This is as good as the full policy in ${exactPercent(agreement, 1)} of those decisions.`, {
          tight: true,
          ...UNWRAPPED,
        }),
      ],
    ),
  );
  return {
    title: `Best play: ${report.name}`,
    headline: bestPlayHeadline(report),
    headlinePlacing: UNWRAPPED,
    blocks: blocksOf(
      unreadBlocks(report),
      section('How to play it', decisions),
      departures > 0 &&
        paragraph(
          `The full policy departs from the scenario's tactics in ${counted(departures, 'situation')}. With it:`,
        ),
      paragraph(oddsHeadline(report)),
      oddsBlocks(report),
    ),
  };
}

function blowDocument(blow: BlowOdds): Document {
  const { attacker, defender, meanHitsToDrop: hits, meanAttacksToDrop: attacks } = blow;
  const toDrop =
    hits === null || attacks === null
      ? 'Even 10,000 attacks might not.'
      : `On average it takes ${hits.toFixed(2)} hits, or ${attacks.toFixed(2)} attacks.`;
  return {
    title: `One attack: ${attacker} on ${defender}`,
    headline: `${attacker} hits ${defender} ${exactPercent(blow.hitProbability)} of the time (${exactPercent(blow.criticalProbability)} critically), for ${blow.meanDamage.toFixed(3)} damage an attack.`,
    headlinePlacing: UNWRAPPED,
    blocks: blocksOf(
      unreadBlocks(blow),
      paragraph(`One attack drops ${defender} ${exactPercent(blow.dropProbability)} of the time. ${toDrop}`, {
        tight: true,
        ...UNWRAPPED,
      }),
      blow.leftOut &&
        note(
          `One attack has no turns, so this leaves out what ${listed(blow.leftOut, 'and')} would do with an action, with time, or as turns and rounds start or turns end.`,
        ),
      histogram('Damage', blow.damage, 24),
    ),
  };
}

export function solveDocument(odds: ExactOdds | BestPlayReport | BlowOdds): Document {
  if ('attacker' in odds) return blowDocument(odds);
  if ('optimised' in odds) return bestPlayDocument(odds);
  return {
    title: `Exact odds: ${odds.name}`,
    headline: oddsHeadline(odds),
    blocks: blocksOf(unreadBlocks(odds), oddsBlocks(odds)),
  };
}
