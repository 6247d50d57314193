import type { Node, Sentence } from '../../../document/model.ts';
import type { WordFields } from '../../../document/sentence.ts';
import { columnText } from '../annotation/columns.ts';
import { fromPennTag } from '../annotation/penn-tags.ts';
import { isNominal, modifierRelation } from '../annotation/relations.ts';
import { headChild, isJoiner } from './head-rules.ts';
import { categoryOf, leavesOf, type Phrase, unescapeForm } from './phrases.ts';

const CLAUSES = /^(S|SQ|SINV|SBAR|SBARQ)$/;
const ADVERBIAL_FUNCTION = /-(TMP|LOC|ADV|MNR|DIR|EXT|PRP|VOC)\b/;

/** The words of a tree that has no traces. */
export function wordsOf(tree: Phrase): WordFields[] {
  return leavesOf(tree).map(({ label, form = '' }) => ({
    form: columnText(unescapeForm(form)),
    xpos: label,
    ...fromPennTag(label, form),
  }));
}

/** Turns a constituency tree into the dependency tree of the sentence that has its words. */
export function attachByHeads(sentence: Sentence, tree: Phrase): void {
  let next = 0;
  function headWord(phrase: Phrase): Node {
    if (phrase.form !== undefined) return sentence.words[next++];
    const words = phrase.children.map(headWord);
    const headPosition = phrase.children.indexOf(headChild(phrase));
    const siblings = new Siblings(phrase, headPosition);
    const head = words[headPosition];
    for (const [position, word] of words.entries()) {
      if (word === head) continue;
      word.parent = head.ord;
      word.deprel = siblings.relationOf(position, word, head);
      if (word.deprel === 'aux') word.upos = 'AUX';
    }
    return head;
  }
  Object.assign(headWord(tree), { parent: 0, deprel: 'root' });
  sentence.syntax = 'given';
}

/** Names the relations of a phrase's children to its head. */
class Siblings {
  private readonly category: string;
  private readonly lastJoiner: number;
  private readonly subject: number;

  constructor(
    private readonly phrase: Phrase,
    private readonly head: number,
  ) {
    const { children } = phrase;
    this.category = categoryOf(phrase);
    this.lastJoiner = children.findLastIndex(isJoiner);
    // CoNLL-2012 has no function tags: there the subject is the last noun phrase before the verb.
    const tagged = children.findIndex(({ label }) => label.includes('-SBJ'));
    const beforeVerb = children.slice(0, head).findLastIndex(({ label }) => label === 'NP');
    this.subject = tagged < 0 && CLAUSES.test(this.category) ? beforeVerb : tagged;
  }

  relationOf(position: number, word: Node, governor: Node): string {
    const { category, head, phrase } = this;
    const child = phrase.children[position];
    const own = categoryOf(child);
    const isLikeHead = position > head && own === categoryOf(phrase.children[head]);
    if (word.upos === 'PUNCT') return 'punct';
    if (isJoiner(child)) return 'cc';
    if (position === this.subject) return CLAUSES.test(own) ? 'csubj' : 'nsubj';
    if (this.lastJoiner > head && (isLikeHead || position === this.lastJoiner + 1)) return 'conj';
    if (isLikeHead && own === 'NP') return 'appos';
    if (child.form !== undefined && position < head) {
      if (/^(MD|VB.?)$/.test(own) && (category === 'VP' || CLAUSES.test(category))) return 'aux';
      if (category === 'SBAR') return 'mark';
      if (category === 'PP' && word.upos !== 'ADV') return 'case';
    }
    if (own === 'PRT') return 'compound:prt';
    if (own === 'NP' && child.children.at(-1)?.label === 'POS') return 'nmod:poss';
    if (own === 'WHNP') return 'dep';
    if (category === 'VP' && !isNominal(governor) && !ADVERBIAL_FUNCTION.test(child.label)) {
      if (own === 'ADJP' || own === 'S' || child.label.includes('-PRD')) return 'xcomp';
      if (own === 'NP') return 'obj';
      if (own === 'SBAR') return 'ccomp';
    }
    if (own === 'SBAR' && isNominal(governor)) return 'acl:relcl';
    return modifierRelation(word, governor, own === 'PP' || own === 'WHPP');
  }
}
