import type { Node } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { childrenOf, relationOf } from '../../document/tree.ts';
import type { Pronoun, Typology } from '../../languages/language.ts';
import type { ClassifiedText } from './classified-text.ts';
import type { Evidence } from './evidence.ts';
import { Kinds } from './word-profile.ts';

export const ROLES = ['subject', 'object', 'possessor'] as const;
export type Role = (typeof ROLES)[number];

/** In unparsed text, a pronoun's verb or noun is looked for among so many following words. */
const GOVERNOR_REACH = 3;
const OBJECT_RELATIONS = ['obj', 'iobj', 'obl', 'nmod'];

/** Settles "her" and "that" by their neighbours. */
export function likelyReadings({ pair: { source }, words: [word], readings }: Evidence): readonly Pronoun[] {
  if (readings.length === 1) return readings;
  const previous = source.neighbour(word, -1);
  const fitting = readings.filter(({ kind }) => {
    if (kind === 'possessive') return source.isContent(source.neighbour(word, 1));
    return kind === 'relative' && (source.isContent(previous) || source.is(previous, Kinds.comma));
  });
  return fitting.length > 0 ? fitting : readings;
}

/** The role of a personal or possessive pronoun; none for another mention, or for an "it" that refers to nothing. */
export function roleOf(evidence: Evidence): Role | undefined {
  if (!evidence.isPronoun) return undefined;
  const { source } = evidence.pair;
  const [pronoun] = evidence.words;
  const readings = likelyReadings(evidence);
  if (!readings.some(({ kind }) => kind === 'personal'))
    return readings.some(({ kind }) => kind.endsWith('possessive')) ? 'possessor' : undefined;
  if (!source.isParsed(pronoun)) return looksLikeSubject(source, pronoun) ? 'subject' : 'object';
  if (relationOf(pronoun) === 'nsubj') return anticipatesClause(source, pronoun) ? undefined : 'subject';
  return OBJECT_RELATIONS.includes(relationOf(pronoun)) ? 'object' : undefined;
}

export function isDroppable(role: Role, { proDrop, dropsObjects, dropsPossessors }: Typology): boolean {
  return { subject: proDrop, object: dropsObjects, possessor: dropsPossessors }[role];
}

/** The "it" of "it is important that…", whatever a parser has called it. */
function anticipatesClause(text: ClassifiedText, pronoun: Node): boolean {
  const predicate = text.parentOf(pronoun);
  const isNeuter = text.readings(pronoun).some(({ genders }) => genders?.length === 1 && genders[0] === 'neuter');
  if (!isNeuter || !predicate || !(predicate.upos === 'ADJ' || predicate.lemma === 'be')) return false;
  return childrenOf(text.sentenceOf(predicate), predicate).some((child) =>
    ['csubj', 'ccomp', 'xcomp', 'advcl'].includes(relationOf(child)),
  );
}

/** "it" and "you" have one form for subject and object; they are objects after a preposition, or after a verb. */
function looksLikeSubject(text: ClassifiedText, pronoun: Node): boolean {
  const readings = text.readings(pronoun).filter(({ subject }) => subject);
  if (!readings.some(({ person, genders }) => person === 2 || genders?.includes('neuter'))) return readings.length > 0;
  const previous = text.neighbour(pronoun, -1);
  if (text.isPlainly(previous, Kinds.preposition)) return false;
  return !text.isContent(previous) || text.is(text.neighbour(pronoun, 1), Kinds.auxiliary | Kinds.word);
}

export function isAuxiliary(node: Node): boolean {
  return ['aux', 'cop'].includes(relationOf(node));
}

/** The word that a node depends on, then its auxiliaries. Without a tree, English word order tells. */
export function governorsOf(text: ClassifiedText, node: Node, role: Role = 'subject'): Node[] {
  const sentence = text.sentenceOf(node);
  const parent = text.parentOf(node);
  if (parent) return [parent, ...childrenOf(sentence, parent).filter(isAuxiliary)];
  if (text.isParsed(node) || isEmptyNode(node)) return [];
  if (role === 'object') {
    const preceding = sentence.words.slice(Math.max(0, node.ord - 1 - GOVERNOR_REACH), node.ord - 1);
    return preceding.filter((word) => text.isContent(word)).slice(-1);
  }
  const following = sentence.words.slice(node.ord, node.ord + GOVERNOR_REACH);
  if (role === 'possessor') {
    const end = following.findIndex((word) => !text.isContent(word));
    return following.slice(0, end < 0 ? undefined : end);
  }
  const verb = following.findIndex((word) => text.isContent(word));
  const verbs = following.slice(0, verb < 0 ? undefined : verb + 1);
  return verbs.filter((word) => text.isContent(word) || text.is(word, Kinds.auxiliary)).reverse();
}
