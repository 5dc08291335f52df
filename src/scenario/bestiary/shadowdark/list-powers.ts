import { distinctBy, gathered, mapped } from '../../../base/lists.js';
import type { Label } from '../../stat-blocks/labels.js';
import type { Block, Power } from '../block.js';
import { plainly, powersOf } from '../rules-light/wording.js';

/** A name that opens a power in running text, as in `Poison. DC 12 CON or sleep.` */
const TITLE =
  /(?<=^|[.)] )(?!(?:Self|Focus|Close|Near|Far|DC|HP)\b)([A-Z][a-z'-]{1,20}(?: (?:of |the ){0,2}[A-Z][a-z'-]{1,20}){0,3}(?: \([\w/ ]{1,20}\))?)[.:] (?=[A-Z\d+])/g;
/** What looks like a name at the start of a wrapped line, and goes on with the power before. */
const RUNS_ON = /^(?:(?:Self|Focus|Close|(?:Double )?Near|Far)(?: range)?$|DC \d)/i;

/** A sentence that a collection has mistaken for the name of a power. */
const SENTENCE = /^\w+ (?:auto-hits|automatically hits)\b/;

const REMARKS: ReadonlySet<Label> = new Set(['special', 'defences', 'withstands', 'vulnerable']);

/** Parts the powers that run on in one paragraph. */
function parted(power: Power): Power[] {
  const [opening = '', ...rest] = power.text.split(TITLE);
  const further = rest.flatMap((name, at) =>
    at % 2 === 0 ? [{ name, text: (rest[at + 1] ?? '').trim() }] : [],
  );
  return power.name === '' ? [{ name: '', text: opening.trim() }, ...further] : [power];
}

/** Each power of a block, once. */
export function listPowers(block: Block): Power[] {
  const remarks = mapped(
    block.parts.filter(({ label }) => REMARKS.has(label)),
    ({ label, typed, value }) => ({ name: label === 'special' ? '' : typed, text: plainly(value) }),
  );
  const powers: Power[] = [];
  for (const power of gathered([...powersOf(block), ...remarks], parted)) {
    const last = RUNS_ON.test(power.name) || SENTENCE.test(power.name) ? powers.pop() : undefined;
    powers.push(last ? { name: last.name, text: `${last.text} ${power.name}. ${power.text}` } : power);
  }
  return distinctBy(powers, ({ name, text }) => `${name} ${text}`);
}
