import { useLayoutEffect } from 'preact/hooks';

/** Only keys that move about act again while they are held down. */
const REPEATING = /^(?:j|k|Arrow\w+)$/;

/** What a key may be bound as: its sign, or else its place, for layouts without plain digits or Latin letters. */
export function namesOf({ key, code }: KeyboardEvent): string[] {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{sc=Latin}/u.test(key);
  const place = (isOtherScript ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/).exec(code)?.[1] ?? key;
  return [key, key.toLowerCase(), place.toLowerCase()];
}

/** Whether the key is the browser's or a text field's. */
export function isTaken(event: KeyboardEvent): boolean {
  // Many keyboards need AltGr or Option for brackets.
  const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const field = (event.target as Element).closest('input[type="text"], input[type="number"]');
  const isArrow = event.key.startsWith('Arrow');
  return isCommand || field !== null || (isArrow && (event.altKey || fieldOf(event) !== null));
}

export function fieldOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest('input, select');
}

/** Runs actions by key. A menu keeps its arrows only, a text field all keys, and Escape leaves either. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const field = fieldOf(event);
      const name = namesOf(event).find((one) => actions[one]);
      if (field && event.key === 'Escape') field.blur();
      else if (name !== undefined && !isTaken(event)) {
        event.preventDefault();
        if (!event.repeat || REPEATING.test(name)) actions[name]?.();
      }
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
