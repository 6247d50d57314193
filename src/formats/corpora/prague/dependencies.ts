import type { Node } from '../../../document/model.ts';
import { hasFeature } from '../../../document/node.ts';
import { isNominal, modifierRelation } from '../annotation/relations.ts';

/** A word in its analytical tree. */
export interface AnalyticalNode {
  word: Node;
  afun: string;
  member: boolean;
  /** In word order. */
  children: AnalyticalNode[];
}

const FIXED_RELATIONS: Readonly<Record<string, string | undefined>> = {
  AuxA: 'det',
  AuxO: 'discourse',
  AuxR: 'expl:pass',
  AuxT: 'expl:pv',
  AuxV: 'aux',
  AuxZ: 'advmod:emph',
  Neg: 'advmod',
  Pnom: 'xcomp',
};

/**
 * Gives the words a tree in the style of UD, which the rest of the program reads: content words govern their
 * prepositions and subordinators, and the first member governs a coordination. A copula stays the head.
 */
export function attachWords(roots: readonly AnalyticalNode[]): void {
  const phrases = roots.map(attachBelow);
  const main = phrases.find(({ word }) => word.upos !== 'PUNCT') ?? phrases[0];
  for (const { word } of phrases) {
    if (word === main.word) attach(word, undefined, 'root');
    else attach(word, main.word, word.upos === 'PUNCT' ? 'punct' : 'parataxis');
  }
}

/** A subtree by the word that now heads it. */
interface Phrase {
  word: Node;
  afun: string;
  member: boolean;
  hasPreposition: boolean;
}

function attach(word: Node, governor: Node | undefined, relation: string): void {
  word.parent = governor?.ord ?? 0;
  word.deprel = relation;
  // One empty node in a file makes DEPS obligatory in all its sentences.
  word.deps = `${word.parent}:${relation}`;
  if (relation === 'aux' && word.upos === 'VERB') word.upos = 'AUX';
  if (relation === 'case' && word.xpos === 'TO') word.upos = 'ADP';
}

function attachBelow({ word, afun, member, children }: AnalyticalNode): Phrase {
  const below = children.map(attachBelow);
  const isFunctionWord = afun === 'AuxP' || afun === 'AuxC';
  const isJoiner = afun === 'Coord' || afun === 'Apos';
  const members = isJoiner ? below.filter((phrase) => phrase.member) : [];
  const content = isFunctionWord ? below.find(isContent) : undefined;
  const head = members[0] ?? content ?? { word, afun, member, hasPreposition: false };
  for (const phrase of below) {
    if (phrase === head) continue;
    if (members.includes(phrase)) attach(phrase.word, head.word, afun === 'Apos' ? 'appos' : 'conj');
    else attach(phrase.word, joinedBy(phrase.word, members) ?? head.word, relationOf(phrase, head.word));
  }
  if (content) {
    attach(word, head.word, afun === 'AuxP' && head.word.upos !== 'VERB' ? 'case' : 'mark');
    // PDT marks membership on the noun, and Treex on its preposition.
    return { ...head, member: member || head.member, hasPreposition: head.hasPreposition || afun === 'AuxP' };
  }
  if (members.length > 0) attach(word, joinedBy(word, members) ?? head.word, word.upos === 'PUNCT' ? 'punct' : 'cc');
  return { ...head, member };
}

function isContent({ word, afun }: Phrase): boolean {
  return word.upos !== 'PUNCT' && !afun.startsWith('Aux');
}

/** A comma or a conjunction belongs to the member after it. */
function joinedBy(word: Node, members: readonly Phrase[]): Node | undefined {
  if (word.upos !== 'PUNCT' && word.upos !== 'CCONJ') return undefined;
  return members.find((phrase) => phrase.word.ord > word.ord)?.word;
}

function relationOf({ word, afun, hasPreposition }: Phrase, governor: Node): string {
  const isVerb = word.upos === 'VERB' || word.upos === 'AUX';
  if (word.upos === 'PUNCT') return 'punct';
  if (afun === 'Sb') return isVerb ? 'csubj' : 'nsubj';
  if (afun === 'Obj' && isVerb) return hasFeature(word, 'VerbForm', 'Inf') ? 'xcomp' : 'ccomp';
  if (afun === 'Obj' && !hasPreposition && !isNominal(governor)) return 'obj';
  if (afun === 'AuxP') return 'case';
  if (afun === 'AuxC') return 'mark';
  return (
    (Object.hasOwn(FIXED_RELATIONS, afun) && FIXED_RELATIONS[afun]) || modifierRelation(word, governor, hasPreposition)
  );
}
