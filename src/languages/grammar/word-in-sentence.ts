import type { Node } from '../../document/model.ts';
import type { Morphology } from '../morphology/morphology.ts';
import { listedForm } from '../registry.ts';

/** A target word in its sentence. */
export class WordInSentence {
  constructor(
    readonly words: readonly Node[],
    readonly word: Node,
    readonly morphology: Morphology,
  ) {}

  get form(): string {
    return listedForm(this.word.form);
  }

  at(offset: number): Node | undefined {
    return this.words[this.word.ord - 1 + offset];
  }

  /** Another word of the same sentence. */
  moveTo(word: Node): WordInSentence {
    return new WordInSentence(this.words, word, this.morphology);
  }

  /** In lower case; empty beyond the sentence. */
  formAt(offset: number): string {
    return listedForm(this.at(offset)?.form ?? '');
  }

  /** The words around it up to the nearest punctuation or conjunction, which roughly are its clause. */
  clause(endsClause: (form: string) => boolean): Node[] {
    const reach = 25;
    const isInside = (offset: number): boolean =>
      Math.abs(offset) <= reach &&
      !/^(?:[,;:.!?…()–—-]*)$/.test(this.formAt(offset)) &&
      !endsClause(this.formAt(offset));
    let [first, last] = [0, 0];
    while (isInside(first - 1)) first--;
    while (isInside(last + 1)) last++;
    return this.words.slice(this.word.ord - 1 + first, this.word.ord + last);
  }
}
