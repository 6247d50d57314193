import { useState } from 'preact/hooks';
import { PAGE } from './parts.ts';

/** Browsers may give all files one storage. The number is a version; what earlier ones stored is never changed. */
export const PREFIX = 'antecede:3:';
/** Copies of what pages have shown. They give way to the work itself where the storage is full. */
export const SHOWN_PREFIX: string = `${PREFIX}shown:`;
export const VERSION_2_PREFIX = 'antecede:2:';
/** Version 1 kept each page's work under the checksum of its data. */
export const VERSION_1_KEY: RegExp = /^antecede:[\w+/]+=$/;

/** Storage may be switched off or full, or hold what is no JSON. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Says whether the browser took it. */
export function keep(key: string, text: string): boolean {
  const isKept = (): boolean => attempt(() => localStorage.setItem(key, text) ?? true) ?? false;
  if (isKept()) return true;
  for (const [copy] of storedUnder(SHOWN_PREFIX)) localStorage.removeItem(copy);
  return isKept();
}

/** What any page has stored under keys that begin alike, or match. */
export function storedUnder<T>(wanted: string | RegExp): [key: string, value: T][] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => (typeof wanted === 'string' ? key.startsWith(wanted) : wanted.test(key)))
    .flatMap((key): [string, T][] => {
      const value = attempt(() => JSON.parse(localStorage.getItem(key) ?? ''));
      return value ? [[key, value]] : [];
    });
}

/** What this tab shows of this page, such as its filters. It survives a reload. */
export function useView<T extends object>(name: string, initial: T): [T, (change: Partial<T>) => void] {
  const key = `${PREFIX}${PAGE.dataset.checksum}:${name}`;
  const [view, setView] = useState(
    (): T => ({ ...initial, ...attempt(() => JSON.parse(sessionStorage.getItem(key) ?? '')) }),
  );
  const update = (change: Partial<T>): void =>
    setView((before) => {
      const after = { ...before, ...change };
      attempt(() => sessionStorage.setItem(key, JSON.stringify(after)));
      return after;
    });
  return [view, update];
}
