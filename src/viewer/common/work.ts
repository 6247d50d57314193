import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { PAGE } from './parts.ts';
import { attempt, keep, PREFIX, storedUnder } from './storage.ts';

/** All pages of a browser may share five megabytes. */
const MOST_STEPS = 1000;

/** The latest state of one thing that a person works on. `null` says that they took their work on it back. */
export interface Entry<T> {
  value: T | null;
  /** In milliseconds since 1970. */
  time: number;
}

export type Entries<T> = Readonly<Record<string, Entry<T>>>;
export type Values<T> = Readonly<Record<string, T | null>>;

/** An action, and the values that reverse it. */
export interface Step<T> {
  label: string;
  values: Values<T>;
}

interface Journal<T> {
  entries: Entries<T>;
  undo: Step<T>[];
  redo: Step<T>[];
}

export type Direction = 'undo' | 'redo';

const OWN_KEY = `${PREFIX}${PAGE.dataset.kind}:${PAGE.dataset.job}`;

/** What a person did in one job. All its pages and tabs read and write the same, an entry at a time. */
export class Work<T> {
  /** The browser refused to store it. */
  isAtRisk = false;
  /** Says what happened last, where that may not be seen at a glance. */
  news: { text: string } | undefined;
  /** Whether an entry is this page's to change. Others are another shard's, system's or judge's. */
  owns: (key: string) => boolean = () => true;
  private journal: Journal<T>;
  private text: string | null | undefined;

  /** `given` came with the page, and holds where the browser has nothing later. */
  constructor(
    private readonly given: Entries<T>,
    private readonly redraw: () => void,
  ) {
    this.journal = { entries: given, undo: [], redo: [] };
    this.refresh();
  }

  get entries(): Entries<T> {
    return this.journal.entries;
  }

  get(key: string): T | undefined {
    return this.entries[key]?.value ?? undefined;
  }

  get ownKeys(): string[] {
    return Object.keys(this.entries).filter((key) => this.get(key) && this.owns(key));
  }

  /** Says whether another tab has changed it. */
  refresh(): boolean {
    const text = attempt(() => localStorage.getItem(OWN_KEY));
    if (this.isAtRisk || !text || text === this.text) return false;
    this.text = text;
    const stored: Journal<T> = { ...this.journal, ...attempt(() => JSON.parse(text)) };
    const later = Object.entries(this.given).filter(([key, { time }]) => time > (stored.entries[key]?.time ?? -1));
    this.journal = { ...stored, entries: { ...stored.entries, ...Object.fromEntries(later) } };
    return true;
  }

  /** With `continues`, as in typing, it is undone together with the last action if that was the same. */
  act(label: string, values: Values<T>, continues = false): void {
    this.refresh();
    const [keys, last] = [Object.keys(values), this.next('undo')];
    if (keys.every((key) => JSON.stringify(values[key]) === JSON.stringify(this.get(key) ?? null))) return;
    const reverse = this.set({ label, values });
    if (!continues || last?.label !== label || !(keys[0] in last.values)) this.journal.undo.push(reverse);
    this.journal.redo = this.journal.redo.filter((step) => !this.isOwn(step));
    this.save();
  }

  /** Keeps an entry as it is now: nothing that was done to it so far can be undone. */
  seal(key: string): void {
    this.journal.undo = this.journal.undo.flatMap(({ label, values: { [key]: _, ...values } }) =>
      Object.keys(values).length > 0 ? { label, values } : [],
    );
    this.save();
  }

  next(direction: Direction): Step<T> | undefined {
    return this.journal[direction].findLast((step) => this.isOwn(step));
  }

  /** Undoes or redoes a step, and gives what it overwrote. */
  travel(direction: Direction): Step<T> | undefined {
    this.refresh();
    const step = this.next(direction);
    if (!step) return undefined;
    const reverse = this.set(step);
    this.journal[direction] = this.journal[direction].filter((other) => other !== step);
    this.journal[direction === 'undo' ? 'redo' : 'undo'].push(reverse);
    this.save();
    this.tell(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${step.label}`);
    return reverse;
  }

  tell(text: string): void {
    this.news = { text };
    this.redraw();
  }

  private isOwn({ values }: Step<T>): boolean {
    return Object.keys(values).every(this.owns);
  }

  private set({ label, values }: Step<T>): Step<T> {
    const before = Object.keys(values).map((key) => [key, this.get(key) ?? null]);
    const entries = { ...this.entries };
    // Later than what it replaces, even if that came from a clock that runs ahead.
    const time = Object.values(entries).reduce((latest, entry) => Math.max(latest, entry.time + 1), Date.now());
    for (const [key, value] of Object.entries(values)) entries[key] = { value, time };
    this.journal.entries = entries;
    return { label, values: Object.fromEntries(before) };
  }

  private save(): void {
    const text = JSON.stringify({ ...this.journal, undo: this.journal.undo.slice(-MOST_STEPS) });
    this.text = text;
    this.isAtRisk = !keep(OWN_KEY, text);
    this.news = undefined;
    this.redraw();
  }
}

export function useWork<T>(owns: (key: string) => boolean, given: Entries<T> = {}): Work<T> {
  const [, redraw] = useState({});
  const work = useMemo(() => new Work(given, () => redraw({})), []);
  work.owns = owns;
  useLayoutEffect(() => {
    // A tab that the browser has put to sleep misses `storage`.
    for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, () => work.refresh() && redraw({}));
    addEventListener('beforeunload', (event) => work.isAtRisk && event.preventDefault());
  }, []);
  return work;
}

/** The entries of this kind of page in the browser's other jobs, such as this one before its files were moved. */
export function otherJobs<T>(): [key: string, entries: Entries<T>][] {
  return storedUnder<Journal<T>>(`${PREFIX}${PAGE.dataset.kind}:`).flatMap(([key, { entries }]) =>
    key === OWN_KEY ? [] : [[key, entries]],
  );
}

/** Unlike any other, and sorts by its age. */
export function newId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint16Array(1))[0].toString(36);
}
