import { useLayoutEffect } from 'preact/hooks';

/** Runs actions by `KeyboardEvent.key`, except while a field has the focus. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = actions[event.key] ?? actions[event.key.toLowerCase()];
      // Many keyboards need AltGr or Option for brackets.
      const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
      const isHistory = event.altKey && event.key.startsWith('Arrow');
      if (!action || isCommand || isHistory || (event.target as Element).matches('input, select, textarea')) return;
      event.preventDefault();
      action();
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}
