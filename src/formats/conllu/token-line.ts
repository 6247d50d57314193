import type { StringPool } from '../../support/strings.ts';

export const COLUMNS = 10;
export const COLUMN = { id: 0, form: 1, lemma: 2, upos: 3, xpos: 4, feats: 5, head: 6, deprel: 7, deps: 8, misc: 9 };

const ZERO = '0'.charCodeAt(0);

/** The columns of one line after another. Making strings is most of a reader's work, so each is made on request. */
export class TokenLine {
  /** While it is set, values come from here. */
  pool: StringPool | undefined;
  private text = '';
  /** Where each column starts, and where one more would. */
  private readonly starts = new Int32Array(COLUMNS + 1);

  constructor(private readonly skipMorphology: boolean) {}

  /** False unless the line has something in each column, and no further ones. */
  read(text: string): boolean {
    this.text = text;
    let start = 0;
    for (let column = 1; column < COLUMNS; column++) {
      const tab = text.indexOf('\t', start);
      if (tab <= start) return false;
      start = tab + 1;
      this.starts[column] = start;
    }
    this.starts[COLUMNS] = text.length + 1;
    return start < text.length && text.indexOf('\t', start) < 0;
  }

  value(column: number): string {
    const value = this.text.slice(this.starts[column], this.starts[column + 1] - 1);
    return this.pool && value.length > 1 ? this.pool.share(value) : value;
  }

  morphology(column: number): string {
    return this.skipMorphology ? '_' : this.value(column);
  }

  /** The column's number if it is written in digits alone, without a leading zero; otherwise -1. */
  plainNumber(column: number): number {
    const start = this.starts[column];
    let number = 0;
    for (let at = start; at < this.starts[column + 1] - 1; at++) {
      const digit = this.text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9 || (number === 0 && at > start)) return -1;
      number = 10 * number + digit;
    }
    return number;
  }
}
