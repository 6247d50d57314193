import type { Node } from '../../document/model.ts';

type TreeWord = Pick<Node, 'parent' | 'deprel' | 'upos'>;

/** A sentence's tree, by the positions of its words. */
export class Tree {
  /** -1 for a root. */
  readonly governors: readonly number[];
  /** The first and the last word of each subtree, without punctuation. */
  readonly firsts: number[];
  readonly lasts: number[];
  /** Each word's dependents, in order. */
  readonly children: number[][];
  private readonly depths: number[];

  constructor(private readonly words: readonly TreeWord[]) {
    this.governors = words.map(({ parent }) => (parent ?? 0) - 1);
    this.children = words.map(() => []);
    for (let word = 0; word < words.length; word++) this.children[this.governors[word]]?.push(word);
    this.firsts = [...words.keys()];
    this.lasts = [...words.keys()];
    this.depths = words.map(({ upos }, word) => {
      let depth = 0;
      for (let above = this.governors[word]; above >= 0; above = this.governors[above], depth++) {
        if (upos === 'PUNCT') continue;
        this.firsts[above] = Math.min(this.firsts[above], word);
        this.lasts[above] = Math.max(this.lasts[above], word);
      }
      return depth;
    });
  }

  /** The dependent of `head` under which a word stands; the head itself for the head, and -1 outside its subtree. */
  branchOf(head: number, word: number): number {
    let branch = word;
    while (branch >= 0 && branch !== head && this.governors[branch] !== head) branch = this.governors[branch];
    return branch;
  }

  /** The highest word of a stretch. */
  headOf(first: number, last: number): number {
    const height = (word: number): number => (this.words[word].upos === 'PUNCT' ? -Infinity : -this.depths[word]);
    let head = first;
    for (let word = first; word <= last; word++) if (height(word) > height(head)) head = word;
    return head;
  }

  /**
   * The word that stands for a mention. It is the head, but a coordination has its conjunction, since its head also
   * heads the first conjunct (D'Oosterlinck et al. 2023).
   */
  anchorOf(head: number, last: number): number {
    for (let word = head + 1; word < last; word++) {
      if (this.governors[word] <= last && this.headFor(word) === head) return word;
    }
    return head;
  }

  /** The inverse of `anchorOf`. */
  headFor(anchor: number): number {
    const conjunct = this.governors[anchor];
    const isConjunction = this.words[anchor].deprel === 'cc' && this.words[conjunct]?.deprel === 'conj';
    return isConjunction && this.governors[conjunct] >= 0 ? this.governors[conjunct] : anchor;
  }
}
