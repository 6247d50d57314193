import { compareMentions, entitiesFrom } from '../../document/coreference.ts';
import type { Document, Entity, Mention, Node, Sentence } from '../../document/model.ts';
import { hasFeature } from '../../document/node.ts';
import { childrenOf, subtreeOf } from '../../document/tree.ts';

/**
 * ParCorFull marks what a translator must keep track of (Lapshinova-Koltunski et al. 2018): no "I", "we" or "you", and
 * few nouns that are only repeated. A relative pronoun is a mention, and its clause is no part of its noun's.
 * `entities` include those of one mention.
 */
export function inParCorFullScheme(document: Document, entities: readonly Entity[], singletons = false): Entity[] {
  const heads = new Set(entities.flatMap(({ mentions }) => mentions.map(({ head }) => head)));
  const groups = entities.map(({ type, mentions: all }) => {
    const own = all
      .filter(({ head }) => !isParticipant(head))
      .flatMap((mention) => withRelativePronoun(document.sentences[mention.head.sentence], mention, heads))
      .sort(compareMentions);
    const mentions: Mention[] = [];
    for (const mention of own)
      mentions.push({ ...mention, antecedents: mentions.length > 0 ? mentions.slice(-1) : undefined });
    return { type, mentions };
  });
  const isMarked = ({ mentions }: (typeof groups)[0]): boolean =>
    mentions.length > 1 ? mentions.some(pointsBack) || hasSeveralWordings(mentions) : singletons;
  return entitiesFrom(document, groups.filter(isMarked));
}

const isPronoun = ({ upos }: Node): boolean => upos === 'PRON' || upos === 'DET';
const isParticipant = (word: Node): boolean =>
  isPronoun(word) && ['1', '2'].some((person) => hasFeature(word, 'Person', person));
const pointsBack = ({ head, nodes: [first] }: Mention): boolean =>
  isPronoun(head) || hasFeature(first, 'PronType', 'Dem');

function hasSeveralWordings(mentions: readonly Mention[]): boolean {
  return new Set(mentions.map(({ head }) => head.form.toLowerCase())).size > 1;
}

function withRelativePronoun(sentence: Sentence, mention: Mention, heads: ReadonlySet<Node>): Mention[] {
  const { head, nodes, fields } = mention;
  const clause = childrenOf(sentence, head).find(({ deprel, ord }) => deprel === 'acl:relcl' && ord > head.ord);
  if (!clause) return [mention];
  const words = subtreeOf(sentence, clause);
  const before = nodes.filter(({ ord }) => ord < words[0].ord || ord <= head.ord);
  const noun = {
    ...mention,
    nodes: before.slice(0, before.findLastIndex((node) => node === head || node.upos !== 'PUNCT') + 1),
  };
  const pronoun = words.slice(0, 3).find((word) => isPronoun(word) && hasFeature(word, 'PronType', 'Rel'));
  return pronoun && !heads.has(pronoun)
    ? [noun, { nodes: [pronoun], head: pronoun, headOrigin: 'inferred', fields }]
    : [noun];
}
