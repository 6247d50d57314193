import type { Node } from '../../../document/model.ts';
import { hasFeature } from '../../../document/node.ts';

const BY_PART_OF_SPEECH: Readonly<Record<string, string | undefined>> = {
  ADJ: 'amod',
  ADV: 'advmod',
  AUX: 'aux',
  CCONJ: 'cc',
  DET: 'det',
  INTJ: 'discourse',
  NUM: 'nummod',
  PUNCT: 'punct',
  SCONJ: 'mark',
};

export function isNominal({ upos }: Node): boolean {
  return ['NOUN', 'PROPN', 'PRON', 'NUM', 'DET', 'SYM'].includes(upos);
}

/** The likeliest UD relation of a word that is neither subject nor object, from the two words' tags alone. */
export function modifierRelation(word: Node, governor: Node, hasPreposition: boolean): string {
  const underNominal = isNominal(governor);
  if (hasFeature(word, 'Poss', 'Yes') && word.upos === 'PRON' && !hasPreposition) return 'nmod:poss';
  if (word.xpos === 'POS') return 'case';
  if (word.upos === 'ADP' || word.xpos === 'TO') return underNominal ? 'case' : 'mark';
  if (word.upos === 'VERB') {
    if (!underNominal) return 'advcl';
    if (hasFeature(word, 'VerbForm', 'Fin') || hasFeature(word, 'Voice', 'Act')) return 'acl:relcl';
    return word.ord < governor.ord ? 'amod' : 'acl';
  }
  if (hasPreposition) return underNominal ? 'nmod' : 'obl';
  if (word.upos === 'NOUN' || word.upos === 'PROPN' || word.upos === 'PRON') {
    if (!underNominal) return 'obl';
    return word.ord < governor.ord && word.upos !== 'PRON' ? 'compound' : 'nmod';
  }
  return BY_PART_OF_SPEECH[word.upos] ?? 'dep';
}
