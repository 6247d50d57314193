import { categoryOf, type Phrase } from './phrases.ts';

type Search = readonly [from: 'first' | 'last', categories: RegExp];

const CLAUSE: readonly Search[] = [
  ['first', /^VP$/],
  ['first', /^(S|SQ|SINV|SBARQ|IP)$/],
  ['last', /^(ADJP|UCP)$/],
  ['first', /^(VB.?|SBAR|FRAG)$/],
  ['last', /^(NP|PP)$/],
];
const NOUN_PHRASE: readonly Search[] = [
  ['last', /^(NN|NNS|NNP|NNPS|NX|NR|NT|PN)$/],
  ['first', /^(NP|NML|WHNP)$/],
  ['last', /^(\$|PRP|EX|WP|CD|QP|FW)$/],
  ['last', /^(ADJP|JJ.?|VBG|VBN)$/],
  ['last', /^(DT|WDT|RB|PRP\$|WP\$)$/],
];
const PREPOSITIONAL: readonly Search[] = [
  ['first', /^(NP|WHNP|S|SBAR|PP)$/],
  ['last', /^(ADJP|ADVP|WHADVP|UCP|QP)$/],
];
const ADJECTIVAL: readonly Search[] = [
  ['last', /^(JJ.?|VBN|VBG)$/],
  ['first', /^ADJP$/],
  ['last', /^(NN.*|\$|CD|QP|NML)$/],
];
const ADVERBIAL: readonly Search[] = [
  ['last', /^(RB.?|WRB)$/],
  ['first', /^ADVP$/],
];

/**
 * Head percolation in the manner of Collins (1999), but with content words as heads, as in UD: the verb and not its
 * auxiliary, the noun and not its preposition or `'s`. Each search is tried in turn.
 */
const SEARCHES = new Map<string, readonly Search[]>([
  ...['S', 'SQ', 'SINV', 'SBAR', 'SBARQ', 'RRC', 'IP', 'CP'].map((category) => [category, CLAUSE] as const),
  ...['NP', 'NML', 'NX', 'NAC', 'WHNP'].map((category) => [category, NOUN_PHRASE] as const),
  ['PP', PREPOSITIONAL],
  ['WHPP', PREPOSITIONAL],
  ['ADJP', ADJECTIVAL],
  ['WHADJP', ADJECTIVAL],
  ['ADVP', ADVERBIAL],
  ['WHADVP', ADVERBIAL],
  [
    'QP',
    [
      ['last', /^\$$/],
      ['last', /^CD$/],
    ],
  ],
  [
    'VP',
    [
      ['first', /^VP$/],
      ['first', /^(VB.?|VV)$/],
      ['first', /^(MD|ADJP|NP)$/],
    ],
  ],
]);

export function isJoiner(phrase: Phrase): boolean {
  return /^(CC|CONJP)$/.test(categoryOf(phrase));
}

function isContent(phrase: Phrase): boolean {
  return !isJoiner(phrase) && !/^([.,:]|``|''|-[LR][RSC]B-|HYPH|NFP|POS|PU)$/.test(categoryOf(phrase));
}

/** The child that heads a phrase. In a coordination that is the head of the first member. */
export function headChild(phrase: Phrase): Phrase {
  const { children } = phrase;
  const searches = SEARCHES.get(categoryOf(phrase)) ?? [];
  const joiner = children.findIndex((child, position) => position > 0 && isJoiner(child));
  const firstMember = children.slice(0, Math.max(joiner, 0));
  const comma = firstMember.findIndex(({ label }) => label === ',');
  const stretches = [firstMember.slice(0, Math.max(comma, 0)), firstMember, children];
  for (const [from, categories] of searches) {
    const matches = (child: Phrase): boolean => categories.test(categoryOf(child));
    for (const stretch of stretches) {
      const found = from === 'first' ? stretch.find(matches) : stretch.findLast(matches);
      if (found) return found;
    }
  }
  return children.find(isContent) ?? children[0];
}
