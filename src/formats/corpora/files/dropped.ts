import { counted, type Reporter } from '../../../support/reporter.ts';

/** Counts what a format cannot hold, to say so once at the end. */
export class Dropped {
  private readonly counts = new Map<string, { count: number; plural?: string }>();

  constructor(private readonly format: string) {}

  add(singular: string, plural?: string, count = 1): void {
    if (count > 0) this.counts.set(singular, { count: count + (this.counts.get(singular)?.count ?? 0), plural });
  }

  report(reporter: Reporter): void {
    const things = [...this.counts].map(([singular, { count, plural }]) => counted(count, singular, plural));
    if (things.length > 0) reporter.warn(`dropped what ${this.format} cannot hold: ${things.join(', ')}`);
  }
}
