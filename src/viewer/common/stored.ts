import { useState } from 'preact/hooks';
import { PAGE } from './parts.ts';

/** Browsers may give all files one storage, so the key names this page's data. */
const KEY = `antecede:${PAGE.dataset.checksum}`;

export interface Stored<T> {
  value: T;
  set(value: T): void;
  /** The browser refused to store it. */
  isAtRisk: boolean;
}

/** The page's one piece of state that survives a reload. */
export function useStored<T>(initial: T): Stored<T> {
  const [state, setState] = useState(() => ({ value: load<T>() ?? initial, isAtRisk: false }));
  return { ...state, set: (value) => setState({ value, isAtRisk: !save(value) }) };
}

function load<T>(): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function save(value: unknown): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const NOT_STORED = 'This browser does not keep your work. Export it before you close the page.';
