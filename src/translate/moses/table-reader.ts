import { Faults } from '../../formats/syntax/faults.ts';
import { Column, ints, sharedArray, sharedCopy } from '../../support/arrays/column.ts';
import { NONE, PairIndex } from '../../support/arrays/pair-index.ts';
import { keyStarts, orderByKey, RowsBuilder } from '../../support/arrays/rows.ts';
import { readLineBatches } from '../../support/input.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import { detached } from '../../support/strings.ts';
import { linkSource, linkTarget, packLink } from '../links.ts';
import type { System } from '../model.ts';
import { ReorderingRows } from '../phrases/reordering.ts';
import { REORDERING_SCORES } from '../phrases/table.ts';
import { Vocabulary } from '../vocabulary.ts';
import { splitAtBlanks, unescapeWord } from './text.ts';

/** Moses's floor for the logarithm of a score. */
const LEAST_SCORE = -100;
const LONGEST_PHRASE = 255;
const LAYOUT = 'a line is "source ||| target ||| scores", as Moses\'s train-model.perl writes it';

/** Reads Moses's text tables, in any order of lines. The reordering table comes second. */
export class TableReader {
  private readonly sourceVocabulary = new Vocabulary();
  private readonly sourceTrie = new PairIndex();
  private readonly targetTrie = new PairIndex();
  private readonly pairs = new PairIndex();
  /** One value for each line of the phrase table; `scores` has `width`. */
  private readonly sources = ints();
  private readonly pairIds = ints();
  private readonly targetStarts = ints();
  private readonly alignments = ints();
  private readonly scores = new Column<Float32Array>(Float32Array);
  private readonly targetWords = ints();
  private readonly links = new RowsBuilder();
  /** By the text of the field: its row, and the lengths that the phrases must have. */
  private readonly knownLinks = new Map<string, { row: number; sourceLength: number; targetLength: number }>();
  private readonly reorderingRows = new ReorderingRows();
  private reorderingOfPair = new Int32Array();
  private faults: Faults;
  private line = 0;

  constructor(
    private readonly targetVocabulary: Vocabulary,
    private readonly width: number,
    private readonly reporter: Reporter,
  ) {
    this.faults = new Faults('', reporter);
  }

  async readPhrases(file: string): Promise<void> {
    await this.eachLine(file, (source, target, [scores, links = '']) => {
      const phrase = source.reduce((node, word) => this.sourceTrie.add(node, word), NONE);
      const translation = target.reduce((node, word) => this.targetTrie.add(node, word), NONE);
      this.sources.push(phrase);
      this.pairIds.push(this.pairs.add(phrase, translation));
      this.targetStarts.push(this.targetWords.length);
      for (const word of target) this.targetWords.push(word);
      for (const score of this.logScores(scores, this.width)) this.scores.push(score);
      this.alignments.push(this.linkRow(links, source.length, target.length));
    });
    if (this.sources.length === 0) throw this.faults.error(1, 'the phrase table is empty', LAYOUT);
    this.targetStarts.push(this.targetWords.length);
    this.reorderingOfPair = new Int32Array(this.pairs.idCount);
    if ([...this.knownLinks.values()].every(({ sourceLength }) => sourceLength === 0)) {
      this.faults.warn(1, 'the phrase table has no word alignments, so a trace links only copied words');
    }
  }

  async readReorderings(file: string): Promise<void> {
    const rows = new Map<string, number>();
    await this.eachLine(file, (source, target, [scores]) => {
      let row = rows.get(scores);
      if (row === undefined) {
        row = this.reorderingRows.add(this.logScores(scores, REORDERING_SCORES));
        rows.set(detached(scores), row);
      }
      const pair = this.pairs.find(findPhrase(this.sourceTrie, source), findPhrase(this.targetTrie, target));
      this.reorderingOfPair[pair] = row;
    });
    if (rows.size === 0) throw this.faults.error(1, 'the reordering table is empty', LAYOUT);
  }

  finish(): System {
    const { width } = this;
    const [sources, starts] = [this.sources.view(), this.targetStarts.view()];
    const order = orderByKey(sources, this.sourceTrie.idCount);
    const sorted = (valueOfLine: (line: number) => number): Int32Array =>
      sharedCopy(Int32Array, order.map(valueOfLine));
    const scores = sharedArray(Float32Array, this.scores.length);
    for (let at = 0; at < scores.length; at++) {
      scores[at] = this.scores.values[order[Math.floor(at / width)] * width + (at % width)];
    }
    const links = this.links.finish();
    const lengths = order.map((line) => starts[line + 1] - starts[line]);
    const phrases = {
      sourceSlots: sharedCopy(Int32Array, this.sourceTrie.slots),
      entryStarts: sharedCopy(Int32Array, keyStarts(sources, this.sourceTrie.idCount)),
      targetStarts: sorted((line) => starts[line]),
      targetLengths: sharedCopy(Uint8Array, lengths),
      scores,
      reorderings: sorted((line) => this.reorderingOfPair[this.pairIds.values[line]]),
      alignments: sorted((line) => this.alignments.values[line]),
      targetWords: this.targetWords.toShared(),
      reorderingScores: this.reorderingRows.finish(),
      links: links.values,
      linkStarts: links.starts,
    };
    return { vocabulary: this.sourceVocabulary, phrases };
  }

  private async eachLine(
    file: string,
    take: (source: number[], target: number[], rest: string[]) => void,
  ): Promise<void> {
    this.faults = new Faults(file, this.reporter);
    this.line = 0;
    const progress = this.reporter.progress(`reading ${file}`);
    for await (const lines of readLineBatches(file)) {
      for (const text of lines) {
        this.line++;
        const [source, target, ...rest] = text.split('|||', 4);
        if (rest.length > 0)
          take(this.ids(source, this.sourceVocabulary), this.ids(target, this.targetVocabulary), rest);
        else if (text.trim()) this.fail('the line has fewer than three fields');
      }
      progress.advance(lines.length);
    }
    progress.finish();
  }

  private fail(cause: string): never {
    throw this.faults.error(this.line, cause, LAYOUT);
  }

  private ids(field: string, vocabulary: Vocabulary): number[] {
    const words = splitAtBlanks(field);
    if (words.length === 0 || words.length > LONGEST_PHRASE)
      this.fail(`a phrase must have 1 to ${LONGEST_PHRASE} words`);
    return words.map((word) => vocabulary.add(unescapeWord(word)));
  }

  private logScores(field: string, count: number): number[] {
    const scores = splitAtBlanks(field).map(Number);
    if (scores.length !== count) this.fail(`expected ${counted(count, 'score')}, but there are ${scores.length}`);
    if (!scores.every((score) => score >= 0 && score < Infinity)) this.fail('a score is not a number of 0 or more');
    return scores.map((score) => Math.max(Math.log(score), LEAST_SCORE));
  }

  private linkRow(field: string, sourceLength: number, targetLength: number): number {
    let known = this.knownLinks.get(field);
    if (!known) {
      const links = splitAtBlanks(field).map((link) => {
        const [, source, target] = /^(\d{1,3})-(\d{1,3})$/.exec(link) ?? this.fail(`"${link}" is not a word link`);
        return packLink(Number(source), Number(target));
      });
      const reach = (side: (link: number) => number): number =>
        links.reduce((most, link) => Math.max(most, side(link) + 1), 0);
      known = { row: this.links.add(links), sourceLength: reach(linkSource), targetLength: reach(linkTarget) };
      this.knownLinks.set(detached(field), known);
    }
    if (known.sourceLength > sourceLength || known.targetLength > targetLength)
      this.fail('a link points past its phrase');
    return known.row;
  }
}

function findPhrase(trie: PairIndex, words: readonly number[]): number {
  let node = NONE;
  for (const word of words) {
    node = trie.find(node, word);
    if (node === NONE) break;
  }
  return node;
}
