import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

/** Browsers may give all files one storage. The number is the version of what the pages keep there. */
const KEY_PREFIX = 'antecede:2:';

/** Version 1 kept each page's work under the checksum of its data. It is read, and never changed. */
const VERSION_1_KEY = /^antecede:[\w+/]+=$/;

export const NOT_STORED = 'This browser does not keep your work. Export it before you close the page.';

export interface Stored<T> {
  value: T;
  /** `update` gets the latest value, which another tab may have written. */
  change(update: (value: T) => T): void;
  /** The browser refused to store it. */
  isAtRisk: boolean;
}

type Area = 'localStorage' | 'sessionStorage';

class StoredValue<T> {
  isAtRisk = false;
  private text: string | undefined;

  constructor(
    private readonly area: Area,
    private readonly key: string,
    public value: T,
  ) {
    this.refresh();
  }

  /** Says whether another tab has changed it. */
  refresh(): boolean {
    const text = attempt(() => window[this.area].getItem(this.key)) ?? undefined;
    if (this.isAtRisk || text === undefined || text === this.text) return false;
    this.text = text;
    this.value = attempt(() => JSON.parse(text)) ?? this.value;
    return true;
  }

  change(update: (value: T) => T): void {
    this.refresh();
    this.value = update(this.value);
    this.text = JSON.stringify(this.value);
    try {
      window[this.area].setItem(this.key, this.text);
      this.isAtRisk = false;
    } catch {
      this.isAtRisk = true;
    }
  }
}

/** State that survives a reload. All tabs share `localStorage` and follow each other; `sessionStorage` is a tab's own. */
export function useStored<T>(name: string, initial: T, area: Area = 'localStorage'): Stored<T> {
  const stored = useMemo(() => new StoredValue(area, KEY_PREFIX + name, initial), []);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    // A tab that the browser has put to sleep misses `storage`.
    for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, () => stored.refresh() && redraw({}));
    addEventListener('beforeunload', (event) => stored.isAtRisk && event.preventDefault());
  }, []);
  const change = (update: (value: T) => T): void => {
    stored.change(update);
    redraw({});
  };
  return { value: stored.value, change, isAtRisk: stored.isAtRisk };
}

/** What pages have stored under names that begin alike. */
export function storedUnder<T>(beginning: string): [name: string, value: T][] {
  return entries<T>((key) => key.startsWith(KEY_PREFIX + beginning)).map(([key, value]) => [
    key.slice(KEY_PREFIX.length),
    value,
  ]);
}

export function storedByVersion1(): [key: string, value: unknown][] {
  return entries((key) => VERSION_1_KEY.test(key));
}

function entries<T>(isWanted: (key: string) => boolean): [string, T][] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter(isWanted).flatMap((key): [string, T][] => {
    const value = attempt(() => JSON.parse(localStorage.getItem(key) ?? ''));
    return value ? [[key, value]] : [];
  });
}

/** Storage may be switched off, or hold what is no JSON. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
