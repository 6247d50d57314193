import { ints } from '../../support/arrays/column.ts';
import { PairIndex } from '../../support/arrays/pair-index.ts';
import { rowCount, rowOf } from '../../support/arrays/rows.ts';
import { linkSource, linkTarget } from '../links.ts';
import type { AlignedCorpus } from './extract.ts';

/** The word counts of one language, and the weight of one of its phrases while that is summed up. */
class WordTotals {
  /** For each word, how often it has no link; and that plus its links. */
  readonly unlinked: Int32Array;
  readonly totals: Int32Array;
  private unlinkedTotal = 0;
  /** For each position of the phrase, the sum of its links' probabilities, and their number. */
  private readonly sums: number[] = [];
  private readonly linkCounts: number[] = [];
  private start = 0;
  private length = 0;

  constructor(private readonly text: Int32Array) {
    const wordCount = text.reduce((most, word) => Math.max(most, word), 0) + 1;
    this.unlinked = new Int32Array(wordCount);
    this.totals = new Int32Array(wordCount);
  }

  countSentence(words: Int32Array, linkedPositions: Int32Array): void {
    for (const position of linkedPositions) this.totals[words[position]]++;
    words.forEach((word, position) => {
      if (linkedPositions.includes(position)) return;
      this.unlinked[word]++;
      this.totals[word]++;
      this.unlinkedTotal++;
    });
  }

  enterPhrase(start: number, length: number): void {
    this.start = start;
    this.length = length;
    for (let position = 0; position < length; position++) {
      this.sums[position] = 0;
      this.linkCounts[position] = 0;
    }
  }

  wordAt(position: number): number {
    return this.text[this.start + position];
  }

  addLink(position: number, probability: number): void {
    this.sums[position] += probability;
    this.linkCounts[position]++;
  }

  unlinkedWords(): number {
    let count = 0;
    for (let position = 0; position < this.length; position++) if (this.linkCounts[position] === 0) count++;
    return count;
  }

  /** The lexical weight of the phrase, given the other side's. */
  weight(): number {
    let product = 1;
    for (let position = 0; position < this.length; position++) {
      const links = this.linkCounts[position];
      product *= links > 0 ? this.sums[position] / links : this.unlinked[this.wordAt(position)] / this.unlinkedTotal;
    }
    return product;
  }
}

/** Lexical weights (Koehn, Och and Marcu 2003): enter a phrase on each side, `link` them, and ask each side. */
export class LexicalWeights {
  readonly source: WordTotals;
  readonly target: WordTotals;
  private readonly pairs = new PairIndex();
  private readonly counts = ints();

  constructor(corpus: AlignedCorpus) {
    this.source = new WordTotals(corpus.source.values);
    this.target = new WordTotals(corpus.target.values);
    this.counts.push(0);
    for (let pair = 0; pair < rowCount(corpus.source); pair++) {
      const [source, target, links] = [corpus.source, corpus.target, corpus.links].map((rows) => rowOf(rows, pair));
      this.source.countSentence(source, links.map(linkSource));
      this.target.countSentence(target, links.map(linkTarget));
      for (const link of links) {
        const id = this.pairs.add(source[linkSource(link)], target[linkTarget(link)]);
        if (id === this.counts.length) this.counts.push(0);
        this.counts.values[id]++;
      }
    }
  }

  link(link: number): void {
    const { source, target } = this;
    const sourceWord = source.wordAt(linkSource(link));
    const targetWord = target.wordAt(linkTarget(link));
    const count = this.counts.values[this.pairs.find(sourceWord, targetWord)];
    source.addLink(linkSource(link), count / target.totals[targetWord]);
    target.addLink(linkTarget(link), count / source.totals[sourceWord]);
  }
}
