import { counted, signed } from '../base/numbers.js';
import { describeSituations, joined, rangeText } from './describe-situation.js';
import { STEP_END, WHILE_DOWN } from './game.js';
import { MOMENTS } from './moments.js';
import {
  type Aim,
  aimInside,
  type Amount,
  isGroup,
  type Pairs,
  type Person,
  type Save,
  type Step,
  subjectOf,
  verbOf,
} from './step.js';
import {
  aimOf,
  type Effects,
  type Part,
  partsOfRule,
  type Targets,
  type WrittenRule,
} from './written-rule.js';

const modifier = (amount: Amount): string =>
  typeof amount === 'number' ? signed(amount).replace('-', '−') : `+(${amount})`;

/** Such as "2 better". A formula is taken to be above 0. */
const eitherWay = (amount: Amount, up: string, down: string, unit = ''): string =>
  typeof amount === 'string'
    ? `${amount} ${unit && `${unit}s `}${up}`
    : `${unit ? counted(Math.abs(amount), unit) : Math.abs(amount)} ${amount > 0 ? up : down}`;

function effectsText(effects: Effects): string {
  const { initiative, toHit, acBonus, edge, damageDice, dieStep, damage, extraDamage } = effects;
  const { multiplier, reduction, saves, morale, attacks } = effects;
  const phrases = [
    !!initiative && `${modifier(initiative)} to initiative`,
    !!toHit && `${modifier(toHit)} to hit`,
    !!acBonus && `the defender's AC is ${eitherWay(acBonus, 'better', 'worse')}`,
    edge && `the attack has ${edge}`,
    damageDice && `the damage dice are ${damageDice}`,
    !!dieStep && `each damage die is ${eitherWay(dieStep, 'larger', 'smaller', 'step')}`,
    !!damage && `${modifier(damage)} damage`,
    extraDamage && `${extraDamage} extra damage`,
    !!multiplier && `damage is multiplied by ${multiplier}`,
    !!reduction && `the defender takes ${reduction} less damage`,
    effects.explode && 'the damage dice explode',
    effects.harmless && 'the blow does no harm',
    !!saves && `${modifier(saves)} to saves`,
    !!morale && `${modifier(morale)} to morale`,
    !!attacks && `${modifier(attacks)} to the attacks of a turn`,
  ];
  return joined(phrases, ', ') || 'no effect';
}

/** What `then` gives in a game. A modifier that is named for an effect of d20 is told as that is. */
function modifiersText(modifiers: Pairs<Amount>): string {
  const phrases = modifiers.map(([name, amount]) => {
    const stem = name.replace(/(?<=.)[-_]?bonus$/i, '');
    if (name === 'acBonus') return effectsText({ acBonus: amount });
    if (name === 'extraDamage') return effectsText({ extraDamage: String(amount) });
    if (amount === 1 && (name === 'advantage' || name === 'disadvantage')) return effectsText({ edge: name });
    if (['toHit', 'damage', 'reduction'].includes(stem)) return effectsText({ [stem]: amount });
    return `${modifier(amount)} to ${stem}`;
  });
  return phrases.join(', ');
}

const OWN_MOMENTS: ReadonlyMap<string, string> = new Map([
  [STEP_END, 'After each step of turns'],
  [WHILE_DOWN, 'In place of the turn, while self is down'],
]);

/** When a part's steps are taken, as the start of a sentence. */
export const momentText = ({ on, onOwn }: Part): string | undefined =>
  on ? MOMENTS[on].words : onOwn && (OWN_MOMENTS.get(onOwn) ?? `At the game's moment ${onOwn}`);

const PERSONS: Readonly<Record<Person, string>> = { self: 'self', target: 'the target', giver: 'the giver' };

const saveText = ({ save, bonus, dc }: Save): string =>
  joined([save, dc !== undefined && `(DC ${dc})`, !!bonus && `at ${modifier(bonus)}`], ' ');

function deedText(step: Step, aim: Aim): string {
  const who = PERSONS[subjectOf(step, aim)];
  const inner = (steps: readonly Step[] = []): string => {
    const text = stepsText(steps, aimInside(step, aim)) || 'nothing';
    return steps.length > 1 ? `(${text})` : text;
  };
  const each = <T>(pairs: Pairs<T> = [], tell: (name: string, value: T) => string): string =>
    pairs.map(([name, value]) => tell(name, value)).join(' and ');
  const save = step.save === undefined ? '' : saveText({ ...step, save: step.save });
  const unless = save && `, unless saved against ${save}`;

  switch (verbOf(step)) {
    case 'hurt':
      return `${who} takes ${step.hurt} ${step.type ? `${step.type} ` : ''}damage${save && `, halved by a save against ${save}`}`;
    case 'heal':
      return `${who} heals ${step.heal}`;
    case 'drain':
      return `${who} loses ${step.drain} in levels${unless}`;
    case 'add':
      return each(step.add, (name, amount) => `${who} adds ${amount} to ${name}`);
    case 'set':
      return each(step.set, (name, amount) => `${who} sets ${name} to ${amount}`);
    case 'give': {
      const turns = step.for === undefined ? '' : ` for ${step.for} turn${step.for === 1 ? '' : 's'}`;
      return `${who} is ${step.give}${turns}${step.until ? ` until a save against ${saveText(step.until)}` : ''}${unless}`;
    }
    case 'end':
      return `${who} is no longer ${step.end}`;
    case 'out':
      return `${who} is ${step.out}${unless}`;
    case 'attack':
      return joined(
        [
          `self attacks ${step.attack === 'foe' ? 'a foe' : who}`,
          step.toHit !== undefined && `at ${modifier(step.toHit)}`,
          step.damage !== undefined && `for ${step.damage}`,
        ],
        ' ',
      );
    case 'if':
      return `if ${step.if}, ${inner(step.do)}${step.else ? `, or else ${inner(step.else)}` : ''}`;
    case 'roll':
      return `roll ${step.roll}: ${step.table?.map(([range, steps]) => `on ${rangeText(range)}, ${inner(steps)}`).join('; ')}`;
    case 'let':
      return each(step.let, (name, amount) => `${name} is ${amount}`);
    case 'repeat':
      return `${step.repeat} times, ${inner(step.do)}`;
    case 'choose':
      return `self chooses ${step.choose?.map(([label, steps]) => `"${label}": ${inner(steps)}`).join('; or ')}`;
    case 'save':
      return joined(
        [
          `${who} saves against ${save}`,
          step.fail && `on a failure ${inner(step.fail)}`,
          step.pass && `on a pass ${inner(step.pass)}`,
        ],
        ', and ',
      );
    case 'check':
      return joined(
        [
          `self makes a ${step.check?.toUpperCase()} check${step.bonus ? ` at ${modifier(step.bonus)}` : ''}${step.advantage ? `, with an advantage of ${step.advantage}` : ''}`,
          step.pass && `on a pass ${inner(step.pass)}`,
          step.fail && `on a failure ${inner(step.fail)}`,
        ],
        ', and ',
      );
    case 'move':
      return step.move === 'out' ? `${who} leaves the fight` : `${who} moves to the ${step.move} rank`;
    case 'provoke':
      return `${who} has a free blow at self${step.provoke === 'advantage' ? ', with advantage' : ''}`;
    case 'do':
      return inner(step.do);
    case 'raise':
    case 'read':
    case 'log':
    case 'say':
      return '';
  }
}

function stepsText(steps: readonly Step[], aim: Aim): string {
  const texts = steps.map((step) => {
    const { who, where, most } = step;
    const group = isGroup(who) && `for ${most === undefined ? 'each' : `up to ${most}`} of the ${who}`;
    return joined([group, where !== undefined && `where ${where}`, deedText(step, aim)], ', ');
  });
  return joined(texts, ', then ');
}

function targetsText({ kind, most, range, where }: Targets): string {
  const whom =
    kind === 'self'
      ? kind
      : isGroup(kind)
        ? `${most === undefined ? 'all' : `up to ${most}`} ${kind}`
        : `one ${kind}`;
  return joined(
    [
      `at ${whom}`,
      range !== undefined && `within ${range} feet`,
      where && `where ${describeSituations(where)}`,
    ],
    ' ',
  );
}

function partText(part: Part): string {
  const { as, level, targets, when, unless, chance, uses, per = 'encounter', recharge, type } = part;
  const occasion = joined(
    [
      level === undefined ? momentText(part) : `As a spell of level ${level}`,
      as === 'defender' && 'when self is attacked',
      targets && targetsText(targets),
      when && `when ${describeSituations(when)}`,
      chance && `${chance.most} times in ${chance.sides}`,
      uses !== undefined && `${uses === 1 ? 'once' : `${uses} times`} each ${per}`,
      recharge && `recharging on ${rangeText(recharge)}`,
      part.cost && `for ${part.cost.map(([name, amount]) => `${amount} ${name}`).join(' and ')}`,
    ],
    ', ',
  );
  const exceptions = [
    unless && `unless ${describeSituations(unless)}`,
    type && `sparing those immune to ${type}`,
  ];
  const opening = joined([occasion || 'always', ...exceptions], ', ');
  const deeds = [
    part.skipsTurn && 'self loses the turn',
    part.chargesGiver && 'self must charge the giver',
    part.effects && effectsText(part.effects),
    part.modifiers && modifiersText(part.modifiers),
    stepsText(part.before ?? [], { harmed: 'self', helped: 'self' }),
    stepsText(part.do ?? [], aimOf(part)),
  ];
  return `${opening.charAt(0).toUpperCase()}${opening.slice(1)}: ${joined(deeds, '; ') || 'no effect'}.`;
}

/** The rule in plain words, so that its author can see that it was read as meant. */
export const describeRule = (rule: WrittenRule): string => partsOfRule(rule).map(partText).join(' ');
