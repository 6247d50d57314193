import type { Document, Entity, Mention, Node, Sentence } from '../../../document/model.ts';
import { nodesBetween } from '../../../document/sentence.ts';
import { append } from '../../../support/collections.ts';
import { valuesFromHead } from './fields.ts';

interface Bracket {
  opening: string;
  label: string;
  nodes: readonly Node[];
}

/** The `Bridge`, `Entity` and `SplitAnte` attributes of each node that has any. */
export function coreferenceAttributes(document: Document, fields: readonly string[]): Map<Node, string[]> {
  const written = new Set(document.entities);
  const brackets = new Map<Node, Bracket[]>();
  const bridges = new Map<Node, string[]>();
  const splits = new Map<Node, string[]>();
  for (const entity of document.entities) {
    for (const mention of entity.mentions) {
      for (const bracket of bracketsOf(mention, entity, document.sentences[mention.head.sentence], fields)) {
        append(brackets, bracket.nodes[0], bracket);
        if (bracket.nodes.length > 1) append(brackets, bracket.nodes[bracket.nodes.length - 1], bracket);
      }
      for (const { antecedent, relation } of mention.bridges ?? []) {
        const link = `${antecedent.id}<${entity.id}${relation && `:${relation}`}`;
        if (written.has(antecedent)) append(bridges, mention.nodes[0], link);
      }
    }
    const parts = entity.splitAntecedents?.filter((part) => written.has(part) && part !== entity) ?? [];
    // CorefUD wants two antecedents or more.
    for (const part of parts.length > 1 ? parts : [])
      append(splits, entity.mentions[0].nodes[0], `${part.id}<${entity.id}`);
  }
  const attributes = new Map<Node, string[]>();
  for (const [node, links] of bridges) append(attributes, node, `Bridge=${[...new Set(links)].join(',')}`);
  for (const [node, here] of brackets) append(attributes, node, `Entity=${entityValue(node, here)}`);
  for (const [node, links] of splits) append(attributes, node, `SplitAnte=${links.join(',')}`);
  return attributes;
}

function bracketsOf(mention: Mention, entity: Entity, sentence: Sentence, fields: readonly string[]): Bracket[] {
  const parts = continuousParts(mention, sentence);
  const values = ['', entity.type, ...valuesFromHead(mention, fields, parts.length > 1)].join('-').replace(/-+$/, '');
  return parts.map((nodes, position) => {
    const label = parts.length > 1 ? `${entity.id}[${position + 1}/${parts.length}]` : entity.id;
    return { opening: `(${label}${values}`, label, nodes };
  });
}

function continuousParts({ nodes }: Mention, sentence: Sentence): (readonly Node[])[] {
  const hull = nodesBetween(sentence, nodes[0], nodes[nodes.length - 1]);
  if (hull.length === nodes.length) return [nodes];
  const members = new Set(nodes);
  const parts: Node[][] = [];
  for (const [position, node] of hull.entries()) {
    if (!members.has(node)) continue;
    if (members.has(hull[position - 1])) parts[parts.length - 1].push(node);
    else parts.push([node]);
  }
  return parts;
}

/** Closes, shortest first; opens, longest first; then single nodes, which go first where nothing opens. */
function entityValue(node: Node, brackets: readonly Bracket[]): string {
  let closes = '';
  let opens = '';
  let singles = '';
  for (const { opening, label, nodes } of brackets.toSorted((a, b) => b.nodes.length - a.nodes.length)) {
    if (nodes.length === 1) singles += `${opening})`;
    else if (nodes[0] === node) opens += opening;
    else closes = `${label})${closes}`;
  }
  return opens ? closes + opens + singles : singles + closes;
}
