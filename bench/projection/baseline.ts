import type { DocumentPair } from '../../src/document/alignment.ts';
import { entitiesFrom } from '../../src/document/coreference.ts';
import type { Document, Mention } from '../../src/document/model.ts';
import { compareNodes } from '../../src/document/node.ts';
import { nodesBetween } from '../../src/document/sentence.ts';
import { LinkIndex } from '../../src/project/links.ts';

/** Puts each mention on the smallest span that covers its aligned words, unless another is there. */
export function projectOntoHulls(pair: DocumentPair): Document {
  const links = new LinkIndex(pair);
  const taken = new Set<string>();
  const hullOf = (mention: Mention): Mention[] => {
    const aligned = mention.nodes.flatMap((node) => links.counterparts(node)).sort(compareNodes);
    const [first] = aligned;
    const last = aligned.findLast(({ sentence }) => sentence === first.sentence);
    const span = `${first?.sentence} ${first?.ord} ${last?.ord}`;
    if (!last || taken.has(span)) return [];
    taken.add(span);
    return [
      {
        nodes: nodesBetween(pair.target.sentences[first.sentence], first, last),
        head: first,
        headOrigin: 'placeholder',
      },
    ];
  };
  const chains = pair.source.entities.map(({ mentions }) => ({ mentions: mentions.flatMap(hullOf) }));
  return { ...pair.target, entities: entitiesFrom(pair.target, chains) };
}
