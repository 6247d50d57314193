import { compareMentions, entitiesFrom } from '../../document/coreference.ts';
import type { Document, Entity, Mention, Node, Sentence } from '../../document/model.ts';
import { hasFeature } from '../../document/node.ts';
import type { Language } from '../../languages/language.ts';
import { languageOf } from '../../languages/registry.ts';
import { readingsOf } from '../../languages/word-kind.ts';
import { relativeClauseOf } from './relative-pronouns.ts';

type Words = Pick<Mention, 'nodes' | 'head'>;

/** `entities` include those of one mention. */
export function inParCorFullScheme(document: Document, entities: readonly Entity[], singletons = false): Entity[] {
  const groups = markedInParCorFull(
    document,
    entities.map(({ mentions }) => mentions),
    singletons,
  ).map((own, at) => {
    const mentions: Mention[] = [];
    for (const mention of own)
      mentions.push({ ...mention, antecedents: mentions.length > 0 ? mentions.slice(-1) : undefined });
    return { type: entities[at].type, mentions };
  });
  return entitiesFrom(document, groups);
}

/**
 * ParCorFull marks what a translator must keep track of (Lapshinova-Koltunski et al. 2018): no "I", "we" or "you", and
 * few nouns that are only repeated. A relative pronoun is a mention, and its clause is no part of its noun's. This
 * gives what is left of each chain, in order.
 */
export function markedInParCorFull<Own extends Words>(
  document: Document,
  chains: readonly (readonly Own[])[],
  singletons = false,
): Own[][] {
  const language = languageOf(document.language);
  const heads = new Set(chains.flatMap((chain) => chain.map(({ head }) => head)));
  return chains.map((chain) => {
    const mentions = chain
      .filter(({ head }) => !isParticipant(head, language))
      .flatMap((mention) => withRelativePronoun(document.sentences[mention.head.sentence], mention, heads))
      .sort(compareMentions);
    const isMarked = mentions.length > 1 ? mentions.some(pointsBack) || hasSeveralWordings(mentions) : singletons;
    return isMarked ? mentions : [];
  });
}

const isPronoun = ({ upos }: Node): boolean => upos === 'PRON' || upos === 'DET';
/** "On" and "man" stand for "we" or "you". */
const IMPERSONAL = /^(?:-t-|-|l')?on$|^man$/i;

/** A tagger gives French "notre" no person. */
function isParticipant(word: Node, language: Language | undefined): boolean {
  if (!isPronoun(word)) return false;
  const readings = readingsOf(language, word);
  const isListed = readings.length > 0 && readings.every(({ person }) => person === 1 || person === 2);
  return isListed || IMPERSONAL.test(word.form) || ['1', '2'].some((person) => hasFeature(word, 'Person', person));
}

const pointsBack = ({ head, nodes: [first] }: Words): boolean =>
  isPronoun(head) || hasFeature(first, 'PronType', 'Dem');

function hasSeveralWordings(mentions: readonly Words[]): boolean {
  return new Set(mentions.map(({ head }) => head.form.toLowerCase())).size > 1;
}

function withRelativePronoun<Own extends Words>(sentence: Sentence, mention: Own, heads: ReadonlySet<Node>): Own[] {
  const { head, nodes } = mention;
  const clause = relativeClauseOf(sentence, head);
  if (!clause) return [mention];
  const { words, pronoun } = clause;
  const before = nodes.filter(({ ord }) => ord < words[0].ord || ord <= head.ord);
  const noun = {
    ...mention,
    nodes: before.slice(0, before.findLastIndex((node) => node === head || node.upos !== 'PUNCT') + 1),
  };
  return pronoun && !heads.has(pronoun) ? [noun, { ...mention, nodes: [pronoun], head: pronoun }] : [noun];
}
