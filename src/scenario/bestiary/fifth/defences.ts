import { at, type Fields, textOf } from './fields.js';
import type { Kit } from './kit.js';
import { DAMAGE_TYPES, worded } from './words.js';

const CONDITIONS =
  'blinded|charmed|frightened|grappled|incapacitated|paralysed|petrified|poisoned|prone|restrained|stunned|unconscious';
const KNOWN = new RegExp(String.raw`\b(?:${DAMAGE_TYPES}|${CONDITIONS})\b`, 'g');
/** Nothing in the preset gives these conditions, and the rest are only joining words. */
const IDLE = /\b(?:deafened|exhaustion|exhausted|and|damage|none)\b|[^a-z]/g;
const WEAPONS =
  /(?:nonmagical )?bludgeoning,? piercing,? (?:and |or )?slashing(?: damage)?(?: (?:from|that is) non-?magical[^;]*)|nonmagical bludgeoning[^;]*/;

const KEYS = [
  { key: 'immune', noun: 'Immunity', names: ['damageimmunities', 'immunities', 'immune'] },
  { key: 'immune', noun: 'Immunity', names: ['conditionimmunities'] },
  {
    key: 'resists',
    noun: 'Resistance',
    names: ['damageresistances', 'damageresistance', 'resistances', 'resist'],
  },
  {
    key: 'vulnerable',
    noun: 'Vulnerability',
    names: ['damagevulnerabilities', 'vulnerabilities', 'vulnerable'],
  },
] as const;

/** Reads immunities, resistances and vulnerabilities. One with a proviso is unread, unless it is to mundane weapons. */
export function readDefences(fields: Fields, kit: Kit): void {
  const together = fields.value('resistancesandimmunities');
  for (const { key, noun, names } of KEYS) {
    const nested = together && at(together, `${names[0].replace(/^(damage|condition)/, '$1_')}_display`);
    const written = fields.text(...names) || textOf(nested);
    if (written === '') continue;
    const text = worded(written);
    const [weapons] = key === 'vulnerable' ? [] : (WEAPONS.exec(text) ?? []);
    if (weapons !== undefined) {
      const isAdded = kit.abilities.add('weapon-resistance', {
        immunity: key === 'immune' || undefined,
        unlessSilver: weapons.includes('silver') || undefined,
        unlessAdamantine: weapons.includes('adamant') || undefined,
      });
      kit.settle({ name: `${noun} to nonmagical weapons`, said: weapons }, isAdded);
    }
    for (const clause of text.replace(weapons ?? '', '').split(';')) {
      const words = clause.match(KNOWN) ?? [];
      const said = clause.trim();
      if (clause.replace(KNOWN, '').replace(IDLE, '') !== '')
        kit.leave({ name: `${noun} to ${said.slice(0, 40)}`, said });
      else if (words.length > 0) {
        // The preset has its own name for a sleep that a wound ends.
        const all = words.flatMap((word) => (word === 'unconscious' ? [word, 'slumbering'] : [word]));
        kit.keys[key] = [...new Set([...((kit.keys[key] as string[] | undefined) ?? []), ...all])];
        kit.modelled.add(noun);
      }
    }
  }
}
