import { counted, signed } from '../../base/numbers.js';
import { NOBODY, RANKS, type CombatEvent, type EventType, type Status } from '../../events/event.js';
import { listed } from '../../base/spelling.js';
import { MOMENTS } from '../../language/moments.js';
import { encounterName, fighterName, hitPoints, inWords, sideName, type Names } from './words.js';

/** An event with its ids turned into words. */
interface EventInWords extends CombatEvent {
  readonly who: string;
  readonly whom: string;
  readonly what: string;
  /** Such as " against Berta", or nothing if the event has no target other than its actor. */
  readonly against: string;
  /** Such as " (by Aldous)", or nothing. */
  readonly by: string;
  /** Such as ", and has 2", or nothing if that is not known. */
  readonly leaving: string;
  /** The target's status before the event, if that is known. */
  readonly was: Status | undefined;
  readonly names: Names;
}

function modifier({ who, whom, what, purpose, value, target, against }: EventInWords): string {
  if (purpose === 'advantage') return `${who} has ${value < 0 ? 'dis' : ''}advantage${against}.`;
  if (purpose === 'multiplier') return `${who} has a damage multiplier of ${value}.`;
  if (purpose === 'armour-class' && target !== NOBODY) {
    return `${whom}'s armour class is ${Math.abs(value)} ${value < 0 ? 'worse' : 'better'}.`;
  }
  return `${who} gets ${signed(value)} ${purpose.startsWith('to-') ? '' : 'to '}${what}.`;
}

function decision({ who, whom, what, detail, value, basis, against }: EventInWords): string {
  if (detail === '') return `${who} picks ${whom} as ${what}, out of ${basis}.`;
  const options = detail.split('|').map((option) => `"${inWords(option)}"`);
  const others = listed(options.filter((_, index) => index !== value));
  const choice = `${options[value] ?? `option ${value}`}${others && ` rather than ${others}`}`;
  return `${who} decides on ${what}${against}: ${choice}${basis ? `, with ${basis} at stake` : ''}.`;
}

function attack({ who, whom, detail, value, basis }: EventInWords, verb: string): string {
  // No die shows 0, so such an attack was never rolled.
  const roll = value === 0 ? '' : `: natural ${value}, needing ${basis}`;
  // A monster's own attack has no name worth telling.
  const weapon = detail === '' || detail === 'natural' ? '' : ` with ${inWords(detail)}`;
  return `${who} ${verb} ${whom}${weapon}${roll}.`;
}

const PHASES: Readonly<Record<string, string>> = {
  move: 'may move',
  shoot: 'may shoot',
  cast: 'may cast a spell',
  'held-action': 'may take a held action',
  'free-blow': 'have their free blows',
};

function step({ who, purpose, what, value }: EventInWords): string {
  const deed =
    purpose === ''
      ? value > 1
        ? 'act'
        : 'acts'
      : (PHASES[purpose] ?? (purpose in MOMENTS ? `have the ${what}` : `may ${what}`));
  if (value <= 1) return `${who} ${deed}.`;
  return `${who} and ${counted(value - 1, 'other')} ${deed} at the same moment.`;
}

function post({ whom, what, purpose, by }: EventInWords): string {
  if (purpose === '') return `${whom} leaves the ranks${by}.`;
  const isRank = RANKS.some((rank) => rank === purpose);
  return `${whom} is now ${isRank ? `in the ${what} rank` : `at the post "${what}"`}${by}.`;
}

function status({ whom, what, purpose, by, was }: EventInWords): string {
  if (purpose === 'waiting') return `${whom} is yet to arrive.`;
  if (purpose === 'standing' && was === 'waiting') return `${whom} enters the fight.`;
  if (purpose === 'standing') return `${whom} is standing again${by}.`;
  if (purpose === 'fled') return `${whom} flees.`;
  return `${whom} is ${what}${by}.`;
}

function ruleApplied({ who, whom, what, actor, target, value, detail, against }: EventInWords): string {
  const effect = `${what}${detail && ` ${detail}`}${value === 0 ? '' : ` (${value})`}`;
  if (actor !== NOBODY) return `${who}${against}: ${effect}.`;
  return `${target === NOBODY ? 'A rule applies' : whom}: ${effect}.`;
}

function ending({ purpose, value, names }: EventInWords): string {
  if (purpose === 'win') return `The combat is won by ${sideName(names, value)}.`;
  return purpose === 'draw' ? 'The combat is a draw.' : 'The combat is unresolved: the rounds have run out.';
}

/** For an event of a system's own that the system leaves untold. */
function plainly(event: EventInWords): string {
  const { type, what } = event;
  return ruleApplied({ ...event, what: inWords(type) + (what && `, ${what}`) });
}

const SENTENCES: Readonly<Partial<Record<EventType, (event: EventInWords) => string>>> = {
  'fighter-joined': (e) =>
    `${e.who} joins ${sideName(e.names, e.basis)}${e.value === 0 ? '' : ` with ${hitPoints(e.value)}`}.`,
  'encounter-started': (e) =>
    `The next encounter for ${sideName(e.names, 0)}: ${encounterName(e.names, e.value)}.`,
  'round-started': () => 'The round begins.',
  'step-started': step,
  'step-ended': () => 'Their shared moment ends.',
  'die-rolled': (e) => `${e.who} rolls d${e.sides}${e.what && ` for ${e.what}`}: ${e.value}.`,
  'decision-made': decision,
  'modifier-applied': modifier,
  'check-made': (e) =>
    `${e.who} ${e.detail === 'passed' ? 'passes' : 'fails'} the ${e.what} check: ${e.value} against ${e.basis}.`,
  'attack-missed': (e) => attack(e, 'misses'),
  'attack-hit': (e) => attack(e, e.purpose === 'critical' ? 'scores a critical hit on' : 'hits'),
  'damage-absorbed': (e) => `${e.whom} is spared ${e.value} damage${e.what && ` (${e.what})`}.`,
  'blow-landed': ({ who, whom, value, basis }) =>
    `${who}'s blow does ${value || 'no'} damage to ${whom}${value === basis ? '' : `, of ${basis} rolled`}.`,
  'hit-points-lost': (e) => `${e.whom} loses ${hitPoints(e.value)}${e.what && ` (${e.what})`}${e.leaving}.`,
  'hit-points-gained': (e) => `${e.whom} gains ${hitPoints(e.value)}${e.what && ` (${e.what})`}${e.leaving}.`,
  'status-changed': status,
  'post-taken': post,
  'shield-broken': (e) => `${e.whom} loses their shield${e.what && `: ${e.what}`}${e.by}.`,
  'condition-gained': (e) =>
    `${e.whom} gains the condition "${e.what}"${e.value === 1 ? '' : ` at ${e.value}`}${e.by}.`,
  'condition-lost': (e) => `${e.whom} loses the condition "${e.what}".`,
  'counter-set': (e) => `${e.whom}'s count of "${e.what}" is now ${e.value}.`,
  'rule-applied': ruleApplied,
  'combat-ended': ending,
};

/**
 * One event as a sentence. A purpose or condition that it does not know is told by its own name. Names are
 * passed on as they are, for the caller to escape. `hpAfter` is what the event leaves its target, and
 * `was` the status that it found them in, if those are known.
 */
export function narrateEvent(event: CombatEvent, names: Names, hpAfter?: number, was?: Status): string {
  const who = fighterName(names, event.actor);
  const whom = fighterName(names, event.target);
  const apart = event.actor !== event.target;
  const { type, actor, target, purpose, detail, sides, value, basis } = event;
  // Node 20 gives each object that begins with a spread and then grows a hidden class of its own, at great cost.
  return (SENTENCES[type] ?? plainly)({
    type,
    actor,
    target,
    purpose,
    detail,
    sides,
    value,
    basis,
    names,
    was,
    who,
    whom,
    what: inWords(event.purpose),
    against: apart && event.target !== NOBODY ? ` against ${whom}` : '',
    by: apart && event.actor !== NOBODY ? ` (by ${who})` : '',
    leaving: hpAfter === undefined ? '' : `, and has ${hpAfter}`,
  });
}
