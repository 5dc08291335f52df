import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as z from 'zod';
import { threefry } from '../dice/threefry.js';
import type { Policy } from '../engine/policy.js';
import type { Scenario } from '../engine/scenario.js';
import { GAME, isGame } from '../systems/game/scenario.js';
import { withoutItsGame } from './systems/as-game.js';
import type { FighterSheet } from '../systems/d20/procedure/sheet.js';
import type { Place } from './place.js';
import type { ReadFile } from './rulesets.js';
import { show } from '../base/spelling.js';
import { parseStored } from '../base/stored-format.js';
import type { D20Scenario } from '../systems/d20/scenario.js';

const FORMAT = 1;
const MAX_POLICY_BYTES = 100 * 2 ** 20;

const whole = z.int().min(0);
const schema = z.object({
  policyFormat: z.literal(FORMAT),
  side: whole,
  sideSizes: z.array(whole),
  fight: z.string(),
  sees: z.array(z.string()),
  rounds: whole,
  rows: z.array(z.tuple([z.string(), z.string(), z.string(), whole])),
});

const POLICY = {
  noun: 'file',
  key: 'policyFormat',
  latest: FORMAT,
  schema,
  cure: 'It is not a whole policy as "tiltyard solve --optimise SIDE --save FILE" writes one.',
};

const sideSizes = ({ sides, fighters }: Scenario): number[] =>
  sides.map((_, side) => fighters.filter((fighter) => fighter.side === side).length);

/** The first release described the situations of these fighters in other words, so its policies would not find them. */
function usesLanguage({ settings = {}, tactics = {}, traits = {} }: Partial<FighterSheet>): boolean {
  return 'spells' in settings || 'stunt' in tactics || 'drains' in traits || 'paralyses' in traits;
}

/** Changes with anything that could change best play, and not with names. */
function fingerprint(scenario: Scenario & Pick<D20Scenario, 'houseRules' | 'scores'>): string {
  const { rules, houseRules, scores, maxRounds, fighters } = withoutItsGame(scenario);
  const text = JSON.stringify([
    rules,
    houseRules,
    maxRounds,
    fighters.map(({ name: _name, ...rest }) => rest),
    ...(scores ? [scores] : []),
    ...(isGame(scenario) && scenario.system === GAME ? [scenario.game, scenario.tables] : []),
    ...(fighters.some(usesLanguage) ? ['language'] : []),
  ]);
  const hash = { first: 0, second: 0 };
  for (let index = 0; index < text.length; index++)
    threefry(hash.first, hash.second, text.charCodeAt(index), index, hash);
  return [hash.first, hash.second].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** JSON with one situation to a line, so that it reads in a diff. */
export function formatPolicy(scenario: Scenario, { side, sees, rounds, rows }: Policy): string {
  const about = `Best play for ${scenario.sides[side]?.name} in ${scenario.name}. A row is: state, agenda, decision, option to take.`;
  const head = {
    policyFormat: FORMAT,
    about,
    side,
    sideSizes: sideSizes(scenario),
    fight: fingerprint(scenario),
    sees,
    rounds,
  };
  const fields = Object.entries(head).map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = rows.map(
    ({ state, agenda, decision, take }) => `\n    ${JSON.stringify([state, agenda, decision, take])}`,
  );
  return `{\n${fields.join('')}  "rows": [${lines.join(',')}\n  ]\n}\n`;
}

interface PolicyReading {
  readonly policy: Policy;
  readonly warning?: string;
}

function policyFor(scenario: Scenario, file: z.infer<typeof schema>): E.Either<string, PolicyReading> {
  const { side, sees, rounds, rows, fight, sideSizes: sizes } = file;
  if (sizes.join() !== sideSizes(scenario).join() || side >= sizes.length) {
    return E.left(
      `The policy is for a fight of ${sizes.join(' against ')}, and this one is ${sideSizes(scenario).join(' against ')}.`,
    );
  }
  const policy = {
    side,
    sees,
    rounds,
    rows: rows.map(([state, agenda, decision, take]) => ({ state, agenda, decision, take })),
  };
  const warning =
    'The policy was made for other rules or fighters, so it may not be best here. Where it has no answer, the usual tactics decide.';
  return E.right(fight === fingerprint(scenario) ? { policy } : { policy, warning });
}

/** The scenario with the policy in this file, which is found from the file that `place` is in. */
export function withPolicy(
  scenario: Scenario,
  path: string,
  place: Place,
  readFile?: ReadFile,
): Scenario | undefined {
  const reading = pipe(
    readFile?.(path, place.origin.file, MAX_POLICY_BYTES) ?? E.left('Files cannot be named here.'),
    E.filterOrElse(
      ({ content }) => content.length <= MAX_POLICY_BYTES,
      () => 'The policy is too large: the limit is 100 MB.',
    ),
    E.flatMap(({ content }) =>
      pipe(
        parseStored(POLICY, content),
        E.mapLeft(({ message }) => message),
      ),
    ),
    E.flatMap((file) => policyFor(scenario, file)),
  );
  if (E.isLeft(reading)) {
    place.refuse(`The policy ${show(path)} cannot be used. ${reading.left}`);
    return undefined;
  }
  if (reading.right.warning) place.warn(reading.right.warning);
  return { ...scenario, policy: reading.right.policy };
}
