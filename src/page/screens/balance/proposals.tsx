import type { VNode } from 'preact';
import type { Balance } from '../../../analysis/balance/balance.js';
import { type Block, bodyOf, type Topic } from '../../../views/document.js';
import { ApplyButton } from '../../ui/apply-button.js';
import { BlocksView } from '../../ui/document-view.js';
import type { Analysed } from '../../worker/tasks/analyse.js';
import './proposals.css';

const Diff = ({ lines }: { readonly lines: readonly string[] }): VNode => (
  <pre class="diff">
    {lines.map((line, at) => {
      const text = `${line.charAt(0)} ${line.slice(1)}`;
      return line.startsWith('+') ? (
        <ins key={at}>{text}</ins>
      ) : (
        line.startsWith('-') && <del key={at}>{text}</del>
      );
    })}
  </pre>
);

function ProposalCard({ topic, button }: { readonly topic: Topic; readonly button: VNode }): VNode {
  const at = topic.blocks.findIndex(({ kind }) => kind === 'code');
  const diff = topic.blocks[at];
  return (
    <div class="card proposal">
      <BlocksView blocks={[{ ...topic, blocks: topic.blocks.slice(0, at) }]} />
      {diff?.kind === 'code' && <Diff lines={diff.lines} />}
      {button}
      <details>
        <summary>The odds, now and changed</summary>
        <BlocksView blocks={topic.blocks.filter(({ kind }) => kind === 'chart')} />
      </details>
    </div>
  );
}

const topicsIn = (block: Block): Topic[] =>
  block.kind === 'section' ? block.blocks.filter((each) => each.kind === 'topic') : [];

/** The document of a balance, in which each proposal is a card that can be applied to `text`. */
export function Proposals({ result, document, text }: Analysed<Balance> & { readonly text: string }): VNode {
  const texts = result.proposals.map((proposal) => proposal.text);
  return (
    <>
      {bodyOf(document).map((block, place) =>
        topicsIn(block).length === 0 ? (
          <BlocksView key={place} blocks={[block]} />
        ) : (
          topicsIn(block).map((topic, at) => (
            <ProposalCard
              key={topic.heading}
              topic={topic}
              button={
                <ApplyButton
                  label={`Apply ${topic.heading.toLowerCase()}`}
                  from={text}
                  to={texts[at] ?? text}
                  rivals={texts}
                />
              }
            />
          ))
        ),
      )}
    </>
  );
}
