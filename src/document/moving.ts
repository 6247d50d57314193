import type { DocumentPair, Link } from './alignment.ts';
import type { Document, Entity, Mention, Node, Sentence } from './model.ts';
import { isEmptyNode } from './node.ts';
import type { Party, Utterance } from './resolution.ts';

/** A sentence with nodes of its own, which a stage may fill in without changing its input. */
export function copyOfSentence(sentence: Sentence): Sentence {
  const nodes = sentence.nodes.map((node) => ({ ...node }));
  return { ...sentence, nodes, words: nodes.filter((node) => !isEmptyNode(node)) };
}

/** The node at the same place in another version of its sentences. */
function nodeIn(sentences: readonly Sentence[], node: Node): Node {
  const { words, nodes } = sentences[node.sentence];
  if (!isEmptyNode(node)) return words[node.ord - 1];
  return nodes.find(({ ord, emptyOrd }) => ord === node.ord && emptyOrd === node.emptyOrd) ?? node;
}

/** The document with its annotation on another version of its sentences. A resolver's doubts stay behind. */
export function withSentences(document: Document, sentences: readonly Sentence[]): Document {
  const move = (node: Node): Node => nodeIn(sentences, node);
  const mentions = new Map<Mention, Mention>();
  const entities = new Map<Entity, Entity>();
  for (const entity of document.entities) {
    for (const mention of entity.mentions)
      mentions.set(mention, { ...mention, nodes: mention.nodes.map(move), head: move(mention.head) });
    entities.set(entity, { ...entity, mentions: entity.mentions.map((mention) => mentions.get(mention) as Mention) });
  }
  for (const mention of mentions.values()) {
    mention.antecedents &&= mention.antecedents.map((antecedent) => mentions.get(antecedent) ?? antecedent);
    mention.bridges &&= mention.bridges.map(({ antecedent, relation }) => ({
      antecedent: entities.get(antecedent) ?? antecedent,
      relation,
    }));
  }
  for (const entity of entities.values())
    entity.splitAntecedents &&= entity.splitAntecedents.map((part) => entities.get(part) ?? part);
  const moved: Document = { ...document, sentences, entities: [...entities.values()] };
  const { conllu, resolution } = document;
  if (conllu?.entities === document.entities) moved.conllu = { ...conllu, entities: moved.entities };
  if (resolution) moved.resolution = { resolver: resolution.resolver, candidates: new Map() };
  if (moved.resolution && resolution?.utterances)
    moved.resolution.utterances = movedUtterances(resolution.utterances, move, (mention) => mentions.get(mention));
  return moved;
}

/** Utterances on the same words, with each party's mention replaced by the one that the document has on its head. */
export function withPartiesIn({ entities }: Document, utterances: readonly Utterance[]): Utterance[] {
  const byHead = new Map(entities.flatMap(({ mentions }) => mentions.map((mention) => [mention.head, mention])));
  return movedUtterances(
    utterances,
    (node) => node,
    ({ head }) => byHead.get(head),
  );
}

function movedUtterances(
  utterances: readonly Utterance[],
  move: (node: Node) => Node,
  moveMention: (mention: Mention) => Mention | undefined,
): Utterance[] {
  const parties = new Map<Party, Party>();
  const moveParty = (party: Party | undefined): Party | undefined => {
    if (party && !parties.has(party))
      parties.set(party, { name: party.name, mention: party.mention && moveMention(party.mention) });
    return party && parties.get(party);
  };
  return utterances.map(({ first, last, speaker, addressee, ...rest }) => ({
    ...rest,
    first: move(first),
    last: move(last),
    speaker: moveParty(speaker),
    addressee: moveParty(addressee),
  }));
}

/** The pair with its links on other versions of its documents. */
export function withDocuments(
  pair: DocumentPair,
  { source = pair.source, target = pair.target }: { source?: Document; target?: Document },
): DocumentPair {
  if (source.sentences === pair.source.sentences && target.sentences === pair.target.sentences)
    return { ...pair, source, target };
  const move = (link: Link): Link => ({
    ...link,
    source: nodeIn(source.sentences, link.source),
    target: nodeIn(target.sentences, link.target),
  });
  const beads = pair.beads.map((bead) => ({
    ...bead,
    links: bead.links.map(move),
    alternatives: bead.alternatives.map(move),
  }));
  return { source, target, beads };
}
