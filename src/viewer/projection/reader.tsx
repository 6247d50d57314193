import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { Button } from '../common/controls.tsx';
import { focusOn, useKeys } from '../common/keys.ts';
import { classes } from '../common/text.ts';
import { Legend, MentionDetails, WordDetails } from './details.tsx';
import { added } from './edits.ts';
import { type Filter, filtered, type Order } from './filter.ts';
import { MentionList } from './mention-list.tsx';
import type { Session } from './session.ts';
import { TextView } from './text-view.tsx';
import { AddTool, Tools } from './tools.tsx';

interface Props {
  session: Session;
  filter: Filter;
  order: Order;
  onOrder(order: Order): void;
}

/** The text, with the inspector and the queue of mentions beside it. */
export function Reader({ session, filter, order, onOrder }: Props): VNode {
  const { draft, selected, inspected, word, isNew, notice, onChoose, onPick, onEdit } = session;
  const { rows, mentions } = useMemo(() => filtered(draft, filter, order), [draft, filter, order]);
  // The last mention of the list that the reader went to. Adding one, or looking at one outside it, keeps the place.
  const place = useMemo((): { id?: number } => ({}), [filter, order]);
  if (selected && !isNew && mentions.some(({ id }) => id === selected.id)) place.id = selected.id;
  const step = (direction: number): void => {
    const next = mentions[mentions.findIndex(({ id }) => id === place.id) + direction];
    if (next) onChoose(next);
  };
  const confirm = (edit: ShownMention): void => {
    onEdit(edit);
    if (edit.id === selected?.id) step(1);
  };
  const close = (): void => onChoose(undefined);
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    t: () => focusOn('.selected > .ending > button'),
    '/': () => focusOn('search input'),
    Escape: close,
  });
  const isTargetWord = word && draft.corpus.passageOf(word).role === 'target';
  return (
    <main class="reader">
      {/* The panel comes first, since tabbing through the text has no end. */}
      <aside class={classes({ panel: true, inspecting: selected ?? word, picking: session.isPicking })}>
        <section class="inspector" aria-label="Inspector">
          <div class="details" aria-live="polite">
            {inspected && <MentionDetails draft={draft} mention={inspected} />}
            {!inspected && word && <WordDetails corpus={draft.corpus} word={word} />}
            {!inspected && !word && <Legend header={draft.corpus.header} />}
          </div>
          {notice && (
            <p class="notice" role="alert">
              {notice}
            </p>
          )}
          {inspected && <Tools {...session} mention={inspected} onConfirm={confirm} />}
          {!inspected && isTargetWord && (
            <AddTool edit={added(draft, [word])} name="Add a mention here" onEdit={onEdit} />
          )}
        </section>
        <div class="steps">
          <Button shortcut="k" onClick={() => step(-1)}>
            Previous
          </Button>
          <Button shortcut="j" onClick={() => step(1)}>
            Next
          </Button>
          <Button onClick={selected || word ? close : undefined}>Deselect</Button>
        </div>
        <MentionList
          {...{ draft, mentions, order, onOrder }}
          current={place.id}
          selected={selected?.id}
          version={place}
          onChoose={({ id }) => onPick({ id, withShift: false })}
        />
      </aside>
      <TextView {...session} rows={rows} active={inspected ?? word} selected={selected?.id} version={filter} />
    </main>
  );
}
