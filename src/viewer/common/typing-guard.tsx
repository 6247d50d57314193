import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fieldOf, isTaken, namesOf } from './keys.ts';
import type { Stored } from './stored.ts';

/** Keys that follow each other within this many milliseconds may be a word. */
const WORD_PAUSE = 700;
/** More of the page's own keys in a row than this are work, and not the beginning of a word. */
const LONGEST_BEGINNING = 5;
/** Typing has ended after this many milliseconds. */
const TYPING_PAUSE = 2000;
const DELIBERATE_KEY = /^(?:Escape|Tab|Arrow\w+)$/;

/** Keys pressed in quick succession, and the work as it was before them. */
interface Run<T> {
  before: T;
  keys: number;
  lastAt: number;
  isTyping: boolean;
}

interface Props<T> {
  /** All signs that the page binds. */
  ownKeys: string;
  work: Stored<T>;
}

/**
 * Keeps words that were meant for a field from acting as commands. A sign that the page does not bind gives typing
 * away: what the keys just before it did is taken back, and the keys after it do nothing.
 */
export function TypingGuard<T>({ ownKeys, work }: Props<T>): VNode | null {
  const latest = useRef<Run<T> | undefined>(undefined);
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const end = (): void => {
      latest.current = undefined;
      setShown(false);
    };
    const watch = (event: KeyboardEvent): void => {
      const { key, timeStamp, repeat } = event;
      // A held Enter would press the focused button again and again.
      if (key === 'Enter' && (repeat || latest.current?.isTyping) && !fieldOf(event)) event.preventDefault();
      if (DELIBERATE_KEY.test(key) || key === 'Enter' || isTaken(event)) end();
      else if ([...key].length === 1 || key === 'Dead') {
        const last = latest.current;
        const goesOn = last && timeStamp - last.lastAt < (last.isTyping ? TYPING_PAUSE : WORD_PAUSE);
        const run = goesOn ? last : { before: work.value, keys: 0, lastAt: 0, isTyping: false };
        if (!run.isTyping && isForeign(event, ownKeys, run.keys)) {
          run.isTyping = true;
          if (run.keys <= LONGEST_BEGINNING && work.value !== run.before) work.change(() => run.before);
        }
        latest.current = { ...run, keys: run.keys + 1, lastAt: timeStamp };
        // In a menu, typing looks for an entry.
        const isAstray = run.isTyping && !fieldOf(event);
        if (run.isTyping) event.stopPropagation();
        if (isAstray) event.preventDefault();
        setShown(isAstray);
      }
    };
    const controller = new AbortController();
    addEventListener('keydown', watch, { capture: true, signal: controller.signal });
    addEventListener('click', end, { capture: true, signal: controller.signal });
    return () => controller.abort();
  });
  if (!isShown) return null;
  return (
    <p class="notice toast" role="alert">
      You seem to be typing outside a field, so those keys did nothing. Press Escape, or pause, to use the keys again.
    </p>
  );
}

/** A space by itself scrolls or presses a button, and a digit in a menu chooses an entry. */
function isForeign(event: KeyboardEvent, ownKeys: string, keysBefore: number): boolean {
  if (event.key === ' ') return keysBefore > 0;
  if (fieldOf(event) && /\d/.test(event.key)) return false;
  return !namesOf(event).some((name) => ownKeys.includes(name));
}
