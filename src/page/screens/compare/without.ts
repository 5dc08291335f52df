import { Filling } from '../../state/forms.js';
import { complain } from '../../state/notice.js';
import { goTo } from '../../state/place.js';
import { draft } from '../../state/scenario.js';
import { ask } from '../../work/ask.js';
import { chosen, comparing, comparisonOf, pathOfRule } from './state.js';

async function start(ruleId: string, text: string): Promise<void> {
  const before = await ask('withSetting', { text, path: pathOfRule(ruleId), value: false });
  const request = await Filling.of('compare').completed(comparisonOf(before, text));
  if (request && chosen.peek().rule === ruleId) comparing.start(request);
}

/** Opens Compare, and plays the scenario with this rule off against the scenario as it is. */
export function compareWithout(ruleId: string): void {
  chosen.value = { ...chosen.peek(), against: 'rule', rule: ruleId };
  comparing.clear();
  goTo('answers', 'compare');
  start(ruleId, draft.text.peek()).catch(complain);
}
