import { mentionsOf } from '../../document/coreference.ts';
import type { Document, Mention, Node, Sentence } from '../../document/model.ts';
import { attribute, compareNodes, createNode, isEmptyNode, nodeId } from '../../document/node.ts';

/** The sentence with an empty subject before one of its words. `mentions` around that place take it in, in place. */
export function withSubject(sentence: Sentence, verb: Node, mentions: readonly Mention[]): [Sentence, Node] {
  // A multiword token stays whole.
  const token = sentence.multiwordTokens.find(({ first, last }) => first <= verb.ord && verb.ord <= last);
  const ord = (token?.first ?? verb.ord) - 1;
  const emptyOrd = sentence.nodes.filter((node) => node.ord === ord && isEmptyNode(node)).length + 1;
  const shown = ['Gender', 'Number', 'Person'].flatMap((key) => {
    const value = verb.upos === 'VERB' || verb.upos === 'AUX' ? attribute(verb.feats, key) : undefined;
    return value ? `${key}=${value}` : [];
  });
  const governor = /^(?:aux|cop)/.test(verb.deprel) ? verb.parent : verb.ord;
  const [feats, deps] = [[...shown, 'PronType=Prs'].join('|'), `${governor}:nsubj`];
  // The node of a rejected zero serves again, or the verb would have two subjects.
  const idle = sentence.nodes.find(
    (node) =>
      isEmptyNode(node) && node.ord === ord && node.deps === deps && mentions.every(({ head }) => head !== node),
  );
  if (idle) return [sentence, idle];
  const zero = createNode({ sentence: verb.sentence, ord, emptyOrd, upos: 'PRON', feats, deps });
  const nodes = [...sentence.nodes, zero].sort(compareNodes);
  const neighbours = [-1, 1].map((side) => nodes[nodes.indexOf(zero) + side]);
  for (const mention of mentions.filter((one) => neighbours.every((node) => one.nodes.includes(node))))
    Object.assign(mention, { nodes: [...mention.nodes, zero].sort(compareNodes) });
  return [{ ...sentence, nodes }, zero];
}

/** The target without the empty nodes that the run made for mentions that are `gone`. */
export function withoutIdleZeros(target: Document, given: Document, gone: Iterable<Mention>): Document {
  const used = new Set(mentionsOf(target).flatMap(({ nodes, head }) => [nodes[0], head, nodes[nodes.length - 1]]));
  const idle = new Set([...gone].map(({ head }) => head).filter((node) => isEmptyNode(node) && !used.has(node)));
  if (idle.size === 0) return target;
  const sentences = target.sentences.map((sentence, index) => {
    for (const [at, node] of [...sentence.nodes.entries()].reverse()) {
      if (!idle.has(node)) continue;
      const next = sentence.nodes[at + 1];
      // Empty nodes are numbered without gaps, so one that another follows must stay.
      const isFollowed = next && isEmptyNode(next) && !idle.has(next);
      if (isFollowed || given.sentences[index].nodes.some((one) => nodeId(one) === nodeId(node))) idle.delete(node);
    }
    return { ...sentence, nodes: sentence.nodes.filter((node) => !idle.has(node)) };
  });
  for (const mention of mentionsOf(target))
    Object.assign(mention, { nodes: mention.nodes.filter((node) => !idle.has(node)) });
  return { ...target, sentences };
}
