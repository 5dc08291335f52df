import { onceEach } from '../../../base/remembering.js';
import { fold } from '../../../base/spelling.js';
import type { Driver } from '../../../engine/driver.js';
import type { OptionValues } from '../../../engine/option.js';
import { Table } from '../../../engine/table.js';
import { type Moment, MOMENT_NAMES, MOMENTS } from '../../../language/moments.js';
import { Program } from '../../../language/program.js';
import type { Amount } from '../../../language/step.js';
import {
  nameOfRule,
  namesChangedBy,
  partsOfRule,
  stepsOfRule,
  USES,
  type WrittenRule,
} from '../../../language/written-rule.js';
import { counterOf } from '../../../reducers/live-fighter.js';
import { fighterBeforeStep } from '../../../reducers/selectors.js';
import type { Action } from '../procedure/actions.js';
import type { Combatant } from '../procedure/combatant.js';
import type { Occasion } from '../procedure/moments.js';
import type { ActiveRule, Rule } from '../procedure/rule.js';
import { ABILITIES } from '../procedure/sheet.js';
import type { Handlers } from '../procedure/stages.js';
import type { Weapon } from '../procedure/weapon.js';
import type { D20Scenario } from '../scenario.js';
import { WrittenAction } from './action.js';
import { chargingHandlers, settlingHandlers } from './battlefield.js';
import { possibleBearers, statedByAny, statedFor, statedOnGear } from './bearers.js';
import type { Condition } from './condition.js';
import { Context } from './context.js';
import { abilityCounter } from './deeds.js';
import { watchedBy } from './facts.js';
import { type Frame, frameFor, frameOf, type Reading, run } from './frame.js';
import { Gate, restoring } from './gate.js';
import { type MomentWorth, momentWorth, worthOfMoments } from './moment-worth.js';
import { Rulebook, RULEBOOKS } from './rulebook.js';
import { allOf } from './situation.js';
import { Standing, standingHandlers } from './standing.js';
import { StepCompiler } from './steps.js';

const NO_ACTIONS: readonly Action[] = [];

/** A rule compiled for one set of values of its options. */
interface Instance {
  /** In step with `MOMENT_NAMES`. */
  readonly programs: (Program<Frame> | undefined)[];
  readonly standing: readonly Standing[];
  readonly actions: readonly Action[];
  readonly skips: readonly Reading<boolean>[];
  readonly charges: readonly Reading<boolean>[];
  readonly worths: readonly MomentWorth[];
}

function instanceOf(
  rule: WrittenRule,
  { use, ...options }: OptionValues,
  book: Rulebook,
  table: Table,
): Instance {
  const programs: Instance['programs'] = MOMENT_NAMES.map(() => undefined);
  const programFor = (moment: Moment): Program<Frame> =>
    (programs[MOMENT_NAMES.indexOf(moment)] ??= new Program(JSON.stringify(options)));
  const [standing, actions, skips, charges]: [Standing[], Action[], Reading<boolean>[], Reading<boolean>[]] =
    [[], [], [], []];
  const worths: MomentWorth[] = [];
  for (const part of partsOfRule(rule)) {
    const context = new Context(book, rule, part, options as Record<string, Amount>);
    const gate = new Gate(context);
    if (part.on && part.on !== 'action') worths.push(momentWorth(part.on, context));
    if (part.skipsTurn) skips.push(allOf([gate.isReady, gate.applies]));
    if (part.chargesGiver) charges.push(allOf([gate.isReady, gate.applies]));
    if (part.effects) {
      const { settling } = standing[standing.push(new Standing(context, part.effects)) - 1] as Standing;
      if (settling) programFor(settling.moment).add(settling.settle);
    }
    if (part.on === 'action')
      actions.push(new WrittenAction(context, (use ?? USES[0]) as Action['use'], table));
    else if (part.on) {
      const program = programFor(part.on);
      program.onlyIf(gate.pass, () => new StepCompiler(program, context).steps(part.do));
    }
  }
  return { programs, standing, actions, skips, charges, worths };
}

/** Makes a rule's instance for some stated options, once for each set of values. */
function instanceMaker(
  rule: WrittenRule,
  options: OptionValues,
  book: Rulebook,
  table: Table,
): (stated: OptionValues) => Instance {
  const byText = new Map<string, Instance>();
  return onceEach((stated: OptionValues) => {
    const values = { ...options, ...stated };
    const text = JSON.stringify(values);
    const instance = byText.get(text) ?? instanceOf(rule, values, book, table);
    byText.set(text, instance);
    return instance;
  });
}

/** Finds the instance that a fighter has, if any. An ability that goes with an attack is not had with the others. */
function instancesOf(
  rule: WrittenRule,
  options: OptionValues,
  book: Rulebook,
  isEmbeddedFor: Rule['isFor'],
  instanceWith: (stated: OptionValues) => Instance,
): (fighter: Combatant, weapon?: Weapon) => Instance | undefined {
  const { id } = rule;
  let latest: { readonly stated: OptionValues; readonly instance: Instance } | undefined;
  const { fighters } = book.scenario;
  const own = Array<OptionValues | undefined>(fighters.length).fill(undefined);
  const anyhow = [...own];
  const isListed = rule.kind === 'ability' && !isEmbeddedFor;
  for (const sheet of isListed ? possibleBearers(rule, fighters) : fighters) {
    own[sheet.id] = isListed
      ? statedFor(rule, sheet)
      : (isEmbeddedFor?.(sheet) ?? true)
        ? options
        : undefined;
    anyhow[sheet.id] = own[sheet.id] ?? statedOnGear(rule, sheet);
  }
  return (fighter, weapon) => {
    const { role } = fighter;
    const stated = weapon === undefined ? anyhow[role] : (weapon.powers?.[id] ?? own[role]);
    if (stated === undefined) return undefined;
    if (stated === latest?.stated) return latest.instance;
    const instance = instanceWith(stated);
    latest = { stated, instance };
    return instance;
  };
}

/** The moments at which any instance of the rule could have something to do. */
function momentsOf(
  rule: WrittenRule,
  book: Rulebook,
  instanceWith: (stated: OptionValues) => Instance,
): Moment[] {
  const instances = new Set([{}, ...statedByAny(rule, book.scenario.fighters)].map(instanceWith));
  const programs = [...instances].map((each) => each.programs);
  return MOMENT_NAMES.filter((_, place) => programs.some((each) => each[place]));
}

function timing(condition: Condition, { rules, changedByPlugins }: Rulebook): Handlers<unknown> {
  const isIt = (name = ''): boolean => fold(name) === fold(nameOfRule(condition.rule));
  const isTimed =
    changedByPlugins.some(isIt) ||
    rules.flatMap(stepsOfRule).some((step) => isIt(step.give) && (step.for ?? step.until) !== undefined);
  const begin = (fighter: Combatant, table: Table): void => condition.timer.beginTurn(fighter, table);
  return {
    ...(isTimed && { turnBegins: begin, turnEnds: (fighter, table) => condition.endTurn(fighter, table) }),
    // A turn whose start it has missed would be a turn less of what it does then.
    ...(isTimed &&
      !partsOfRule(condition.rule).some(({ on }) => on === 'turn-start') && { turnResumes: begin }),
    ...(condition.rule.lasts !== 'expedition' && {
      betweenEncounters: (fighter, table) => condition.timer.clear(fighter, table),
    }),
  };
}

/** Where several handle one stage, all run, and the first answer stands. */
function together(all: readonly (Handlers<unknown> | undefined)[]): Handlers<unknown> {
  type AnyHandler = (subject: unknown, table: Table) => unknown;
  const joined: Record<string, AnyHandler> = {};
  for (const [stage, handler] of all.flatMap((each) =>
    Object.entries({ ...each } as Record<string, AnyHandler>),
  )) {
    const earlier = joined[stage];
    joined[stage] = earlier
      ? (subject, table) => {
          const first = earlier(subject, table);
          const second = handler(subject, table);
          return first === undefined ? second : first;
        }
      : handler;
  }
  return joined;
}

function changedAbilities(rule: WrittenRule): Handlers<unknown> {
  const changed = namesChangedBy(rule);
  const counters = new Map<string, string>(
    ABILITIES.filter((each) => changed.includes(each)).map((each) => [each, abilityCounter(rule, each)]),
  );
  if (counters.size === 0) return {};
  return {
    scoreModifier: ({ fighter, score }, { state }) => {
      const counter = counters.get(score);
      return counter === undefined ? 0 : counterOf(fighterBeforeStep(state, fighter.id), counter);
    },
  };
}

function handlersOf(
  { id, written, isFor }: Rule,
  options: OptionValues,
  book: Rulebook,
  driver: Driver,
): Handlers<unknown> {
  const rule = written as WrittenRule;
  const parts = partsOfRule(rule);
  // An instance keeps its table, so it cannot have a caller's, which may be a quiet one.
  const instanceWith = instanceMaker(rule, options, book, new Table(driver, id));
  const instanceFor = instancesOf(rule, options, book, id === rule.id ? undefined : isFor, instanceWith);
  const condition = rule.kind === 'condition' ? book.condition(nameOfRule(rule)) : undefined;

  const on = momentsOf(rule, book, instanceWith).map((moment) => {
    const [{ role }, place] = [MOMENTS[moment], MOMENT_NAMES.indexOf(moment)];
    const handler = (occasion: Occasion, table: Table): void => {
      const { self, weapon } = occasion;
      const program = instanceFor(self, role === 'attacker' ? weapon : undefined)?.programs[place];
      if (program !== undefined) run(program, frameOf(occasion, role, table));
    };
    return [moment, handler] as const;
  });
  const actions = (fighter: Combatant): readonly Action[] => instanceFor(fighter)?.actions ?? NO_ACTIONS;
  const deeds = parts.filter((part) => part.on === 'action');
  const skipsTurn = (fighter: Combatant, table: Table): boolean => {
    if (condition && !condition.isOn({ self: fighter, reacting: false }, fighter)) return false;
    const skips = instanceFor(fighter)?.skips;
    return skips !== undefined && skips.some((each) => each(frameFor(fighter, table)));
  };

  const giverTo = (fighter: Combatant, table: Table): Combatant | undefined =>
    instanceFor(fighter)?.charges.some((charges) => charges(frameFor(fighter, table)))
      ? condition?.giverTo(fighter)
      : undefined;

  return {
    ...together([
      standingHandlers(rule, (fighter, weapon) => instanceFor(fighter, weapon)?.standing),
      condition && timing(condition, book),
      restoring(rule),
      changedAbilities(rule),
      settlingHandlers(rule),
      parts.some((part) => part.chargesGiver) ? chargingHandlers(giverTo) : undefined,
    ]),
    ...(on.length > 0 && { on: Object.fromEntries(on) }),
    ...(deeds.length > 0 &&
      (deeds.every(({ level }) => level !== undefined) ? { spells: actions } : { actions })),
    ...(parts.some((part) => part.on && part.on !== 'action') && {
      worthOfMoments: worthOfMoments((fighter, weapon) => instanceFor(fighter, weapon)?.worths),
    }),
    ...(parts.some((part) => part.skipsTurn) && { skipsTurn }),
  };
}

/** The rules that built-in ones bring. A user's own condition of the same id takes the place of theirs. */
function embeddedIn(active: readonly ActiveRule[], scenario: D20Scenario): ActiveRule[] {
  const defined = new Set(active.map(({ rule }) => rule.written?.id));
  return active.flatMap(({ rule: { id, basic, embeds }, options }) =>
    (embeds?.(options as never, scenario) ?? [])
      .filter(({ written }) => written.kind !== 'condition' || !defined.has(written.id))
      .map(({ written, isFor }) => ({
        rule: { id, basic, summary: '', written, isFor, concerns: isFor },
        options: {},
      })),
  );
}

/** Gives each rule that is written in the language its handlers for this scenario. */
export function withHandlers(
  rules: readonly ActiveRule[],
  scenario: D20Scenario,
  driver: Driver,
): ActiveRule[] {
  const isConcerned = ({ rule }: ActiveRule): boolean =>
    scenario.fighters.some((sheet) => rule.concerns?.(sheet, scenario) ?? true);
  const inPlay = rules.filter((each) => (each.rule.written ?? each.rule.embeds) && isConcerned(each));
  const own = [...inPlay, ...embeddedIn(inPlay, scenario).filter(isConcerned)].filter(
    ({ rule }) => rule.written,
  );
  const book = new Rulebook(
    scenario,
    own.flatMap(({ rule }) => rule.written ?? []),
    rules.flatMap(({ rule }) => rule.changes ?? []).map(fold),
  );
  RULEBOOKS.set(driver, book);
  const compiled = own.map(({ rule, options }) => {
    const written = rule.written as WrittenRule;
    const values = { ...written.options, ...options };
    const watches = watchedBy(written, [values, ...statedByAny(written, scenario.fighters)]);
    const onlyFor = { actions: rule.isFor, spells: rule.isFor, worthOfMoments: rule.isFor };
    return { options, rule: { ...rule, watches, onlyFor, ...handlersOf(rule, values, book, driver) } };
  });
  return [...rules.filter(({ rule }) => !rule.written), ...compiled];
}
