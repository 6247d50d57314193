import type { Document, Node, Sentence } from '../document/model.ts';

/** Walks through the words of a document, and through the letters of a word where two files split it otherwise. */
export class WordCursor {
  /** How much of the present word is passed. */
  private offset = 0;
  private readonly words: readonly Node[];
  private position = 0;

  constructor(readonly document: Document) {
    this.words = document.sentences.flatMap(({ words }) => words);
  }

  /** None at the end. */
  get word(): Node | undefined {
    return this.words[this.position];
  }

  get isAtSentenceStart(): boolean {
    return this.word?.ord === 1 && this.offset === 0;
  }

  /** At the end, the last one. */
  get sentence(): Sentence {
    return this.document.sentences[(this.word ?? this.words[this.words.length - 1]).sentence];
  }

  /** The letters of the present word that are not yet passed. */
  get rest(): string {
    return lettersOf(this.word?.form ?? '').slice(this.offset);
  }

  pass(letters: number): void {
    const isInside = letters < this.rest.length;
    this.offset = isInside ? this.offset + letters : 0;
    if (!isInside) this.position++;
  }
}

/** Formats that split at spaces write one inside a word as `_`. */
function lettersOf(form: string): string {
  return form.replace(/(?<=[^\s_])[\s_]+(?=[^\s_])/g, '');
}
