import type { Document, Node, Sentence } from '../../document/model.ts';
import { attribute, isEmptyNode } from '../../document/node.ts';
import { SAME_SEGMENT } from '../../document/segments.ts';
import { parentOf } from '../../document/tree.ts';

/** Positions in a `RunningText`, both included. */
export interface Stretch {
  first: number;
  last: number;
}

export const lengthOf = ({ first, last }: Stretch): number => last - first + 1;

export const holds = ({ first, last }: Stretch, position: number): boolean => first <= position && position <= last;

/** A longer line holds a whole document, as in JSON. */
const MOST_LINE_WORDS = 500;

const startsParagraph = ({ comments }: Sentence): boolean => comments.some((comment) => /^#\s*newpar\b/.test(comment));

/** A document as one row of words, since speech heeds no edge of a sentence. */
export class RunningText {
  readonly words: readonly Node[];
  /** Otherwise each line passes for a paragraph, though it may be only a sentence. */
  readonly showsParagraphs: boolean;
  /** Otherwise the file has a line for each word or for each document, and its paragraphs are lost. */
  readonly showsLines: boolean;
  /** Whether the words say where spaces stood. */
  readonly showsSpaces: boolean;
  private readonly starts: number[] = [];
  private readonly paragraphs: Stretch[] = [];

  constructor(readonly document: Document) {
    const { sentences } = document;
    this.words = sentences.flatMap(({ words }) => words);
    this.showsParagraphs = sentences.some(startsParagraph);
    const isOneLine = this.words.length > MOST_LINE_WORDS && sentences[0].line === sentences[sentences.length - 1].line;
    const staysInLine = ({ line, comments }: Sentence, index: number): boolean =>
      !isOneLine && (line === sentences[index - 1]?.line || comments.includes(SAME_SEGMENT));
    let start = 0;
    for (const [index, sentence] of sentences.entries()) {
      const goesOn = index > 0 && (this.showsParagraphs ? !startsParagraph(sentence) : staysInLine(sentence, index));
      const paragraph = goesOn ? this.paragraphs[index - 1] : { first: start, last: start };
      this.starts.push(start);
      start += sentence.words.length;
      paragraph.last = start - 1;
      this.paragraphs.push(paragraph);
    }
    const fitsLine = (sentence: Sentence, index: number): boolean =>
      staysInLine(sentence, index) ||
      (!isOneLine && sentences[index + 1]?.line - sentence.line <= sentence.words.length);
    this.showsLines = this.showsParagraphs || sentences.some(fitsLine);
    this.showsSpaces = this.words.some((_, position) => this.touchesNext(position));
  }

  /** A zero stands where its verb does. */
  positionOf(node: Node): number {
    const word = isEmptyNode(node) ? (parentOf(this.document.sentences[node.sentence], node) ?? node) : node;
    return this.starts[word.sentence] + Math.max(0, word.ord - 1);
  }

  stretchOf(nodes: readonly Node[]): Stretch {
    return { first: this.positionOf(nodes[0]), last: this.positionOf(nodes[nodes.length - 1]) };
  }

  /** Empty beyond the text. */
  formAt(position: number): string {
    return this.words[position]?.form ?? '';
  }

  wordsIn({ first, last }: Stretch): Node[] {
    return this.words.slice(first, last + 1);
  }

  written({ first, last }: Stretch): string {
    const spaced = this.wordsIn({ first, last }).map(({ form }, at) =>
      this.touchesNext(first + at) ? form : `${form} `,
    );
    return spaced.join('').trim();
  }

  sentenceAt(position: number): Stretch {
    const { sentence } = this.words[position];
    const first = this.starts[sentence];
    return { first, last: first + this.document.sentences[sentence].words.length - 1 };
  }

  paragraphAt(position: number): Stretch {
    return this.paragraphs[this.words[position].sentence];
  }

  /** Whether a subtitle had a dash before this word, which its reader took away. */
  startsCueTurn(position: number): boolean {
    const { sentence, ord } = this.words[position];
    const { units, pieces } = this.document.sentences[sentence];
    const offset = -(pieces?.[0].start ?? 0);
    return ord === 1 && (units?.some(({ start, startsTurn }) => startsTurn && start === offset) ?? false);
  }

  touchesNext(position: number): boolean {
    return attribute(this.words[position]?.misc ?? '_', 'SpaceAfter') === 'No';
  }
}
