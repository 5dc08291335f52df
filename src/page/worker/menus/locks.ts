import { contestOf } from '../../../analysis/balance/balance.js';
import { isLocked, knobsOf } from '../../../analysis/balance/knobs/knobs.js';
import { type Contest, Subject } from '../../../analysis/balance/subject.js';
import { under } from '../../../analysis/sweep/written.js';
import type { ScenarioFile } from '../../../load/scenario-file.js';
import { capitalised } from '../../../base/spelling.js';
import { keysInFull } from './key-words.js';
import { holderNames } from './settings.js';

export interface Lock {
  readonly lock: string;
  readonly label: string;
}

/** What the user chooses among before a balance. */
export interface BalanceMenu {
  readonly of: Contest;
  readonly hasBoth: boolean;
  /** The sides, or the kits. */
  readonly names: readonly string[];
  readonly who: readonly Lock[];
  readonly what: readonly Lock[];
}

const TABLES: readonly Lock[] = [
  { lock: 'weapons', label: 'Weapons' },
  { lock: 'armours', label: 'Worn armour' },
  { lock: 'classes', label: 'Classes' },
  { lock: 'prices', label: 'Prices' },
  { lock: 'rules', label: 'Rules' },
];

/** `wanted` counts only if the scenario has both a fight and a roster. Each lock holds something that could change. */
export function balanceMenuOf(file: ScenarioFile, wanted: Contest): BalanceMenu {
  const hasBoth = ['sides', 'roster'].every((key) => under(file.source.value, key, 0) !== undefined);
  const of = contestOf(file, hasBoth ? wanted : undefined);
  const subject = new Subject(file, of);
  const knobs = knobsOf(subject, {}, true);
  const holds = ({ lock }: Lock): boolean => knobs.some((knob) => isLocked(knob, lock));
  const names = holderNames(subject.holders);
  const keys = subject.holders.flatMap(({ address }) =>
    knobs.flatMap((knob) =>
      address?.every((key, at) => knob.address[at] === key) ? (knob.address[address.length] ?? []) : [],
    ),
  );
  return {
    of,
    hasBoth,
    names: subject.names,
    who: subject.holders
      .flatMap(({ address }, at) => (address ? { lock: address.join('.'), label: names[at] ?? '' } : []))
      .filter(holds),
    what: [
      ...[...new Set(keys)].map((lock) => ({ lock, label: capitalised(keysInFull(lock)) })),
      ...TABLES,
    ].filter(holds),
  };
}
