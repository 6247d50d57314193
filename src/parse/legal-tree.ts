// The rules of level 3 of the Universal Dependencies validator, which the network knows only by example.
import type { Node } from '../document/model.ts';
import { attribute } from '../document/node.ts';
import { groupBy, maxBy } from '../support/collections.ts';
import { attachPunctuation, type TreeNode } from './punctuation.ts';
import { ABSENT, COLUMNS, UPOS } from './tag-set.ts';

export interface Word extends TreeNode, Pick<Node, 'form' | 'upos' | 'feats'> {
  /** The distribution over each of `COLUMNS`. Absent where the tags are given, and must stay. */
  tags?: readonly Float32Array[];
}

const NOMINAL = /^(?:NOUN|PROPN|PRON)$/;
const TAGS_OF: Record<string, RegExp> = {
  det: /^(?:DET|PRON)$/,
  nummod: /^(?:NUM|NOUN|SYM)$/,
  advmod: /^(?:ADV|ADJ|CCONJ|DET|PART|SYM)$/,
  expl: /^(?:PRON|DET|PART)$/,
  aux: /^AUX$/,
  cop: /^(?:AUX|PRON|DET|SYM)$/,
  case: /^(?!PROPN|ADJ|PRON|DET|NUM|AUX|PUNCT)/,
  mark: /^(?!NOUN|PROPN|ADJ|PRON|DET|NUM|AUX|INTJ|PUNCT)/,
  cc: /^(?!NOUN|PROPN|ADJ|PRON|DET|NUM|VERB|AUX|INTJ|PUNCT)/,
  punct: /^PUNCT$/,
  root: /./,
};
const USUAL_RELATION: Record<string, string> = {
  ADJ: 'amod',
  ADP: 'case',
  ADV: 'advmod',
  AUX: 'aux',
  CCONJ: 'cc',
  DET: 'det',
  NOUN: 'obl',
  NUM: 'nummod',
  PRON: 'obl',
  PROPN: 'obl',
  PUNCT: 'punct',
  SCONJ: 'mark',
};
/** The part of speech that a fixed expression has as a whole. */
const EXTERNAL_TAG: Record<string, string> = {
  advmod: 'ADV',
  case: 'ADP',
  cc: 'CCONJ',
  det: 'DET',
  mark: 'SCONJ',
  nummod: 'NUM',
};
/** What a function word may govern. Punctuation is attached apart. */
const CHILDREN_OF: Record<string, RegExp> = {
  case: /^(?:advmod|obl|fixed|reparandum|conj|cc|punct)$/,
  mark: /^(?:advmod|obl|fixed|reparandum|conj|cc|punct)$/,
  clf: /^(?:advmod|obl|fixed|reparandum|conj|cc|punct)$/,
  aux: /^(?:fixed|reparandum|conj|cc|punct)$/,
  cop: /^(?:fixed|reparandum|conj|cc|punct)$/,
  det: /^(?:det|case|advmod|obl|clf|fixed|flat|compound|reparandum|discourse|parataxis|conj|cc|punct)$/,
  cc: /^(?:fixed|reparandum|conj|punct)$/,
  fixed: /^(?:reparandum|conj|punct)$/,
  punct: /^punct$/,
};
/** Relations that point only to the right, and what they become otherwise. */
const LEFTWARD: Record<string, string> = { appos: 'nmod', conj: 'dep', fixed: 'dep', flat: 'compound' };
/** A tag gives way to its relation if one that fits is this likely. */
const LIKELY_TAG = 0.1;

const relationOf = ({ deprel }: Word): string => deprel.split(':')[0];

/** The tree with the least changes that these rules find. */
export function legalTree(parsed: readonly Word[]): Word[] {
  const words = parsed.map((word) => ({ ...word }));
  const state = (): string => words.map(({ upos, parent, deprel }) => `${upos} ${parent} ${deprel}`).join();
  // One change may call for another, but each moves a word up or to a vaguer relation.
  for (let before = ''; before !== state(); ) {
    before = state();
    const children = groupBy(words, ({ parent }) => parent);
    for (const [at, word] of words.entries()) {
      const own = children.get(at + 1) ?? [];
      mendRelation(word, at + 1, words, children);
      if (!(isFixedExpression(own) && word.tags && EXTERNAL_TAG[relationOf(word)] && word.upos !== 'PUNCT'))
        mendTag(word);
      keepOneSubjectAndObject(word, own);
    }
  }
  attachPunctuation(words);
  const children = groupBy(words, ({ parent }) => parent);
  return words.map((word, at) =>
    word.tags ? { ...word, feats: expectedFeatures(word, children.get(at + 1) ?? []) } : word,
  );
}

const isFixedExpression = (children: readonly Word[]): boolean => children.some(({ deprel }) => deprel === 'fixed');

function mendRelation(word: Word, ord: number, words: readonly Word[], children: ReadonlyMap<number, Word[]>): void {
  if (word.parent === 0) return;
  const [head, relation] = [words[word.parent - 1], relationOf(word)];
  const siblings = children.get(word.parent) ?? [];
  const isBare = (): boolean =>
    /^(?:nsubj|i?obj|obl|vocative|dislocated|expl|nmod)$/.test(relationOf(head)) &&
    !siblings.some((sibling) => /^(?:cop|[nc]subj)$/.test(relationOf(sibling)));
  if (CHILDREN_OF[relationOf(head)]?.test(relation) === false) word.parent = head.parent;
  else if (LEFTWARD[relation] && ord < word.parent) word.deprel = LEFTWARD[relation];
  else if (relation === 'fixed' && [word.upos, head.upos].includes('PROPN')) word.deprel = 'flat';
  else if (relation === 'fixed' && word.parent !== ord - 1 && words[ord - 2].deprel !== 'fixed') word.deprel = 'dep';
  else if (relation === 'obl' && NOMINAL.test(head.upos) && isBare()) word.deprel = 'nmod';
  else if (relation === 'goeswith') word.deprel = 'dep';
  else if (relation === 'orphan' && !/^(?:conj|parataxis|root|csubj|ccomp|advcl|acl)$/.test(relationOf(head)))
    word.deprel = 'dep';
}

function mendTag(word: Word): void {
  const fitting = TAGS_OF[relationOf(word)] ?? /^(?!PUNCT)/;
  if (fitting.test(word.upos)) return;
  const best = maxBy(
    UPOS.filter((tag) => fitting.test(tag)),
    (tag) => probabilityOf(word, 'UPOS', tag),
  );
  if (best && probabilityOf(word, 'UPOS', best) >= LIKELY_TAG) word.upos = best;
  else word.deprel = USUAL_RELATION[word.upos] ?? 'dep';
}

function keepOneSubjectAndObject(head: Word, children: readonly Word[]): void {
  const having = (pattern: RegExp): Word[] => children.filter(({ deprel }) => pattern.test(deprel));
  const surplus = (rivals: readonly Word[], likelihood: (word: Word) => number): Word[] => {
    const kept = maxBy(rivals.toReversed(), likelihood);
    return rivals.filter((rival) => rival !== kept);
  };
  for (const word of surplus(having(/^[nc]subj(?!:outer)/), (rival) => probabilityOf(rival, 'Case', 'Nom'))) {
    if (having(/^cop$/).length > 0) word.deprel = `${relationOf(word)}:outer`;
    else word.deprel = head.upos === 'VERB' && NOMINAL.test(word.upos) && having(/^obj$/).length === 0 ? 'obj' : 'dep';
  }
  for (const word of surplus(
    having(/^obj$/),
    (rival) => Number(rival.upos !== 'PRON') - probabilityOf(rival, 'Case', 'Dat'),
  )) {
    word.deprel = word.upos === 'PRON' || attribute(word.feats, 'Case') === 'Dat' ? 'iobj' : 'dep';
  }
}

function probabilityOf({ tags }: Word, name: string, value: string): number {
  const column = COLUMNS.findIndex((each) => each.name === name);
  return tags?.[column][COLUMNS[column].values.indexOf(value)] ?? 0;
}

/** A pronoun has a type, a finite verb a mood, and a fixed expression a part of speech. */
function expectedFeatures(word: Word, children: readonly Word[]): string {
  const { upos, feats } = word;
  const required = [/^(?:PRON|DET)$/.test(upos) && 'PronType', feats.includes('VerbForm=Fin') && 'Mood'];
  const added = COLUMNS.filter(({ name }) => required.includes(name) && !attribute(feats, name)).map(
    ({ name, values }) => `${name}=${maxBy(values.slice(1), (value) => probabilityOf(word, name, value))}`,
  );
  if (isFixedExpression(children)) added.push(`ExtPos=${EXTERNAL_TAG[relationOf(word)] ?? upos}`);
  if (added.length === 0) return feats;
  const pairs = [...(feats === ABSENT ? [] : feats.split('|')), ...added];
  return pairs.sort((a, b) => (a.toLowerCase() < b.toLowerCase() ? -1 : 1)).join('|');
}
