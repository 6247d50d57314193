import { useLayoutEffect } from 'preact/hooks';

/** Runs actions by `KeyboardEvent.key`, except in a field, which Escape leaves. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key] ?? actions[event.key.toLowerCase()];
      // Many keyboards need AltGr or Option for brackets.
      const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
      const isHistory = event.altKey && event.key.startsWith('Arrow');
      const field = (event.target as Element).closest<HTMLElement>('input, select');
      if (field && event.key === 'Escape') field.blur();
      if (!action || isCommand || isHistory || field) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}

export function focusOn(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.focus();
}
