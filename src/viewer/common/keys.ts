import { useLayoutEffect } from 'preact/hooks';

/** What a key may be bound as: its sign, or else its place, for layouts without plain digits or Latin letters. */
function namesOf(event: KeyboardEvent): string[] {
  const { key, code, ctrlKey, metaKey, shiftKey } = event;
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{sc=Latin}/u.test(key);
  const place = (isOtherScript ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1] ?? key;
  // Many keyboards need AltGr or Option for brackets.
  const isCommand = (ctrlKey || metaKey) && !event.getModifierState('AltGraph');
  if (isCommand) return [`Control+${shiftKey ? 'Shift+' : ''}${place.toLowerCase()}`];
  return event.altKey && /^\w+$/.test(key) ? [] : [key, key.toLowerCase(), place.toLowerCase()];
}

function closest(selector: string, { target }: Event): HTMLElement | null {
  return (target as Element).closest(selector);
}

/** Runs actions by key. A menu keeps its arrows only, a text field all keys, and Escape leaves either. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const field = closest('input, select', event);
      const name = namesOf(event).find((one) => actions[one]);
      if (field && event.key === 'Escape') field.blur();
      else if (name && !field?.matches('[type="text"]') && !(field && name.startsWith('Arrow'))) {
        event.preventDefault();
        if (!event.repeat) actions[name]?.();
      }
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}

/** Makes the browser's own controls act once for a held key or a double click, and not at all for a stray key. */
export function actOnce(): void {
  addEventListener('keydown', (event) => {
    const isHeld = event.repeat && event.key !== 'Tab' && closest('button, select', event);
    // A closed menu would jump to the entry that begins with the letter.
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && closest('select', event);
    if (isHeld || isLetter) event.preventDefault();
  });
  addEventListener('mousedown', (event) => {
    // A clicked button takes no focus, or else Space would press it again.
    if (!closest('button', event)) return;
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
  });
  let step: HTMLElement | null = null;
  const filterClick = (event: MouseEvent): void => {
    if (event.detail <= 1) step = closest('[data-step]', event);
    else if (!step || step !== closest('[data-step]', event)) event.stopPropagation();
  };
  addEventListener('click', filterClick, { capture: true });
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}

/** Whether a person can see an element of a scrolling part: at least half of it, or it fills half of the part. */
export function isInView(element: string, scroller: string): boolean {
  const [box, view] = [element, scroller].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
  if (!box || !view) return false;
  return 2 * (Math.min(box.bottom, view.bottom) - Math.max(box.top, view.top)) >= Math.min(box.height, view.height);
}
