import type { StringPool } from '../../../support/strings.ts';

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

  /** Takes a stretch of `text`. False unless it has something in each column, and no further ones. */
  read(text: string, from: number, to: number): boolean {
    const { starts } = this;
    this.text = text;
    let start = from;
    for (let column = 0; column < COLUMNS - 1; column++) {
      starts[column] = start;
      const tab = text.indexOf('\t', start);
      if (tab <= start) return false;
      start = tab + 1;
    }
    starts[COLUMNS - 1] = start;
    starts[COLUMNS] = to + 1;
    const surplus = to - start === 1 ? -1 : text.indexOf('\t', start);
    return start < to && (surplus < 0 || surplus >= to);
  }

  value(column: number): string {
    const value = this.text.slice(this.starts[column], this.starts[column + 1] - 1);
    return this.pool && value.length > 1 ? this.pool.share(value) : value;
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
