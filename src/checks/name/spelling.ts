import type { AgreementTable } from '../../languages/agreement-table.ts';

const SHORTEST_STEM = 2;

/** Tells a name's inflected forms from another spelling of it. */
export class Declensions {
  private readonly rows: string[][];
  private readonly alternations: string[][];

  constructor({ declensions, alternations = '' }: AgreementTable) {
    this.rows = declensions.map((row) => row.split(' ').map((ending) => (ending === '-' ? '' : ending)));
    this.alternations = (alternations.match(/\S+/g) ?? []).map((pair) => pair.split('/'));
  }

  /** Whether some way to decline a name gives both forms. A part of a word with hyphens stands for the whole. */
  areOneName(first: string, second: string): boolean {
    const [ofFirst, ofSecond] = [first, second].map((form) => form.toLowerCase().replaceAll('’', "'").split('-'));
    return ofFirst.some((a) => ofSecond.some((b) => this.rows.some((row) => this.shareStem(a, b, row))));
  }

  private shareStem(first: string, second: string, row: readonly string[]): boolean {
    const stemsOf = (form: string): string[] =>
      row
        .filter((ending) => form.endsWith(ending) && form.length - ending.length >= SHORTEST_STEM)
        .map((ending) => form.slice(0, form.length - ending.length));
    const becomes = (stem: string, other: string): boolean =>
      this.alternations.some(([from, to]) => stem.endsWith(from) && stem.slice(0, -from.length) + to === other);
    return stemsOf(first).some((a) => stemsOf(second).some((b) => a === b || becomes(a, b) || becomes(b, a)));
  }
}

/** From 0 to 1: the share of the longer form that needs no change (Levenshtein 1966). */
export function likeness(first: string, second: string): number {
  const [a, b] = [first, second].map((form) => [...form.toLowerCase()]);
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const [at, letter] of a.entries()) {
    const next = [at + 1];
    for (const [other, rival] of b.entries())
      next.push(Math.min(next[other] + 1, row[other + 1] + 1, row[other] + Number(letter !== rival)));
    row = next;
  }
  return 1 - row[b.length] / Math.max(a.length, b.length);
}
