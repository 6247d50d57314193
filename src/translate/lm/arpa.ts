import { Faults } from '../../formats/syntax/faults.ts';
import { floats } from '../../support/arrays/column.ts';
import { NONE, PairIndex, pathTo } from '../../support/arrays/pair-index.ts';
import { readLineBatches } from '../../support/input.ts';
import { writeOutput } from '../../support/output.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { chunked, escapeWord, numberText, splitAtBlanks, unescapeWord } from '../moses/text.ts';
import { MARKERS, UNKNOWN, type Vocabulary } from '../vocabulary.ts';
import type { LanguageModelData, Ngrams } from './model.ts';

/** What KenLM gives an unknown word where the file has no `<unk>`, as a decimal logarithm. */
const LEAST_LOG10 = -100;
const DIGITS = 8;
const REBUILD = 'give a whole ARPA file, such as lmplz writes';

class ArpaReader {
  private readonly index = new PairIndex();
  private readonly logProbabilities = floats();
  private readonly backoffs = floats();
  /** How many n-grams the header promises for each length, from 1. */
  private readonly promised: number[] = [];
  private part: 'preamble' | 'data' | 'end' = 'preamble';
  private readonly unlisted = new Set(['<s>', '</s>']);
  private length = 0;
  private seen = 0;
  private line = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly faults: Faults,
  ) {
    this.store(NONE, 0, 0);
    for (const word of MARKERS.keys()) this.store(this.index.add(NONE, word), LEAST_LOG10, 0);
  }

  read(text: string): void {
    this.line++;
    const fields = splitAtBlanks(text);
    if (fields.length === 0 || this.part === 'end') return;
    if (this.part === 'preamble') {
      if (fields[0] === '\\data\\') this.part = 'data';
    } else if (fields[0].startsWith('\\')) this.startSection(fields[0]);
    else if (this.length === 0) this.readPromise(fields.join(''));
    else this.readNgram(fields);
  }

  finish(): Ngrams {
    if (this.part === 'preamble') throw this.faults.error(1, 'this is no ARPA file: it has no \\data\\ line', REBUILD);
    if (this.part === 'data') throw this.faults.truncated(this.line, 'the language model has no \\end\\ line');
    for (const marker of this.unlisted) {
      const hint = 'build the model with the start and end of each sentence, as lmplz does';
      throw this.faults.error(0, `the language model has no 1-gram ${marker}`, hint);
    }
    return { index: this.index, logProbabilities: this.logProbabilities.view(), backoffs: this.backoffs.view() };
  }

  private fail(cause: string): never {
    throw this.faults.error(this.line, cause, REBUILD);
  }

  private readPromise(text: string): void {
    const [, length, count] = /^ngram(\d+)=(\d+)$/.exec(text) ?? [];
    const expected = this.promised.length + 1;
    if (Number(length) !== expected) this.fail(`expected "ngram ${expected}=COUNT"`);
    this.promised.push(Number(count));
  }

  private startSection(title: string): void {
    const promised = this.promised[this.length - 1] ?? 0;
    if (this.seen !== promised) {
      this.fail(`the header promises ${counted(promised, `${this.length}-gram`)}, but there are ${this.seen}`);
    }
    const expected = this.length === this.promised.length ? '\\end\\' : `\\${this.length + 1}-grams:`;
    if (title !== expected) this.fail(`expected ${expected}`);
    if (this.length++ === this.promised.length) this.part = 'end';
    this.seen = 0;
  }

  private readNgram(fields: string[]): void {
    const { length } = this;
    const logProbability = /^-inf/i.test(fields[0]) ? LEAST_LOG10 : Number(fields[0]);
    const backoff = Number(fields[length + 1] ?? 0);
    if (
      fields.length <= length ||
      fields.length > length + 2 ||
      !Number.isFinite(Math.fround(logProbability + backoff))
    ) {
      this.fail(`expected a log-probability, ${counted(length, 'word')} and perhaps a back-off weight`);
    }
    let context = NONE;
    for (let at = 1; at < length; at++) {
      context = this.index.find(context, this.wordId(fields[at]));
      if (context === NONE) this.fail(`the n-gram's beginning "${fields.slice(1, at + 1).join(' ')}" is not listed`);
    }
    this.store(this.index.add(context, this.wordId(fields[length])), logProbability, backoff);
    if (length === 1) this.unlisted.delete(fields[1]);
    this.seen++;
  }

  private wordId(spelling: string): number {
    // KenLM takes both spellings.
    if (spelling === '<UNK>') return UNKNOWN;
    if (MARKERS.includes(spelling)) return MARKERS.indexOf(spelling);
    const word = unescapeWord(spelling);
    const id = this.length === 1 ? this.vocabulary.add(word) : this.vocabulary.idOf(word);
    return id === UNKNOWN ? this.fail(`the word "${spelling}" is not among the 1-grams`) : id;
  }

  private store(id: number, log10Probability: number, log10Backoff: number): void {
    if (id === this.backoffs.length) {
      this.logProbabilities.push(0);
      this.backoffs.push(0);
    }
    this.logProbabilities.values[id] = log10Probability * Math.LN10;
    this.backoffs.values[id] = log10Backoff * Math.LN10;
  }
}

/** Reads an ARPA file, and its words into `vocabulary`, which must be new. */
export async function readArpa(file: string, vocabulary: Vocabulary): Promise<Ngrams> {
  const reader = new ArpaReader(vocabulary, new Faults(file, SILENT));
  for await (const lines of readLineBatches(file)) for (const line of lines) reader.read(line);
  return reader.finish();
}

function* arpaLines(model: LanguageModelData, vocabulary: Vocabulary): Generator<string> {
  const { lengths, logProbabilities, backoffs } = model;
  const [order] = model.sizes;
  const trie = new PairIndex(model.slots).pairs(lengths.length);
  const spellings = vocabulary.words.map((word, id) => MARKERS[id] ?? escapeWord(word));
  const log10 = (value: number): string => numberText(value / Math.LN10, DIGITS);
  yield '\\data\\';
  for (let length = 1; length <= order; length++) {
    yield `ngram ${length}=${lengths.filter((other) => other === length).length}`;
  }
  for (let length = 1; length <= order; length++) {
    yield `\n\\${length}-grams:`;
    for (let id = lengths.indexOf(length); id >= 0; id = lengths.indexOf(length, id + 1)) {
      const words = pathTo(id, trie).map((word) => spellings[word]);
      yield `${log10(logProbabilities[id])}\t${words.join(' ')}${length < order ? `\t${log10(backoffs[id])}` : ''}`;
    }
  }
  yield '\n\\end\\';
}

export function writeArpa(file: string, model: LanguageModelData, vocabulary: Vocabulary): Promise<void> {
  return writeOutput(file, chunked(arpaLines(model, vocabulary)));
}
