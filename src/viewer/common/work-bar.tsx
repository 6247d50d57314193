import type { ComponentChildren, VNode } from 'preact';
import { Button } from './controls.tsx';
import { useKeys } from './keys.ts';
import { useView } from './storage.ts';
import type { Direction, Step, Values, Work } from './work.ts';

interface HistoryProps<T> {
  work: Work<T>;
  /** Brings into view what was undone or redone. It gets the values from before. */
  onShow(step: Step<T>): void;
}

/** Undo, redo and start over. */
export function History<T>({ work, onShow }: HistoryProps<T>): VNode {
  const [undo, redo] = (['undo', 'redo'] as const).map((direction: Direction) => {
    if (!work.next(direction)) return undefined;
    return (): void => {
      const step = work.travel(direction);
      if (step) onShow(step);
    };
  });
  const keys = work.ownKeys;
  const clear = (): void => {
    work.act('start over', Object.fromEntries(keys.map((key) => [key, null])));
    work.tell('The page is cleared. Undo brings your work back.');
  };
  useKeys({ u: undo, r: redo, 'Control+z': undo, 'Control+Shift+z': redo, 'Control+y': redo });
  return (
    <div class="history">
      <Button shortcut="u" isStep onClick={undo}>
        Undo
      </Button>
      <Button shortcut="r" isStep onClick={redo}>
        Redo
      </Button>
      <Button onClick={keys.length > 0 ? clear : undefined}>Start over</Button>
    </div>
  );
}

/** Work that the browser holds for another job or release, and that this page lacks. */
export interface Offer<T> {
  name: string;
  text: ComponentChildren;
  values: Values<T>;
  onRestored?(): void;
  onSave?(): void;
}

/** What the page has to say about the work, and the first offer that has not been turned down. */
export function WorkNotices<T>({ work, offers = [] }: { work: Work<T>; offers?: readonly Offer<T>[] }): VNode {
  const [{ declined }, setView] = useView('offers', { declined: [] as string[] });
  const offer = offers.find(({ name }) => !declined.includes(name));
  const restore = (): void => {
    work.act('restore stored work', offer?.values ?? {});
    offer?.onRestored?.();
  };
  return (
    <>
      <div role="status">
        {work.news && (
          <p class="toast" key={work.news}>
            {work.news.text}
          </p>
        )}
      </div>
      {work.isAtRisk && (
        <p class="notice">This browser does not keep your work. Export it before you close the page.</p>
      )}
      {offer && (
        <section class="notice offer" aria-label="Stored work">
          <p>{offer.text}</p>
          <Button onClick={Object.keys(offer.values).length > 0 ? restore : undefined}>Restore them</Button>
          {offer.onSave && <Button onClick={offer.onSave}>Save them as a file</Button>}
          <Button onClick={() => setView({ declined: [...declined, offer.name] })}>Not now</Button>
        </section>
      )}
    </>
  );
}
