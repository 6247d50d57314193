import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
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

/** The text, with the inspector and the list of mentions beside it. */
export function Reader({ session, filter }: { session: Session; filter: Filter }): VNode {
  const { draft, selected, word, pointed, notice, onChoose } = session;
  const [order, setOrder] = useState<Order>('confidence');
  const { rows, mentions } = useMemo(() => filtered(draft, filter, order), [draft, filter, order]);
  const listVersion = useMemo(() => ({}), [filter, order]);
  const step = (direction: number): void => {
    const next = mentions[mentions.findIndex(({ id }) => id === selected?.id) + direction];
    if (next) onChoose(next);
  };
  const close = (): void => onChoose(undefined);
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    t: () => focusOn('.selected > .ending > button'),
    '/': () => focusOn('search input'),
    Escape: close,
  });
  const shown = pointed ?? selected;
  const isTargetWord = word && draft.corpus.passageOf(word).role === 'target';
  return (
    <main class="reader">
      {/* The panel comes first, since tabbing through the text has no end. */}
      <aside class={classes({ panel: true, inspecting: selected ?? word })}>
        <section class="inspector" aria-label="Inspector">
          <div class="details" aria-live="polite">
            {shown && <MentionDetails draft={draft} mention={shown} />}
            {!shown && word && <WordDetails corpus={draft.corpus} word={word} />}
            {!shown && !word && <Legend hasGold={draft.corpus.header.figures !== undefined} />}
          </div>
          {notice && (
            <p class="notice" role="alert">
              {notice}
            </p>
          )}
          <div class={classes({ aside: shown !== selected })}>
            {selected && <Tools {...session} mention={selected} />}
            {isTargetWord && <AddTool edit={added(draft, [word])} name="Add a mention here" onEdit={session.onEdit} />}
          </div>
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
          {...{ draft, mentions, order, onChoose }}
          selected={selected?.id}
          version={listVersion}
          onOrder={setOrder}
        />
      </aside>
      <TextView {...session} rows={rows} active={shown ?? word} selected={selected?.id} version={filter} />
    </main>
  );
}
