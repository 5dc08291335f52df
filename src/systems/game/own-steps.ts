// The steps that use a game's own tables and events.
import { interned } from '../../base/interned.js';
import { formula } from '../../dice/parse-formula.js';
import { checkMade, event, nobody } from '../../events/create.js';
import type { EventType } from '../../events/event.js';
import { cellsOf } from '../../language/game-tables.js';
import { ROLLED, type Step } from '../../language/step.js';
import type { Deed } from './deeds.js';
import type { Reading } from './frame.js';
import { comparisonIn } from './saves.js';
import type { Scope } from './scope.js';
import { reading } from '../../dice/compile-formula.js';

/** Names the cells of the row that `at` comes to, or else of each row in turn, with `body` after each. */
export function readingTable({ read: name = '', at }: Step, scope: Scope, body: () => void): void {
  const { routine, play } = scope;
  const { game, scenario } = play.book;
  const columns = game.tables?.find(([each]) => each === name)?.[1] ?? [];
  const rows = (scenario.tables?.[name] ?? []).map((row) => ({ row, cells: cellsOf(columns, row) }));
  const number = at === undefined ? undefined : scope.amount(at, { purpose: name });
  const [rolled, ...slots] = [ROLLED, ...columns.map(([column]) => column)].map((each) => scope.let(each));
  const naming = (numberOf: Reading): void =>
    routine.put((frame) => {
      const total = numberOf(frame);
      // Rows rise and leave no gap, so a number past either end has the row at that end.
      const cells = (rows.find(({ row }) => total <= (row.max ?? Infinity)) ?? rows.at(-1))?.cells;
      frame.held[rolled as number] = total;
      for (const [index, slot] of slots.entries()) frame.held[slot] = cells?.[index] ?? 0;
    });
  for (const each of number
    ? [number]
    : rows.map(
        ({ row }) =>
          () =>
            row.min ?? row.max ?? 0,
      )) {
    naming(each);
    body();
  }
}

export function logging({ scope, step, subject }: Deed): void {
  const [value, basis] = [scope.amount(step.value ?? 0), scope.amount(step.basis ?? 0)];
  const purposes = (step.purposes ?? []).map(([word, test]) => [interned(word), scope.amount(test)] as const);
  const [type, actor] = [interned(step.log ?? '') as EventType, step.by && scope.person(step.by)];
  scope.routine.put((frame) => {
    const [who, purpose = ''] = [subject(frame), purposes.find(([, holds]) => holds(frame) !== 0)?.[0]];
    if (who)
      scope.table.emit(event(type, actor?.(frame) ?? nobody, who, purpose, value(frame), basis(frame)));
  });
}

/** The test of an `if` that has a name, which is logged as a check. */
export function checking({ if: test = 0, as: name = '' }: Step, scope: Scope): Reading {
  const purpose = interned(name);
  const { left, right, holds } = comparisonIn(formula(String(test)), (part) =>
    reading(scope.folded(part, { purpose })),
  );
  return (frame) => {
    const total = left(frame);
    const needed = right(frame);
    const passed = holds(total, needed) !== 0;
    scope.table.emit(checkMade(frame.self, purpose, total, needed, passed));
    return Number(passed);
  };
}
