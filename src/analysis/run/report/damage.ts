import { percent, signed } from '../../../base/numbers.js';
import { isCampaign } from '../../../systems/campaign/campaign.js';
import { isGame } from '../../../systems/game/scenario.js';
import { scoreInWords } from '../../../systems/game/shown.js';
import { sideName } from '../../../systems/narration/words.js';
import { SHADE, sideColours } from '../../../views/colours.js';
import { figure, figuresTable, paragraph, section, type Block } from '../../../views/document.js';
import { noBlows, type Blows, type Sample } from './sample.js';
import { basisOf, mean } from './wording.js';
import type { Reported } from './reported.js';

/** With more fighters than this, sides are shown. */
const MOST_FIGHTERS = 8;

type Attacker = Blows & {
  readonly name: string;
  readonly ids: readonly number[];
  readonly side: string;
  readonly colour: string;
};

const total = (all: readonly Blows[]): Blows =>
  all.reduce(
    (a, b) => ({
      attacks: a.attacks + b.attacks,
      hits: a.hits + b.hits,
      rolled: a.rolled + b.rolled,
      dealt: a.dealt + b.dealt,
    }),
    noBlows(),
  );

/** Each fighter, or in a crowd each side, with its blows. The foes of a campaign are always a crowd. */
function attackersIn({ scenario }: Reported, sample: Sample): Attacker[] {
  const { fighters, sides } = scenario;
  const alone = isCampaign(scenario) ? fighters.filter(({ side }) => side === 0) : fighters;
  const named = alone.length <= MOST_FIGHTERS ? alone : [];
  const groups = [
    ...named.map(({ name, id, side }) => ({ name, side, ids: [id] })),
    ...sides.map(({ name }, side) => ({
      name,
      side,
      ids: fighters.flatMap((each) => (each.side === side && !named.includes(each) ? [each.id] : [])),
    })),
  ].filter(({ ids }) => ids.length > 0);
  const colourOf = sideColours(sides.map(({ name }) => name));
  return groups.map((group) => ({
    ...group,
    side: sideName(scenario, group.side),
    colour: colourOf(group.side),
    ...total(group.ids.map((id) => sample.blows[id] ?? noBlows())),
  }));
}

/** A game may turn damage into anything, so this tells what became of its own scores, and nothing is called absorbed. */
function damageInGame(run: Reported, sample: Sample): Block | undefined {
  const scores = [...sample.moved].filter(([, moved]) => moved.some((by) => by !== 0));
  const attackers = attackersIn(run, sample)
    .map((each) => ({
      ...each,
      changes: scores.map(
        ([, moved]) => each.ids.reduce((sum, id) => sum + (moved[id] ?? 0), 0) / sample.combats,
      ),
    }))
    .filter(({ attacks, changes }) => attacks > 0 || changes.some((by) => by !== 0));
  if (attackers.length === 0) return undefined;
  const noun = isCampaign(run.scenario) ? 'campaign' : 'fight';
  const [first] = scores.map(([name]) => scoreInWords(name));
  const rows = attackers.map(({ name, attacks, hits, rolled, changes }) => [
    name,
    attacks > 0 ? percent(hits / attacks) : '',
    rolled > 0 ? mean(rolled / hits) : '',
    ...changes.map((by) => (by === 0 ? '0' : signed(by, mean(Math.abs(by))))),
  ]);
  return section('Where the damage goes', [
    first !== undefined &&
      figure({
        type: 'bars',
        rows: attackers.map(({ name, colour, changes: [by = 0] }) => ({
          label: name,
          parts: [{ value: Math.abs(by), colour }],
          text: mean(Math.abs(by)),
        })),
        axis: `Damage to foes' ${first} in a ${noun}`,
        caption: `By whoever caused it, with any beyond what put the foe out. ${basisOf(run, sample)}`,
      }),
    figuresTable(
      [
        'Attacker',
        'Hit rate',
        'Rolled a hit',
        ...scores.map(([name]) => `Foes' ${scoreInWords(name)} a ${noun}`),
      ],
      rows,
    ),
  ]);
}

/** Left out where no blow landed, as in a system without hit points. */
export function damage(run: Reported, sample: Sample): Block | undefined {
  if (isGame(run.scenario)) return damageInGame(run, sample);
  const all = total(sample.blows);
  if (all.rolled === 0) return undefined;
  const attackers = attackersIn(run, sample).filter(({ attacks }) => attacks > 0);
  const chart = figure({
    type: 'bars',
    rows: attackers
      .filter(({ hits }) => hits > 0)
      .map(({ name, colour, hits, rolled, dealt }) => ({
        label: name,
        parts: [
          { value: dealt / hits, colour },
          { value: (rolled - dealt) / hits, colour: SHADE },
        ],
        text: `${mean(dealt / hits)} of ${mean(rolled / hits)}`,
      })),
    axis: 'Mean damage rolled for a hit',
    legend: [
      ...[...new Map(attackers.map(({ side, colour }) => [side, colour]))].map(([side, colour]) => ({
        label: `Dealt by ${side}`,
        colour,
      })),
      { label: 'Absorbed by the foe', colour: SHADE },
    ],
    caption: `Attacks only, by attacker. Damage dealt includes any beyond the foe's last hit point. ${basisOf(run, sample)}`,
  });
  const rows = attackers.map(({ name, attacks, hits, rolled, dealt }) => [
    name,
    percent(hits / attacks),
    ...[rolled, rolled - dealt, dealt].map((sum) => (hits > 0 ? mean(sum / hits) : '')),
  ]);
  return section('Where the damage goes', [
    paragraph(`Of all the damage rolled, ${percent(all.dealt / all.rolled, 0)} gets through.`),
    chart,
    figuresTable(['Attacker', 'Hit rate', 'Rolled', 'Absorbed', 'Dealt'], rows),
  ]);
}
