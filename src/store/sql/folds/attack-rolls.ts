import type { Scenario } from '../../../engine/scenario.js';
import type { LoggedEvent } from '../../../events/event.js';
import { isGame } from '../../../systems/game/scenario.js';
import { EVENT_COLUMNS, nested, type Fold } from './fold.js';

interface AttackRoll {
  /** The one that closes the blow. */
  readonly event: LoggedEvent;
  readonly natural: number | null;
  readonly needed: number | null;
  readonly modifiers: readonly LoggedEvent[];
}

/** A hit that has yet to land. */
interface Hit {
  readonly attack: LoggedEvent;
  /** In a game, what the harm sets off is logged before the blow closes, and is no part of it. */
  hasHarmed: boolean;
}

const isAttack = ({ type }: LoggedEvent): boolean => type === 'attack-hit' || type === 'attack-missed';

/** A rule of the defender's is logged with the defender as its actor. */
const samePair = (a: LoggedEvent, b: LoggedEvent): boolean =>
  (a.actor === b.actor && a.target === b.target) || (a.actor === b.target && a.target === b.actor);

/** Gathers the modifiers of one combat's blows. Attacks may nest, as a riposte does. */
class Attacks {
  /** Those that no blow has yet taken, each with the hit that was under way between its two fighters. */
  private loose: { readonly modifier: LoggedEvent; hit: Hit | undefined }[] = [];
  private readonly hits: Hit[] = [];
  private check: LoggedEvent | undefined;
  /** The seq of the last event that was more than a die or a modifier. */
  private workingSince = -1;

  constructor(
    private readonly inGame: boolean,
    private readonly canModifyCheck: (purpose: string) => boolean,
    private readonly emit: (roll: AttackRoll) => void,
  ) {}

  hear(event: LoggedEvent): void {
    const { type, purpose, target } = event;
    if (this.check) this.settle(this.check, event);
    if (type === 'die-rolled') return;
    if (type === 'modifier-applied') {
      this.keep(event);
      return;
    }
    if (type === 'check-made') {
      this.check = event;
      return;
    }
    this.workingSince = event.seq;
    if (type === 'attack-hit') this.open(event);
    else if (type === 'attack-missed') this.close(event, undefined);
    else if (type === 'blow-landed') this.land(event);
    else if (type === 'step-started' || type === 'round-started') this.drop(({ hit }) => !hit);
    else if (this.inGame && (type === 'status-changed' || (type === 'hit-points-lost' && purpose === 'blow')))
      for (const hit of this.hits) hit.hasHarmed ||= hit.attack.target === target;
  }

  private drop(test: (each: Attacks['loose'][number]) => boolean): void {
    if (this.loose.length > 0) this.loose = this.loose.filter((each) => !test(each));
  }

  /** A save or other check keeps its own modifiers, unless it is how the attack that follows was rolled. */
  private settle(check: LoggedEvent, next: LoggedEvent): void {
    const since = this.workingSince;
    [this.check, this.workingSince] = [undefined, check.seq];
    if (!this.inGame && isAttack(next) && next.rule === check.rule) return;
    this.drop(
      ({ modifier: { seq, actor, purpose } }) =>
        seq > since && actor === check.actor && this.canModifyCheck(purpose),
    );
  }

  private keep(modifier: LoggedEvent): void {
    const hit = this.hits.findLast(({ attack, hasHarmed }) => !hasHarmed && samePair(attack, modifier));
    // Outside a hit, this is a weakness to some other harm.
    if (hit || modifier.purpose !== 'damage') this.loose.push({ modifier, hit });
  }

  private open(attack: LoggedEvent): void {
    const hit = { attack, hasHarmed: false };
    for (const each of this.loose) if (samePair(each.modifier, attack)) each.hit ??= hit;
    this.hits.push(hit);
  }

  private land(landing: LoggedEvent): void {
    const { actor, target } = landing;
    const index = this.hits.findLastIndex(({ attack }) => attack.actor === actor && attack.target === target);
    this.close(landing, index < 0 ? undefined : this.hits.splice(index, 1)[0]);
  }

  private close(last: LoggedEvent, hit: Hit | undefined): void {
    const attack = isAttack(last) ? last : hit?.attack;
    const modifiers = this.loose
      .filter((each) => each.hit === hit && samePair(each.modifier, last))
      .map(({ modifier }) => modifier);
    this.drop((each) => (each.hit === hit || !each.hit) && samePair(each.modifier, last));
    const rolled = attack?.value === 0 ? undefined : attack;
    const needed = rolled && !this.inGame ? rolled.basis : null;
    this.emit({ event: last, natural: rolled?.value ?? null, needed, modifiers });
  }
}

/** A game's saves can read only the modifiers that they name. */
function checkModifiers(scenario: Scenario): (purpose: string) => boolean {
  if (!isGame(scenario)) return () => true;
  const words = new Set(
    JSON.stringify(scenario.game.saves)
      .toLowerCase()
      .match(/[\w-]+/g),
  );
  return (purpose) => words.has(purpose.toLowerCase());
}

const modifierText = ({ rule, purpose, value }: LoggedEvent): string =>
  `{rule:${nested(rule)},purpose:${nested(purpose)},value:${value}}`;

/** What went into each blow. */
export const ATTACK_ROLLS: Fold<AttackRoll> = {
  columns: {
    ...EVENT_COLUMNS,
    detail: ['text', ({ event }) => event.detail || null],
    value: ['int32', ({ event }) => event.value],
    basis: ['int32', ({ event }) => event.basis],
    folded_natural: ['int32', ({ natural }) => natural],
    folded_needed: ['int32', ({ needed }) => needed],
    folded_modifiers: ['text', ({ modifiers }) => `[${modifiers.map(modifierText).join(',')}]`],
  },
  follower(scenario, emit) {
    const canModifyCheck = checkModifiers(scenario);
    return () => {
      const attacks = new Attacks(isGame(scenario), canModifyCheck, emit);
      return (event) => attacks.hear(event);
    };
  },
};
