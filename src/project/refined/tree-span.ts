import type { Node, Sentence } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, parentOf, relationOf, subtreeOf } from '../../document/tree.ts';
import { headOf } from '../../languages/heads.ts';
import { isPunctuation } from '../../languages/word-kind.ts';
import { maxBy, sum } from '../../support/collections.ts';
import type { Evidence } from './evidence.ts';
import { Kinds } from './word-profile.ts';

/** Dependents that belong to a phrase unless they clearly translate something else. */
const CLOSE = new Set(['det', 'amod', 'nummod', 'flat', 'fixed', 'compound', 'goeswith', 'clf']);
/** Dependents that belong to the clause around a noun, or that join a phrase to it. */
const AROUND_NOUN = new Set(
  'case cc mark cop aux nsubj csubj expl obl advmod advcl conj parataxis discourse vocative orphan'.split(' '),
);
const AROUND_CLAUSE = new Set('cc mark conj parataxis discourse vocative'.split(' '));
/** How a name hangs on a noun such as Czech "společnost" in "společnost Burmah". */
const NAMING = new Set(['flat', 'nmod', 'appos', 'compound']);
const SURE = 0.5;

/** The head of a run of words that is a mention as it stands. */
export function headWithin(evidence: Evidence, words: readonly Node[]): Node {
  const { target } = evidence.pair;
  if (words.length === 1) return words[0];
  const pronoun = evidence.isPronoun ? words.findLast((word) => target.readings(word).length > 0) : undefined;
  if (pronoun && !words.some((word) => target.isContent(word))) return pronoun;
  const linked = target.isParsed(words[0]) ? undefined : linkedHead(evidence, words);
  return linked ?? headOf(target.sentenceOf(words[0]), words, target.language);
}

function linkedHead(evidence: Evidence, words: readonly Node[]): Node | undefined {
  const strength = (word: Node): number => evidence.link(evidence.mention.head, word);
  return maxBy(
    words.filter((word) => strength(word) > 0.2 && evidence.pair.target.isContent(word)),
    strength,
  );
}

/** The head of the target phrase that these words, which a mention was aligned to, belong to. */
export function targetHead(evidence: Evidence, words: readonly Node[]): Node {
  const { target } = evidence.pair;
  const sentence = target.sentenceOf(words[0]);
  let head = linkedHead(evidence, words) ?? headOf(sentence, words, target.language);
  for (let parent = parentOf(sentence, head); parent; parent = parentOf(sentence, head)) {
    if (
      !(words.includes(parent) && (isNoun(parent) || evidence.inside(parent) > SURE)) &&
      !isImplied(evidence, sentence, head, parent)
    )
      break;
    head = parent;
  }
  return head;
}

function isNoun({ upos }: Node): boolean {
  return upos === 'NOUN' || upos === 'PROPN';
}

/** Whether the translator added `parent`, a noun that only says what the name is, or that a modifier needs. */
function isImplied(evidence: Evidence, sentence: Sentence, head: Node, parent: Node): boolean {
  const { source } = evidence.pair;
  if (!isNoun(parent) || evidence.outside(parent, (word) => source.isContent(word)) > SURE) return false;
  if (childrenOf(sentence, head).some((child) => relationOf(child) === 'case')) return false;
  if (relationOf(head) === 'flat') return true;
  return NAMING.has(relationOf(head)) && /^\p{Lu}/u.test(head.form) && head.ord > parent.ord && head.upos !== 'PRON';
}

/** The head's subtree, less the branches that translate something else or that are not part of the phrase. */
export function treeSpan(evidence: Evidence, head: Node): Node[] {
  const sentence = evidence.pair.target.sentenceOf(head);
  const members = new Set([head]);
  for (const child of childrenOf(sentence, head)) {
    const branch = subtreeOf(sentence, child);
    if (belongs(evidence, head, child, branch)) for (const node of branch) members.add(node);
  }
  const reach = (outward: number): number => {
    let edge = sentence.nodes.indexOf(head, Math.max(0, head.ord - 1));
    for (let at = edge; sentence.nodes[at]; at += outward) {
      const node = sentence.nodes[at];
      if (isPunctuation(node) ? closesPair(evidence, node, members) : members.has(node) && !isEmptyNode(node))
        edge = at;
      else if (!isPunctuation(node) && !isEmptyNode(node)) break;
    }
    return edge;
  };
  return sentence.nodes.slice(reach(-1), reach(1) + 1);
}

/** Punctuation ends a mention only as a quote or bracket that belongs to a branch, or that the source has too. */
function closesPair(evidence: Evidence, mark: Node, members: ReadonlySet<Node>): boolean {
  const { target } = evidence.pair;
  if (!target.is(mark, Kinds.quote | Kinds.bracket)) return false;
  return evidence.inside(mark) > SURE || (members.has(mark) && target.is(mark, Kinds.bracket));
}

function belongs(evidence: Evidence, head: Node, child: Node, branch: readonly Node[]): boolean {
  const { source, target } = evidence.pair;
  const relation = relationOf(child);
  if (relation === 'punct') return false;
  if (relation === 'case') {
    const edge = child.ord < head.ord ? evidence.words[0] : evidence.words[evidence.words.length - 1];
    return (
      source.is(edge, Kinds.preposition | Kinds.genitive) ||
      (target.is(child, Kinds.contraction) && target.sentenceOf(head).multiwordTokens.length === 0)
    );
  }
  const content = branch.filter((node) => !isEmptyNode(node) && target.isContent(node));
  const witnesses = content.length > 0 ? content : branch;
  const inside = sum(witnesses, (node) => evidence.inside(node));
  const outside = sum(witnesses, (node) => evidence.outside(node));
  if (CLOSE.has(relation)) return content.length === 0 || outside < inside + SURE;
  const around = head.upos === 'VERB' ? AROUND_CLAUSE : AROUND_NOUN;
  if (around.has(relation)) return inside > Math.max(outside, SURE);
  // A pronoun stays one word, and a clause or an apposition that the source leaves out stays out.
  return head.upos === 'PRON' ? inside > outside : outside < inside + SURE;
}
