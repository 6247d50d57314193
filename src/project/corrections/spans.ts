import { confidenceField } from '../../document/confidence.ts';
import type { Document, Mention, Node, Sentence } from '../../document/model.ts';
import { isEmptyNode, nodeId } from '../../document/node.ts';
import { headOf } from '../../languages/heads.ts';
import { languageOf } from '../../languages/registry.ts';
import { essentialIds, type Span } from './format.ts';

export function liesOn({ nodes }: Mention, span: Span): boolean {
  return essentialIds({ nodes: nodes.map(nodeId).join(' ') }).join() === essentialIds(span).join();
}

/** The ids of a span that the sentence lacks. */
export function absentIds({ nodes }: Sentence, span: Span): string[] {
  const present = new Set(nodes.map(nodeId));
  return essentialIds(span).filter((id) => !present.has(id));
}

/** The nodes that a span names, and the empty nodes between neighbours among them. */
function nodesOf({ nodes }: Sentence, span: Span): Node[] {
  const ids = new Set(span.nodes.split(' '));
  const isInner = (node: Node): boolean => isEmptyNode(node) && ids.has(`${node.ord}`) && ids.has(`${node.ord + 1}`);
  return nodes.filter((node) => ids.has(nodeId(node)) || isInner(node));
}

/** A mention on a span. It takes over what it can from the mention that it replaces. */
export function mentionOn(target: Document, span: Span, replaced?: Mention): Mention {
  const sentence = target.sentences[span.sentence - 1];
  const nodes = nodesOf(sentence, span);
  // A pronoun that grows into a phrase must not stay its head.
  const keepsHead = replaced && nodes.includes(replaced.head) && nodes.every((node) => replaced.nodes.includes(node));
  const hasOwnNote = replaced?.fields?.other && !replaced.fields.other.startsWith('confidence:');
  return {
    nodes,
    head: keepsHead ? replaced.head : headOf(sentence, nodes, languageOf(target.language)),
    headOrigin: keepsHead ? replaced.headOrigin : 'inferred',
    fields: { ...replaced?.fields, ...(hasOwnNote ? {} : confidenceField(1)) },
    antecedents: replaced?.antecedents,
    bridges: replaced?.bridges,
  };
}
