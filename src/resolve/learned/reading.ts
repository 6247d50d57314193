import { sentenceForms } from '../../document/forms.ts';
import type { Document, Sentence } from '../../document/model.ts';
import type { EncodedSentence, Encoder } from '../../encoder/encoder.ts';
import type { Layout } from '../../encoder/layout.ts';
import { speakerOf } from '../../formats/corpora/annotation/speakers.ts';
import type { Runtime } from '../../learn/runtime.ts';
import type { ParsedWord, Parser } from '../../parse/parser.ts';
import { COLUMNS } from '../../parse/tag-set.ts';
import { Tree } from './tree.ts';

/** A sentence with all that the encoder and the parser know of it. Positions of words count from 0. */
export interface Reading {
  /** From each encoder. */
  codes: readonly Int8Array[];
  /** Sentences with the same number were read together by the first. */
  passage: number;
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
export const BLOCK_WORDS = 400;
/** The parser takes so many blocks at once, so that it finds enough sentences of like length. */
const BLOCKS_PARSED = 5;

/** What a resolver reads a text with. The parser reads the first encoder. */
export interface Readers {
  encoders: readonly Encoder[];
  parser: Parser | undefined;
}

export function layoutsOf({ encoders }: Readers): Layout[] {
  return encoders.map(({ layout }) => layout);
}

export function runtimeOf({ encoders }: Readers): Runtime {
  return encoders[0].model.runtime;
}

/** The sentences that have words, in blocks. The document's own tags and trees are not read. */
export async function* readingsOf(document: Document, { encoders, parser }: Readers): AsyncGenerator<Reading[]> {
  const quotations = new Quotations();
  for await (const blocks of encodedBlocks(document, encoders)) {
    const parses = await parser?.parseSentences(blocks.flat().map(({ codes }) => codes[0]));
    let at = 0;
    for (const block of blocks) {
      yield block.map(({ codes, passage, sentence, index, offset }) => {
        const words = parses?.[at++] ?? sentence.words.map(() => UNPARSED);
        const stated = speakerOf(sentence);
        const speaker = stated === '-' ? undefined : stated;
        return {
          codes,
          passage,
          sentence,
          index,
          offset,
          words,
          tree: new Tree(words),
          speaker,
          quotations: quotations.of(sentence),
        };
      });
    }
  }
}

type Encoded = Pick<Reading, 'codes' | 'passage' | 'sentence' | 'index' | 'offset'>;

async function* encodedBlocks(document: Document, encoders: readonly Encoder[]): AsyncGenerator<Encoded[][]> {
  const forms = sentenceForms(document);
  const streams = encoders.map((encoder) => encoder.read(forms));
  let blocks: Encoded[][] = [[]];
  let offset = 0;
  for (const [index, sentence] of document.sentences.entries()) {
    const read: EncodedSentence[] = [];
    for (const stream of streams) read.push((await stream.next()).value as EncodedSentence);
    if (sentence.words.length === 0) continue;
    const block = blocks[blocks.length - 1];
    block.push({ codes: read.map(({ codes }) => codes), passage: read[0].passage, sentence, index, offset });
    offset += sentence.words.length;
    if (offset - block[0].offset < BLOCK_WORDS) continue;
    if (blocks.length === BLOCKS_PARSED) {
      yield blocks;
      blocks = [];
    }
    blocks.push([]);
  }
  yield blocks.filter(({ length }) => length > 0);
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
