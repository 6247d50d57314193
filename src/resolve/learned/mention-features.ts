import { amount, category, combined, type Feature, featureByte, steps } from '../../learn/neural/features.ts';
import type { ParsedWord } from '../../parse/parser.ts';
import { COLUMNS, RELATIONS, UPOS } from '../../parse/tag-set.ts';
import type { Reading } from './reading.ts';

export interface WordInReading {
  reading: Reading;
  word: number;
  /** Set where the word's dropped subject is meant, and not the word: the pronoun that it would be. */
  zero?: ParsedWord;
}

export function parsedOf({ reading, word, zero }: WordInReading): ParsedWord {
  return zero ?? reading.words[word];
}

/** A word that might be the first or the last of the mention of an anchor. */
export interface Edge extends WordInReading {
  anchor: number;
  head: number;
  /** -1 towards the start of the sentence, 1 towards its end. */
  outward: number;
  /** `Tree.branchOf` this word, and the next one outward. */
  branch: number;
  nextBranch: number;
  /** Whether a bracket or a quotation mark between the anchor and here lacks its partner. */
  isUnbalanced: boolean;
}

const TAGS = ['UPOS', 'Animacy', 'Definite', 'Gender', 'Number', 'Person', 'Poss', 'PronType', 'Reflex', 'VerbForm'];

/** The parser's probabilities. */
const tags = COLUMNS.flatMap(({ name, values }, column): Feature<WordInReading>[] => {
  const write = (word: WordInReading, row: Int8Array, at: number): void => {
    const shares = parsedOf(word).tags[column];
    for (let value = 0; value < shares.length; value++) row[at + value] = featureByte(shares[value]);
  };
  return TAGS.includes(name) ? [{ names: values.map((value) => `${name}=${value}`), write }] : [];
});

export const WORD_FEATURES: Feature<WordInReading> = combined(
  ...tags,
  category('relation', RELATIONS, (word) => parsedOf(word).deprel),
  amount('quoted', ({ reading, word }) => reading.quotations[word] > 0),
  amount('first in sentence', ({ word }) => word === 0),
  steps('subtree length', [2, 3, 5, 9], ({ reading: { tree }, word, zero }) =>
    zero ? 0 : tree.lasts[word] - tree.firsts[word] + 1,
  ),
);

const edgeOf = ({ reading: { tree }, outward }: Edge, word: number): number =>
  (outward < 0 ? tree.firsts : tree.lasts)[word];

export const EDGE_FEATURES: Feature<Edge> = combined<Edge>(
  steps('edge distance', [1, 2, 3, 4, 6, 9, 14, 22], ({ word, anchor }) => Math.abs(word - anchor)),
  amount('conjunction', ({ anchor, head }) => anchor !== head),
  amount('ends the subtree', (edge) => edge.word === edgeOf(edge, edge.head)),
  amount('ends a branch', (edge) => edge.branch >= 0 && edge.word === edgeOf(edge, edge.branch)),
  amount('outside the subtree', ({ branch }) => branch < 0),
  amount('next outside the subtree', ({ nextBranch }) => nextBranch < 0),
  amount('next in the same branch', ({ branch, nextBranch }) => branch >= 0 && branch === nextBranch),
  amount('unbalanced', ({ isUnbalanced }) => isUnbalanced),
  category('branch', RELATIONS, ({ reading, branch, head }) => (branch === head ? '' : reading.words[branch]?.deprel)),
  category('next branch', RELATIONS, ({ reading, nextBranch }) => reading.words[nextBranch]?.deprel),
  category('edge', UPOS, ({ reading, word }) => reading.words[word].upos),
  category('next', UPOS, ({ reading, word, outward }) => reading.words[word + outward]?.upos),
);

export const EDGE_KINDS = {
  first: { outward: -1, reach: 20 },
  last: { outward: 1, reach: 32 },
} as const;

export type EdgeKind = keyof typeof EDGE_KINDS;

const PAIRED_MARK = /^(["“”„«»「」『』()（）[\]]|``|''|-[LR]RB-)$/;

/** One for each step of the reach, within the sentence. The last jumps to the subtree's end, if that is further. */
export function edgesOf({ reading, word: anchor }: WordInReading, kind: EdgeKind): Edge[] {
  const { outward, reach } = EDGE_KINDS[kind];
  const { tree, sentence } = reading;
  const head = tree.headFor(anchor);
  const furthest = ((outward < 0 ? tree.firsts : tree.lasts)[head] - anchor) * outward;
  let isUnbalanced = false;
  const edges: Edge[] = [];
  for (let step = 0; step < reach; step++) {
    const word = anchor + outward * (step === reach - 1 ? Math.max(step, furthest) : step);
    if (word < 0 || word >= sentence.words.length) break;
    if (PAIRED_MARK.test(sentence.words[word].form)) isUnbalanced = !isUnbalanced;
    const nextBranch = sentence.words[word + outward] ? tree.branchOf(head, word + outward) : -1;
    edges.push({ reading, word, anchor, head, outward, branch: tree.branchOf(head, word), nextBranch, isUnbalanced });
  }
  return edges;
}
