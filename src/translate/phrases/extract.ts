import { type Ints, ints } from '../../support/arrays/column.ts';
import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { type Rows, RowsBuilder, rowCount, rowOf } from '../../support/arrays/rows.ts';
import type { Progress } from '../../support/reporter.ts';
import { linkSource, linkTarget, packLink } from '../links.ts';
import { DISCONTINUOUS, MONOTONE, ORIENTATIONS, SWAP } from './table.ts';

/** Word ids and sorted, packed links: one row of each for a sentence pair. */
export interface AlignedCorpus {
  source: Rows;
  target: Rows;
  links: Rows;
}

/** The links inside a phrase pair are a square of bits with this side, held in two integers. */
const LONGEST_PHRASE = 8;
const ROWS_AN_INTEGER = 4;

/** The phrases of one language, each with one place where it stands in the corpus. */
class Phrases {
  readonly trie: PairIndex = new PairIndex();
  readonly starts: Ints = ints();
  readonly lengths: Ints = ints();
  private sentenceStart = 0;
  private inSentence = new Int32Array();

  constructor(private readonly text: Rows) {
    this.starts.push(0);
    this.lengths.push(0);
  }

  enterSentence(sentence: number): void {
    this.sentenceStart = this.text.starts[sentence];
    this.inSentence = new Int32Array((this.text.starts[sentence + 1] - this.sentenceStart) * LONGEST_PHRASE);
  }

  /** The id of the words from `first` to `last` of the current sentence. */
  idOf(first: number, last: number): number {
    if (last < first) return NONE;
    const cell = first * LONGEST_PHRASE + last - first;
    if (this.inSentence[cell] !== NONE) return this.inSentence[cell];
    const id = this.trie.add(this.idOf(first, last - 1), this.text.values[this.sentenceStart + last]);
    if (id === this.starts.length) {
      this.starts.push(this.sentenceStart + first);
      this.lengths.push(last - first + 1);
    }
    this.inSentence[cell] = id;
    return id;
  }
}

/** The links of one sentence pair, with a link before the first words and one after the last. */
class LinkGrid {
  /** For each target word, its leftmost and rightmost source word; -1 as the rightmost if it has none. */
  private readonly leftmost: Int32Array;
  private readonly rightmost: Int32Array;
  private readonly cells: Uint8Array;

  constructor(
    readonly links: Int32Array,
    readonly sourceLength: number,
    readonly targetLength: number,
  ) {
    this.leftmost = new Int32Array(targetLength).fill(sourceLength);
    this.rightmost = new Int32Array(targetLength).fill(-1);
    this.cells = new Uint8Array((sourceLength + 2) * (targetLength + 2));
    this.cells[this.cell(-1, -1)] = 1;
    this.cells[this.cell(sourceLength, targetLength)] = 1;
    for (const link of links) {
      const [source, target] = [linkSource(link), linkTarget(link)];
      this.cells[this.cell(source, target)] = 1;
      this.leftmost[target] = Math.min(this.leftmost[target], source);
      this.rightmost[target] = source;
    }
  }

  isUnlinked(target: number): boolean {
    return target >= 0 && target < this.targetLength && this.rightmost[target] < 0;
  }

  /** Whether no target word from `low` to `high` is linked outside the source words `first` to `last`. */
  isConsistent(first: number, last: number, low: number, high: number): boolean {
    for (let target = low; target <= high; target++) {
      if (this.leftmost[target] < first || this.rightmost[target] > last) return false;
    }
    return true;
  }

  /** Word-based orientation: which of the two source neighbours the target neighbour is linked to. */
  orientation(target: number, inOrder: number, swapped: number): number {
    const monotone = this.cells[this.cell(inOrder, target)];
    if (monotone === this.cells[this.cell(swapped, target)]) return DISCONTINUOUS;
    return monotone ? MONOTONE : SWAP;
  }

  private cell(source: number, target: number): number {
    return (source + 1) * (this.targetLength + 2) + target + 1;
  }
}

/** Every occurrence of a phrase pair that is consistent with the word alignment (Och and Ney 2004). */
export class Occurrences {
  readonly sourcePhrases: Phrases;
  readonly targetPhrases: Phrases;
  /** One value for each occurrence. An orientation is the backward one times `ORIENTATIONS`, plus the forward one. */
  readonly sources: Ints = ints();
  readonly targets: Ints = ints();
  readonly alignments: Ints = ints();
  readonly orientations: Ints = ints();
  private readonly squares = new PairIndex();

  constructor(
    { source, target, links }: AlignedCorpus,
    private readonly maxLength: number,
    progress: Progress,
  ) {
    this.sourcePhrases = new Phrases(source);
    this.targetPhrases = new Phrases(target);
    for (let pair = 0; pair < rowCount(source); pair++) {
      this.sourcePhrases.enterSentence(pair);
      this.targetPhrases.enterSentence(pair);
      this.extract(new LinkGrid(rowOf(links, pair), rowOf(source, pair).length, rowOf(target, pair).length));
      progress.advance();
    }
  }

  /** The packed links of each value of `alignments`. */
  alignmentRows(): Rows {
    const { firsts, seconds } = this.squares.pairs();
    const rows = new RowsBuilder();
    for (let id = 0; id < firsts.length; id++) {
      const links: number[] = [];
      for (let bit = 0; bit < LONGEST_PHRASE ** 2; bit++) {
        const source = Math.floor(bit / LONGEST_PHRASE);
        const half = source < ROWS_AN_INTEGER ? firsts[id] : seconds[id];
        if ((half >>> (bit % 32)) & 1) links.push(packLink(source, bit % LONGEST_PHRASE));
      }
      rows.add(links);
    }
    return rows.finish();
  }

  private extract(grid: LinkGrid): void {
    const { links } = grid;
    let firstLink = 0;
    for (let first = 0; first < grid.sourceLength; first++) {
      while (firstLink < links.length && linkSource(links[firstLink]) < first) firstLink++;
      let endLink = firstLink;
      let low = grid.targetLength;
      let high = -1;
      for (let last = first; last < Math.min(first + this.maxLength, grid.sourceLength); last++) {
        for (; endLink < links.length && linkSource(links[endLink]) === last; endLink++) {
          low = Math.min(low, linkTarget(links[endLink]));
          high = Math.max(high, linkTarget(links[endLink]));
        }
        if (high < 0 || high - low >= this.maxLength || !grid.isConsistent(first, last, low, high)) continue;
        this.addWidenings(grid, first, last, low, high, links.subarray(firstLink, endLink));
      }
    }
  }

  /** Adds the pair itself, and the pairs whose target takes in unlinked words at its edges. */
  private addWidenings(
    grid: LinkGrid,
    first: number,
    last: number,
    low: number,
    high: number,
    links: Int32Array,
  ): void {
    const source = this.sourcePhrases.idOf(first, last);
    for (let from = low; high - from < this.maxLength && (from === low || grid.isUnlinked(from)); from--) {
      const alignment = this.alignmentId(links, first, from);
      const backward = grid.orientation(from - 1, first - 1, last + 1);
      for (let to = high; to - from < this.maxLength && (to === high || grid.isUnlinked(to)); to++) {
        this.sources.push(source);
        this.targets.push(this.targetPhrases.idOf(from, to));
        this.alignments.push(alignment);
        this.orientations.push(backward * ORIENTATIONS + grid.orientation(to + 1, last + 1, first - 1));
      }
    }
  }

  private alignmentId(links: Int32Array, sourceStart: number, targetStart: number): number {
    let upper = 0;
    let lower = 0;
    for (const link of links) {
      const row = linkSource(link) - sourceStart;
      const bit = 1 << ((row % ROWS_AN_INTEGER) * LONGEST_PHRASE + linkTarget(link) - targetStart);
      if (row < ROWS_AN_INTEGER) upper |= bit;
      else lower |= bit;
    }
    return this.squares.add(upper, lower);
  }
}
