import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document, Mention, Sentence } from '../../../document/model.ts';
import { attribute, isEmptyNode } from '../../../document/node.ts';
import { append } from '../../../support/collections.ts';
import type { Faults } from '../../syntax/faults.ts';
import { guessedDependency } from '../annotation/empty-nodes.ts';
import { type MentionEdge, rangesBetweenEdges } from '../annotation/mention-edges.ts';
import { spanMention } from '../annotation/word-spans.ts';
import type { ReadOptions } from '../format.ts';

export const STANZA_CHAINS = 'coref_chains';

const ATTACHMENT = /^(unit|start|middle|end)-(?:repr-)?id(\d+)$/;
const HINT =
  'Stanza writes "start-id0" and "end-id0" on the first and last word of a mention, or "unit-id0" on its only one';

/** Stanza writes no `# newdoc`, but counts the characters of each document from 0, and most often its sentences too. */
export function startsStanzaDocument(tokenLine: string, sentenceId: string | undefined, before?: Sentence): boolean {
  const start = /[\t|]start_char=(\d+)/.exec(tokenLine)?.[1];
  const tokens = [...(before?.words ?? []), ...(before?.multiwordTokens ?? [])];
  const endsLater = tokens.some(({ misc }) => Number(attribute(misc, 'end_char')) > Number(start));
  return sentenceId === '0' || start === '0' || endsLater;
}

/** The document with the chains that Stanza wrote into MISC. Beside `Entity` they are a prediction of it. */
export function withStanzaChains(document: Document, { clusters }: ReadOptions, faults: Faults): Document {
  const annotated = document.sentences.filter(({ nodes }) => nodes.some(({ misc }) => attribute(misc, STANZA_CHAINS)));
  if (annotated.length === 0) return document;
  if (document.entities.length > 0 && clusters !== 'predicted') {
    if (!clusters) faults.warn(annotated[0].line, `reading Entity, and not Stanza's ${STANZA_CHAINS}`);
    return document;
  }
  const chains = new Map<string, Mention[]>();
  for (const sentence of annotated) {
    for (const { entity, range } of rangesBetweenEdges(takeEdges(sentence, faults), HINT, faults)) {
      const nodes = sentence.nodes.slice(range[0], range[1] + 1);
      append(chains, entity, spanMention(sentence, nodes));
    }
    completeEmptyNodes(sentence);
  }
  const groups = [...chains.values()].map((mentions) => ({ mentions }));
  return { ...document, entities: entitiesFrom(document, groups), conllu: undefined };
}

function takeEdges({ nodes, multiwordTokens, comments, line: firstLine }: Sentence, faults: Faults): MentionEdge[] {
  return nodes.flatMap((node, position) => {
    const attachments = attribute(node.misc, STANZA_CHAINS)?.split(',');
    if (!attachments) return [];
    const line =
      firstLine + comments.length + position + multiwordTokens.filter(({ first }) => first <= node.ord).length;
    node.misc = node.misc.replace(/(^|\|)coref_chains=[^|]*/, '').replace(/^\|/, '') || '_';
    return attachments.map((attachment) => {
      const [, place, entity] = ATTACHMENT.exec(attachment) ?? [];
      if (!place) throw faults.error(line, `${STANZA_CHAINS} has the malformed value "${attachment}"`, HINT);
      const [opens, closes] = [place === 'unit' || place === 'start', place === 'unit' || place === 'end'];
      return { entity: `id${entity}`, position, opens, closes, line };
    });
  });
}

/** Stanza numbers its empty nodes through the sentence, and gives them no DEPS. Each stands before its governor. */
function completeEmptyNodes({ nodes, words }: Sentence): void {
  for (const [position, node] of nodes.entries()) {
    if (!isEmptyNode(node)) continue;
    const deps = node.deps === '_' ? guessedDependency(node.ord + 1, words.length) : node.deps;
    Object.assign(node, { emptyOrd: (nodes[position - 1]?.emptyOrd ?? 0) + 1, deps });
  }
}
