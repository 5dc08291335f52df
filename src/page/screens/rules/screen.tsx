import type { VNode } from 'preact';
import { form, isGameUnreadable, useCurrentForm } from '../../forms/current-form.js';
import { NoForm, Unreadable } from '../../forms/parts.js';
import { useSeeking } from '../../forms/seeking.js';
import { catalogue } from '../../state/catalogue.js';
import { draft } from '../../state/scenario.js';
import { D20Rules } from './d20-rules.js';
import { GameRules } from './game-rules.js';
import './rules.css';

export default function RulesScreen(): VNode {
  const [known, listing] = [form.value, catalogue.value];
  useCurrentForm();
  useSeeking((known !== undefined && listing !== undefined) || isGameUnreadable.value);
  if (draft.unreadable.length > 0) return <Unreadable />;
  if (!known || !listing) return <NoForm />;
  return known.kind === 'd20' ? (
    <D20Rules listing={listing} houseRules={known.rules} />
  ) : (
    <GameRules form={known} />
  );
}
