import type { Chart } from '../chart.js';
import { blocksFor, type Block, type Item, type Status, type Topic } from '../document.js';
import { type Child, type Heading, inline, type MakeElement } from './make-element.js';
import { tableElement } from './table.js';

export interface Medium<E> {
  readonly h: MakeElement<E>;
  readonly chart: (chart: Chart) => Child<E>;
}

const PARAGRAPH_CLASSES = { headline: 'lead', paragraph: undefined, note: 'note' } as const;
const BY_URGENCY: readonly Status[] = ['error', 'fail', 'warn', 'unsure', 'skip', 'pass'];

function listElement<E>(items: readonly Item[], bare: boolean | undefined, h: MakeElement<E>): E {
  const item = ({ term, text, items: inner }: Item): E =>
    h(
      'li',
      {},
      term !== undefined && [h('code', {}, term), ' '],
      inline(text, h),
      inner?.[0] && listElement(inner, bare, h),
    );
  return h('ul', { class: (bare || items[0]?.term !== undefined) && 'bare' }, items.map(item));
}

const topicHeading = <E>({ heading, verdict, summary, aside }: Topic, h: MakeElement<E>): Child<E> => [
  verdict && [h('span', { class: verdict.status }, verdict.word), ' '],
  summary ? `${heading}: ${summary}` : heading,
  aside && [' ', h('small', {}, `(${aside})`)],
];

/** Of blocks that are all verdicts, the worst come first. */
function urgentFirst(blocks: readonly Block[]): readonly Block[] {
  const urgency = (block: Block): number =>
    block.kind === 'topic' && block.verdict ? BY_URGENCY.indexOf(block.verdict.status) : -1;
  return blocks.every((block) => urgency(block) >= 0)
    ? blocks.toSorted((a, b) => urgency(a) - urgency(b))
    : blocks;
}

/** Blocks as HTML, with headings from `level` down. */
export function elementsOf<E>(blocks: readonly Block[], medium: Medium<E>, level: number): Child<E>[] {
  const { h } = medium;
  const heading = `h${level}` as Heading;
  return urgentFirst(blocksFor('report', blocks)).map((block): Child<E> => {
    switch (block.kind) {
      case 'headline':
      case 'paragraph':
      case 'note':
        return h('p', { class: PARAGRAPH_CLASSES[block.kind] }, inline(block.text, h));
      case 'warning':
        return h('p', { class: 'warning' }, 'Warning: ', inline(block.text, h));
      case 'code':
        return h('pre', {}, block.lines.join('\n'));
      case 'list':
        return listElement(block.items, block.bare, h);
      case 'table':
        return tableElement(block, h);
      case 'chart':
        return medium.chart(block.chart);
      case 'topic':
        return [h(heading, {}, topicHeading(block, h)), elementsOf(block.blocks, medium, level + 1)];
      case 'section':
        return block.folded
          ? h('details', {}, h('summary', {}, block.heading), elementsOf(block.blocks, medium, level))
          : h('section', {}, h(heading, {}, block.heading), elementsOf(block.blocks, medium, level + 1));
    }
  });
}
