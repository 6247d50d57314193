import type { Node } from '../document/model.ts';
import { hasFeature, isEmptyNode } from '../document/node.ts';
import type { Language, Pronoun, PronounKind, WordClass } from './language.ts';
import { pronounReadings, wordClasses } from './registry.ts';

const CLASS_OF_TAG: Record<string, WordClass> = {
  ADP: 'preposition',
  AUX: 'auxiliary',
  CCONJ: 'coordinator',
  SCONJ: 'subordinator',
  PART: 'particle',
};

export function isTagged(node: Node): boolean {
  return node.upos !== '_' && node.upos !== 'X';
}

export function isPunctuation(node: Node): boolean {
  return isTagged(node)
    ? node.upos === 'PUNCT'
    : !isEmptyNode(node) && /^(?:[^\p{L}\p{N}\p{Sc}%&°]+|-[LR][RSC]B-)$/u.test(node.form);
}

/** The closed classes that a word may belong to: by its tag where it has one, else by the language's lists. */
export function classesOf(language: Language | undefined, node: Node): readonly WordClass[] {
  const listed = wordClasses(language, node.form);
  if (!isTagged(node)) return listed;
  if (node.upos === 'DET') {
    if (hasFeature(node, 'PronType', 'Art') || listed.includes('article')) return ['article'];
    return hasFeature(node, 'Poss', 'Yes') || hasFeature(node, 'PronType', 'Rel') ? [] : ['determiner'];
  }
  if (node.upos === 'ADP' && listed.includes('contraction')) return ['contraction'];
  if (node.upos === 'ADV' && listed.includes('particle')) return ['particle'];
  return node.upos in CLASS_OF_TAG ? [CLASS_OF_TAG[node.upos]] : [];
}

/** The readings of a word as a pronoun that its tag, where it has one, allows. */
export function readingsOf(language: Language | undefined, node: Node): readonly Pronoun[] {
  const listed = pronounReadings(language, node.form);
  if (!isTagged(node)) return listed;
  if (!['PRON', 'DET', 'ADV', 'ADJ'].includes(node.upos) || classesOf(language, node).includes('article')) return [];
  const kind = taggedKind(node);
  const agreeing = listed.filter((reading) => kind === undefined || reading.kind === kind);
  if (agreeing.length > 0 || kind === undefined) return agreeing;
  const person = ([1, 2, 3] as const).find((value) => hasFeature(node, 'Person', `${value}`));
  return [{ kind, person, subject: node.deprel.startsWith('nsubj') }];
}

function taggedKind(node: Node): PronounKind | undefined {
  if (hasFeature(node, 'PronType', 'Rel')) return 'relative';
  if (hasFeature(node, 'PronType', 'Dem')) return 'demonstrative';
  const possessive = hasFeature(node, 'Poss', 'Yes') && node.upos !== 'ADJ';
  if (hasFeature(node, 'Reflex', 'Yes')) return possessive ? 'reflexive-possessive' : 'reflexive';
  if (possessive) return 'possessive';
  return hasFeature(node, 'PronType', 'Prs') ? 'personal' : undefined;
}

/** A word of an open class, as far as tags or lists tell. */
export function isContentWord(language: Language | undefined, node: Node): boolean {
  return (
    !isEmptyNode(node) &&
    !isPunctuation(node) &&
    classesOf(language, node).length === 0 &&
    readingsOf(language, node).length === 0
  );
}
