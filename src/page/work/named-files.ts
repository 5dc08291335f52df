import type { Problem } from '../../base/failure.js';

export type FileKind = 'ruleset' | 'game' | 'base' | 'bestiary' | 'policy';

const CANNOT = 'This scenario names a';

/** The reader's words for each kind of file that it was given no way to fetch, and the page's. */
const KINDS: readonly (readonly [FileKind, RegExp, string])[] = [
  [
    'ruleset',
    /ruleset files cannot be read here/,
    `${CANNOT} ruleset file, which the page cannot fetch. Bring it in on the Game tab, or choose a ruleset on the Rules tab.`,
  ],
  [
    'base',
    /game files cannot be read here/,
    'This game changes another game file, which the page cannot fetch. Open that file on the Game tab, and make these changes to it.',
  ],
  [
    'game',
    /game files cannot be read here/,
    `${CANNOT} game file, which the page cannot fetch. Bring it in on the Game tab, or choose a game there.`,
  ],
  [
    'bestiary',
    /^Bestiary files cannot be read here/,
    `${CANNOT} bestiary file, which the page cannot fetch. Take the name out on the Game tab, and add its monsters on the Monsters tab.`,
  ],
  [
    'policy',
    /Files cannot be named here/,
    `${CANNOT} file of saved tactics, which the page cannot use. Take the name out on the Game tab, and the fighters will use their own.`,
  ],
];

/** A problem about another file, with what a user of the page can do about it. Any other is left as it is. */
export function withFileAdvice(problem: Problem): Problem {
  const isInGame = (problem.path?.length ?? 0) > 1;
  const [, , message] =
    KINDS.find(([kind, said]) => said.test(problem.message) && (kind !== 'base' || isInGame)) ?? [];
  return message ? { ...problem, message } : problem;
}

/** The kind of file that a problem in the page's words is about. */
export const fileKindOf = ({ message }: Problem): FileKind | undefined =>
  KINDS.find(([, , words]) => words === message)?.[0];
