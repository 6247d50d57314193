import { mentionsOf } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import { linkedEntities } from '../../score/coreferential.ts';
import { type Matching, type MatchMode, matchMentions } from '../../score/matching.ts';

/** Gold (the key) and projected (the response) mentions, paired. */
export interface Comparison {
  matching: Matching;
  /** The gold has mentions without heads, so both sides got theirs from one rule. */
  inferredHeads: boolean;
  /** The caller's own object for a mention of `matching`, which may be a copy with another head. */
  original(mention: Mention): Mention;
}

/** Singletons are left out: the paper's mentions are the ends of links. */
export function compareWithGold(gold: Document, projected: Document, match: MatchMode): Comparison {
  const inferredHeads = mentionsOf(gold).some(
    ({ nodes, headOrigin }) => nodes.length > 1 && headOrigin === 'placeholder',
  );
  const originals = new Map<Mention, Mention>();
  const prepared = (original: Document, withHeads: Document): Document => {
    const copies = mentionsOf(withHeads);
    for (const [position, mention] of mentionsOf(original).entries()) originals.set(copies[position], mention);
    return { ...withHeads, entities: linkedEntities(withHeads) };
  };
  const key = prepared(gold, withInferredHeads(gold));
  const response = prepared(projected, inferredHeads ? withInferredHeads(withoutHeads(projected)) : projected);
  // Zeros on the gold's own empty nodes are told apart by those nodes; new ones only by their governors.
  const addsNodes = projected.sentences.some(({ nodes }, index) => nodes.length > gold.sentences[index].nodes.length);
  const matching = matchMentions(key, response, {
    match,
    singletons: true,
    zeroMatch: addsNodes ? 'dependent' : 'linear',
  });
  return { matching, inferredHeads, original: (mention) => originals.get(mention) ?? mention };
}

function withoutHeads(document: Document): Document {
  const copies = new Map(
    mentionsOf(document).map((mention): [Mention, Mention] => [mention, { ...mention, headOrigin: 'placeholder' }]),
  );
  const copyOf = (mention: Mention): Mention => copies.get(mention) ?? mention;
  for (const copy of copies.values()) copy.antecedents &&= copy.antecedents.map(copyOf);
  return {
    ...document,
    entities: document.entities.map((entity) => ({ ...entity, mentions: entity.mentions.map(copyOf) })),
  };
}
