import { computed, signal } from '@preact/signals';
import { GRADES } from '../../../analysis/rate/grades.js';
import { OLD_SCHOOL_RULESET } from '../../../analysis/rate/ordinary-fighters.js';
import type { Order } from '../../../analysis/rate/orders.js';
import { fold } from '../../../base/spelling.js';
import { kept } from '../../state/kept.js';
import { draft } from '../../state/scenario.js';
import type { AnalysisRequest } from '../../worker/tasks/analyse.js';
import { monsters, sources } from '../monsters/bestiary.js';
import { limits } from './limits-table.js';
import type { Herd, Stock } from './stock.js';

/** Of the scenario as it was a moment ago. */
export const stock = signal<Stock | undefined>(undefined);

export const wanted = kept('rate:herd', '');
export const wantsParty = kept('rate:party', true);
export const only = kept('rate:only', '');
export const wantedOrder = kept<Order>('rate:order', 'rating');
export const abilities = kept('rate:abilities', 'some');
export const ruleset = kept('rate:ruleset', OLD_SCHOOL_RULESET);
export const hasMorale = kept('rate:morale', false);

const mine = computed((): Herd | undefined => {
  const cards = monsters.value?.cards ?? [];
  if (cards.length === 0) return undefined;
  return {
    label: 'Your bestiary',
    size: cards.length,
    games: [...new Set(cards.map(({ game }) => game))],
    files: sources.value.lots.flat().map(({ name, text }) => ({ name, text })),
  };
});

/** The first is the usual choice. */
export const herds = computed(() =>
  Object.entries({ mine: mine.value, foes: stock.value?.foes, builtIn: stock.value?.builtIn }).flatMap(
    ([id, herd]) => (herd ? [{ ...herd, id }] : []),
  ),
);

export const herd = computed(() => herds.value.find(({ id }) => id === wanted.value) ?? herds.value[0]);

export const whyNoParty = computed((): string | undefined => {
  const game = stock.value?.game;
  if (draft.get(['campaign']) !== undefined) return 'This is a campaign, whose party changes as it goes.';
  if (draft.get(['sides', 0]) === undefined) return 'The scenario has no side to be the party.';
  const fits = (each: string): boolean => game?.id === undefined || fold(each) === fold(game.id);
  return herd.value?.games.some(fits) === false
    ? `The party plays ${game?.name}, and none of these monsters was written for that.`
    : undefined;
});

/** A fight's own foes may need its rules, which come only with its party. */
export const hasParty = computed(
  () => whyNoParty.value === undefined && (wantsParty.value || herd.value?.id === 'foes'),
);

export const isOldSchool = computed(() => herd.value?.games.includes('d20') ?? false);

export const needsParty = (order: string): boolean => GRADES.some((grade) => grade === order);

export const order = computed(() =>
  needsParty(wantedOrder.value) && !hasParty.value ? 'rating' : wantedOrder.value,
);

/** Only the usual rules have morale taken out, and not every other game has it to put back. */
export const offersMorale = computed(
  () =>
    !hasParty.value &&
    isOldSchool.value &&
    herd.value?.games.length === 1 &&
    ruleset.value === OLD_SCHOOL_RULESET,
);

export const request = computed((): AnalysisRequest => {
  const grades = hasParty.value && typeof limits.value !== 'string' ? limits.value : undefined;
  const names = only.value.split(',').flatMap((part) => part.trim() || []);
  const isOwnRuleset = !hasParty.value && isOldSchool.value && ruleset.value !== OLD_SCHOOL_RULESET;
  return {
    kind: 'rate',
    files: herd.value?.files,
    ac: herd.value?.id === 'mine' ? sources.value.ac : undefined,
    party: hasParty.value ? draft.text.value : undefined,
    ...{ easy: grades?.easy, fair: grades?.fair, deadly: grades?.deadly },
    only: names.length > 0 ? names : undefined,
    sort: order.value,
    abilities: abilities.value,
    ruleset: isOwnRuleset ? ruleset.value : undefined,
    rule: offersMorale.value && hasMorale.value ? ['morale=true'] : undefined,
    game: undefined,
  };
});
