import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShownMention } from '../../report/html/projection-data.ts';
import { Button } from '../common/controls.tsx';
import { focusOn, useKeys } from '../common/keys.ts';
import { classes } from '../common/text.ts';
import { Legend, MentionDetails, WordDetails } from './details.tsx';
import { type Filter, filtered, type Order } from './filter.ts';
import { MentionList } from './mention-list.tsx';
import type { Session } from './session.ts';
import { TextView } from './text-view.tsx';
import { Tools } from './tools.tsx';

interface Props {
  session: Session;
  filter: Filter;
  order: Order;
  onOrder(order: Order): void;
}

/** The text, with the inspector and the queue of mentions beside it. */
export function Reader({ session, filter, order, onOrder }: Props): VNode {
  const { draft, selected, pointed, word, isNew, notice, onChoose, onPick } = session;
  const { rows, mentions } = useMemo(() => filtered(draft, filter, order), [draft, filter, order]);
  // The last mention of the list that the reader went to. Adding one, or looking at one outside it, keeps the place.
  const place = useMemo((): { id?: ShownMention['id'] } => ({}), [filter, order]);
  if (selected && !isNew && mentions.some(({ id }) => id === selected.id)) place.id = selected.id;
  const step = (direction: number): void => {
    const next = mentions[mentions.findIndex(({ id }) => id === place.id) + direction];
    if (next) onChoose(next);
  };
  const close = (): void => onChoose(undefined);
  useKeys({
    j: () => step(1),
    k: () => step(-1),
    t: () => focusOn('.selected > .ending > button'),
    Escape: close,
  });
  // The inspector shows what the keys act on, so a mention that is pointed at only while they have no object.
  const inspected = selected ?? (word ? undefined : pointed);
  return (
    <main class="reader">
      {/* The panel comes first, since tabbing through the text has no end. */}
      <aside class={classes({ panel: true, inspecting: selected ?? word, picking: session.picking })}>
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
          <Tools {...session} onConfirmed={() => step(1)} />
        </section>
        <div class="steps">
          <Button shortcut="k" isStep onClick={() => step(-1)}>
            Previous
          </Button>
          <Button shortcut="j" isStep onClick={() => step(1)}>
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
      <TextView
        {...session}
        rows={rows}
        active={pointed ?? selected ?? word}
        selected={selected?.id}
        version={filter}
      />
    </main>
  );
}
