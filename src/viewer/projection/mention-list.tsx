import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Select } from '../common/controls.tsx';
import { VirtualList } from '../common/virtual-list.tsx';
import type { Draft } from './draft.ts';
import { exportList } from './export.ts';
import type { Order } from './filter.ts';
import { chainStyle, statusOf } from './labels.ts';

const ITEM_HEIGHT = 34;
const ORDERS: Options<Order> = [
  ['confidence', 'Least confident first'],
  ['text', 'In text order'],
];

interface Props {
  draft: Draft;
  mentions: readonly ShownMention[];
  /** The reader's place in the list. */
  current?: ShownMention['id'];
  selected?: ShownMention['id'];
  order: Order;
  version: unknown;
  onOrder(order: Order): void;
  onChoose(mention: ShownMention): void;
}

/** The queue of mentions to look through. The keyboard steps through them with Previous and Next, not with Tab. */
export function MentionList(props: Props): VNode {
  const { draft, mentions, current, selected, order, version, onOrder, onChoose } = props;
  const goal = useMemo(() => ({ index: mentions.findIndex(({ id }) => id === current) }), [current]);
  const item = (mention: ShownMention): VNode => {
    const partner = draft.get(mention.partners[0]);
    return (
      <Button class="listed" tabIndex={-1} pressed={mention.id === selected} onClick={() => onChoose(mention)}>
        <span class="badge" style={chainStyle(mention.chain)}>
          {mention.chain + 1}
        </span>
        <span class="words">
          <bdi>{draft.corpus.textOf(mention)}</bdi>
          {partner && (
            <small>
              {' ← '}
              <bdi>{draft.corpus.textOf(partner)}</bdi>
            </small>
          )}
        </span>
        {mention.side && mention.side !== 'source' && <small>{mention.side}</small>}
        <span class="status">{statusOf(mention)}</span>
      </Button>
    );
  };
  return (
    <div class="mention-list">
      <div class="list-head">
        <output>{counted(mentions.length, 'mention')}</output>
        <Select label="Order" value={order} options={ORDERS} onChange={onOrder} />
        <Button label="Export this list as TSV" onClick={() => exportList(draft.corpus, mentions)}>
          TSV
        </Button>
      </div>
      <VirtualList
        label="Mentions"
        count={mentions.length}
        leastHeight={ITEM_HEIGHT}
        goal={goal}
        version={version}
        draw={(index) => item(mentions[index])}
      />
    </div>
  );
}
