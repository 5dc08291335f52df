import type { Path } from '../scenario/place.js';
import type { Catalogue } from './api.js';
import { button, h, labelled, menu, note, type Choice, inWords } from './dom.js';
import { isMapping, type Draft } from './draft.js';
import { idOf, menuField, placed, textField } from './fields.js';

export interface Form {
  readonly draft: Draft;
  readonly catalogue: Catalogue;
  /** Draws the menus again, and moves the keyboard to the control with this id. */
  readonly redraw: (focus?: string) => void;
}

const SCORES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

function sheet({ draft, catalogue }: Form, path: Path): HTMLElement[] {
  const covered = new Set<unknown>();
  // A template or a stat block has defaults of its own.
  const inherits = ['like', 'stats', 'hd'].some((key) => draft.get([...path, key]) !== undefined);
  const field = (label: string, key: string, usual?: string, words?: readonly string[]): HTMLElement => {
    const spec = { label, path: [...path, key], fallback: inherits && key !== 'count' ? undefined : usual };
    covered.add(draft.spelt(spec.path).at(-1));
    return words ? menuField(draft, spec, words) : textField(draft, spec);
  };
  const main = [
    field('Name', 'name'),
    field('How many', 'count', '1'),
    draft.get([...path, 'like']) === undefined
      ? field('Class', 'class', 'fighter', catalogue.classes)
      : field('Monster', 'like', undefined, catalogue.monsters),
    field('Level', 'level', '1'),
    field('Weapon', 'weapon', 'fists', catalogue.weapons),
    field('Armour', 'armour', 'none', catalogue.armours),
    field('Shield', 'shield', 'none', catalogue.shields),
    field('Hit points', 'hp', 'by the rules'),
  ];
  const more = [
    ...Object.entries(SCORES).map(([key, label]) => field(label, key, '10')),
    field('Second weapon', 'offhand', 'none', catalogue.weapons),
  ];
  const others = Object.keys(draft.get(path) as object).filter((key) => !covered.has(key));
  return [
    h('div', { class: 'fields' }, ...main),
    h(
      'details',
      { id: idOf([...path, 'more']) },
      h('summary', {}, 'Abilities and second weapon'),
      h('div', { class: 'fields' }, ...more),
    ),
    ...(others.length > 0 ? [note(`Also set in the YAML: ${others.join(', ')}.`)] : []),
  ];
}

function fighter(form: Form, list: Path, index: number): HTMLElement {
  const { draft, redraw } = form;
  const path = [...list, index];
  const drop = (): void => {
    draft.set(path, undefined);
    redraw(idOf([...list, 'add']));
  };
  return placed(
    draft,
    path,
    h(
      'fieldset',
      { class: 'fighter' },
      h('legend', {}, `Fighter ${index + 1}`),
      ...(isMapping(draft.get(path))
        ? sheet(form, path)
        : [
            textField(draft, {
              label: 'Monster or stat block',
              path,
              set: (value) => draft.set(path, value ?? ''),
            }),
          ]),
      button('Remove fighter', drop, { class: 'quiet' }),
    ),
  );
}

function side(form: Form, index: number): HTMLElement {
  const { draft, catalogue, redraw } = form;
  const path = ['sides', index];
  const list = [...path, 'fighters'];
  const add = (entry: object): void => {
    const { length } = draft.list(list);
    if (length > 0) draft.set([...list, length], entry);
    else draft.set(list, [draft.get(list) ?? [], entry].flat());
    redraw(idOf([...list, length, 'name']));
  };
  let monster = catalogue.monsters[0] ?? '';
  const monsters = menu(
    catalogue.monsters.map((id): Choice => [id, inWords(id)]),
    monster,
    (id) => (monster = id),
  );
  return placed(
    draft,
    path,
    h(
      'fieldset',
      { class: 'side' },
      h('legend', {}, `Side ${index + 1}`),
      textField(draft, { label: 'Side name', path: [...path, 'name'], fallback: `Side ${index + 1}` }),
      ...draft.list(list).map((_, position) => fighter(form, list, position)),
      h(
        'div',
        { class: 'row' },
        button('Add a fighter', () => add({ weapon: 'sword' }), { id: idOf([...list, 'add']) }),
        labelled('Or a monster', monsters, idOf([...list, 'monster'])),
        button('Add monster', () => add({ like: monster })),
      ),
    ),
  );
}

export function sidesForm(form: Form): HTMLElement {
  const sides = form.draft.list(['sides']).map((_, index) => side(form, index));
  return placed(form.draft, ['sides'], h('div', { class: 'sides' }, ...sides));
}
