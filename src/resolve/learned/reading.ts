import { sentenceForms } from '../../document/forms.ts';
import type { Document, Sentence } from '../../document/model.ts';
import type { EncodedSentence, Encoder } from '../../encoder/encoder.ts';
import { speakerOf } from '../../formats/corpora/annotation/speakers.ts';
import type { ParsedWord, Parser } from '../../parse/parser.ts';
import { COLUMNS } from '../../parse/tag-set.ts';
import { Tree } from './tree.ts';

/** A sentence with all that the encoder and the parser know of it. Positions of words count from 0. */
export interface Reading extends EncodedSentence {
  sentence: Sentence;
  /** The place of the sentence, and of its first word, in the document. */
  index: number;
  offset: number;
  words: readonly ParsedWord[];
  tree: Tree;
  speaker: string | undefined;
  /** For each word, the number of the quotation that it stands in, or 0. */
  quotations: readonly number[];
}

const UNPARSED: ParsedWord = {
  upos: 'X',
  feats: '_',
  parent: 0,
  deprel: 'dep',
  tags: COLUMNS.map(({ values }) => new Float32Array(values.length)),
};

/** Sentences with so many words in all are given to a network at once. */
const BLOCK_WORDS = 400;

/** The sentences that have words, in blocks. The document's own tags and trees are not read. */
export async function* readingsOf(
  document: Document,
  encoder: Encoder,
  parser: Parser | undefined,
): AsyncGenerator<Reading[]> {
  const quotations = new Quotations();
  let block: Reading[] = [];
  let [index, offset] = [-1, 0];
  for await (const encoded of encoder.read(sentenceForms(document))) {
    const sentence = document.sentences[++index];
    if (sentence.words.length === 0) continue;
    const words = (await parser?.parseSentence(encoded.codes)) ?? sentence.words.map(() => UNPARSED);
    const speaker = speakerOf(sentence);
    block.push({
      ...encoded,
      sentence,
      index,
      offset,
      words,
      tree: new Tree(words),
      speaker: speaker === '-' ? undefined : speaker,
      quotations: quotations.of(sentence),
    });
    offset += words.length;
    if (offset - block[0].offset < BLOCK_WORDS) continue;
    yield block;
    block = [];
  }
  if (block.length > 0) yield block;
}

const QUOTATION_MARK = /^(["“”„«»「」『』]|``|'')$/;

/** Languages differ in which mark opens, so any mark ends an open quotation, unless it starts a sentence. */
class Quotations {
  private count = 0;
  private isOpen = false;

  of({ words }: Sentence): number[] {
    return words.map(({ form }, position) => {
      if (QUOTATION_MARK.test(form)) {
        this.isOpen =
          /^(”|'')$/.test(form) && this.isOpen
            ? false
            : position === 0 || (!this.isOpen && position < words.length - 1);
        if (this.isOpen) this.count++;
      }
      return this.isOpen ? this.count : 0;
    });
  }
}
