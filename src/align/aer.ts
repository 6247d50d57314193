import { percentage } from '../support/percentage.ts';
import type { Point } from './symmetrize.ts';

/** Percentages. */
export interface AlignmentScore {
  aer: number;
  precision: number;
  recall: number;
}

/** Sums what the alignment error rate needs (Och and Ney 2003). Every sure link is also a possible one. */
export class AerCounts {
  private found = 0;
  private sure = 0;
  private foundSure = 0;
  private foundPossible = 0;

  /** Neither list may repeat a link. */
  add(links: readonly Point[], gold: readonly (Point & { sure: boolean })[]): void {
    const keyOf = ({ source, target }: Point): string => `${source}-${target}`;
    const found = new Set(links.map(keyOf));
    this.found += found.size;
    for (const link of gold) {
      const isFound = found.has(keyOf(link));
      if (link.sure) this.sure++;
      if (isFound) this.foundPossible++;
      if (isFound && link.sure) this.foundSure++;
    }
  }

  score(): AlignmentScore {
    const all = this.found + this.sure;
    return {
      aer: percentage(all - this.foundSure - this.foundPossible, all),
      precision: percentage(this.foundPossible, this.found),
      recall: percentage(this.foundSure, this.sure),
    };
  }
}
