import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Items drawn on either side of those in view. */
const MARGIN = 6;
/** Browsers cap an element's height not far above this many pixels. */
const MOST_HEIGHT = 8_000_000;

interface Props {
  label: string;
  count: number;
  /** In pixels. Items may be any amount higher. */
  leastHeight: number;
  draw(index: number): ComponentChildren;
  /** Each new object scrolls its item into view or, given a selector, that part of the item. */
  goal?: { index: number; part?: string };
  /** A new value scrolls back to the top. */
  version?: unknown;
}

/** An item, and how far below the top of the view it must be after the next drawing. */
interface Anchor {
  index: number;
  offset: number;
}

/**
 * A list that draws only what is in view. Two spacers stand for the rest at a guessed height;
 * when items enter or leave them, the list scrolls so that the item at the top of the view stays still.
 */
export function VirtualList({ label, count, leastHeight, draw, goal, version }: Props): VNode {
  const view = useRef<HTMLElement>(null);
  const [anchor, setAnchor] = useState<Anchor>({ index: 0, offset: 0 });
  const sought = useRef<Props['goal']>(undefined);
  const isRewinding = useRef(false);
  const step = Math.min(leastHeight, MOST_HEIGHT / count);
  const top = Math.min(anchor.index, count - 1);
  const fitting = Math.ceil(Math.max(innerHeight, screen.height) / leastHeight);
  const end = Math.min(top + fitting + MARGIN, count);
  const above = Math.ceil(Math.max(anchor.offset, 0) / leastHeight);
  const start = Math.max(Math.min(top - above, end - fitting) - MARGIN, 0);

  const frame = (): HTMLElement => view.current as HTMLElement;
  const boxOf = (index: number, part?: string): { top: number; bottom: number } | undefined => {
    const item = frame().querySelector('ul')?.children[index - start];
    const box = ((part && item?.querySelector(part)) || item)?.getBoundingClientRect();
    const origin = frame().getBoundingClientRect().top;
    return box && { top: box.top - origin, bottom: box.bottom - origin };
  };
  const drawn = Array.from({ length: end - start }, (_, offset) => start + offset);

  const follow = (): void => {
    const index = drawn.find((one) => (boxOf(one)?.bottom ?? 0) > 0);
    const offset = boxOf(index ?? start)?.top ?? 0;
    const { scrollTop, scrollHeight, clientHeight } = frame();
    const hasLeapt = index === undefined || offset > clientHeight;
    if (hasLeapt)
      setAnchor({ index: Math.round((scrollTop / (scrollHeight - clientHeight)) * (count - 1)), offset: 0 });
    else if (index !== anchor.index || offset > 0) setAnchor({ index, offset });
  };

  /** Scrolls to a drawn goal, unless it is in view. An item that is higher than the view is scrolled to its part. */
  const reveal = ({ index, part }: NonNullable<Props['goal']>): void => {
    const [item, inner, { clientHeight }] = [boxOf(index), boxOf(index, part), frame()];
    if (!item || !inner || (inner.top >= 0 && inner.bottom <= clientHeight)) return;
    const { top, bottom } = item.bottom - item.top <= clientHeight ? item : inner;
    frame().scrollTop += top - Math.max(clientHeight - (bottom - top), 0) / 3;
  };

  useLayoutEffect(() => {
    frame().scrollTop += (boxOf(top)?.top ?? anchor.offset) - anchor.offset;
    if (sought.current) reveal(sought.current);
    sought.current = undefined;
    isRewinding.current = false;
  }, [anchor]);
  useLayoutEffect(() => {
    isRewinding.current = true;
    setAnchor({ index: 0, offset: 0 });
  }, [version]);
  useLayoutEffect(() => {
    if (!goal || goal.index < 0) return;
    if (drawn.includes(goal.index) && !isRewinding.current) reveal(goal);
    else {
      sought.current = goal;
      setAnchor({ index: goal.index, offset: frame().clientHeight / 5 });
    }
  }, [goal]);

  return (
    <section class="scroller" aria-label={label} ref={view} onScroll={follow}>
      <div style={{ height: `${start * step}px` }} />
      <ul>
        {drawn.map((index) => (
          <li key={index} aria-posinset={index + 1} aria-setsize={count}>
            {draw(index)}
          </li>
        ))}
      </ul>
      <div style={{ height: `${(count - end) * step}px` }} />
      {count === 0 && <p class="empty">Nothing to show.</p>}
    </section>
  );
}
