import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Keyed, keysOf } from '../../report/html/keyed.ts';
import { counted } from '../../support/reporter.ts';
import { Button } from './controls.tsx';
import { attempt, PREFIX, SHOWN_PREFIX, storedUnder } from './storage.ts';

// What a person worked on is stored beside their work, so that a page from other models can still show it.

const DISMISSED = `${PREFIX}dismissed`;

/** `text` is a checksum of the texts that the things are about. */
export function remember(text: string, things: readonly Keyed[]): void {
  for (const thing of things) {
    const key = `${SHOWN_PREFIX}${text} ${thing.key}`;
    attempt(() => localStorage.getItem(key) ?? localStorage.setItem(key, JSON.stringify(thing)));
  }
}

export function recalled<T extends Keyed>(text: string): T[] {
  return storedUnder<T>(`${SHOWN_PREFIX}${text} `).map(([, thing]) => thing);
}

interface Props {
  noun: string;
  /** The keys of the work that may be about this page's texts, once for each piece, and after the text's checksum where the work names it. */
  stored(): string[];
  /** What the page can show, by the checksum of its text. */
  known: readonly (readonly [text: string, things: readonly Keyed[]])[];
}

/** Counts the work that pages up to release 0.3.0 stored on things that no later page has shown. */
export function Unplaced({ noun, stored, known }: Props): VNode | null {
  const dismissed = (): string[] => storedUnder<string[]>(DISMISSED).flatMap(([, keys]) => keys);
  const [isDismissed, setDismissed] = useState(false);
  const unplaced = useMemo(() => {
    const copies = storedUnder<Keyed>(SHOWN_PREFIX).map(
      ([key, thing]) => [key.slice(SHOWN_PREFIX.length).split(' ')[0], [thing]] as const,
    );
    const names = [...known, ...copies].flatMap(([text, things]) =>
      things.flatMap(keysOf).flatMap((key) => [key, `${text} ${key}`]),
    );
    const placed = new Set([...names, ...dismissed()]);
    return stored().filter((key) => !placed.has(key));
  }, []);
  const dismiss = (): void => {
    attempt(() => localStorage.setItem(DISMISSED, JSON.stringify([...dismissed(), ...unplaced])));
    setDismissed(true);
  };
  if (isDismissed || unplaced.length === 0) return null;
  return (
    <section class="notice offer" aria-label="Unplaced work">
      <p>
        This browser holds {counted(unplaced.length, noun)} that only an earlier page can place. If that page is about
        these texts, run the command again and let it replace that page, or a copy of it.
      </p>
      <Button onClick={dismiss}>Do not mention this again</Button>
    </section>
  );
}
