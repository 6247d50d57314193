import { confidenceOf } from '../../document/confidence.ts';
import type { Document, Entity, Mention } from '../../document/model.ts';
import { isEmptyNode } from '../../document/node.ts';
import { withInferredHeads } from '../../languages/heads.ts';
import { groupBy, sum } from '../../support/collections.ts';
import type { Span } from './mention-finder.ts';
import type { Reading } from './reading.ts';
import { Tree } from './tree.ts';

export interface GoldMention extends Span {
  entity: Entity;
  /** In proportion to its confidence, or 1. */
  weight: number;
}

/** A document's mentions by the place of their anchors among its words. Zeros have no word, and are left out. */
export function goldMentions(
  document: Document,
  readings: readonly Reading[],
  isParsed: boolean,
): Map<number, GoldMention> {
  const { entities } = isParsed ? document : withInferredHeads(document);
  // Where two mentions have one anchor, that of the larger entity keeps it.
  const overt = entities
    .toSorted((a, b) => a.mentions.length - b.mentions.length)
    .flatMap((entity) =>
      entity.mentions.filter(({ head }) => !isEmptyNode(head)).map((mention) => ({ entity, mention })),
    );
  const bySentence = groupBy(overt, ({ mention }) => mention.head.sentence);
  const weightOf = weigher(overt.map(({ mention }) => mention));
  const gold = new Map<number, GoldMention>();
  for (const { sentence, index, offset, tree: predicted } of readings) {
    const hasTree = sentence.syntax === 'given';
    const tree = hasTree ? new Tree(sentence.words) : predicted;
    for (const { entity, mention } of bySentence.get(index) ?? []) {
      const { first, last } = spanOf(mention);
      const head = hasTree || isParsed ? tree.headOf(first, last) : mention.head.ord - 1;
      gold.set(offset + tree.anchorOf(head, last), { first, last, entity, weight: weightOf(mention) });
    }
  }
  return gold;
}

/** A projection misses about a third of the mentions, which then count as non-mentions. The rest make up for them. */
const MEAN_PROJECTED_WEIGHT = 1.5;

function weigher(mentions: readonly Mention[]): (mention: Mention) => number {
  const stated = mentions.flatMap((mention) => confidenceOf(mention) ?? []);
  const scale = (MEAN_PROJECTED_WEIGHT * stated.length) / (sum(stated, Number) || 1);
  return (mention) => {
    const confidence = confidenceOf(mention);
    return confidence === undefined ? 1 : scale * confidence;
  };
}

function spanOf({ nodes }: Mention): Span {
  const words = nodes.filter((node) => !isEmptyNode(node));
  return { first: words[0].ord - 1, last: words[words.length - 1].ord - 1 };
}

export interface AnnotatedText {
  blocks: readonly (readonly Reading[])[];
  conventions: number;
  gold: ReadonlyMap<number, GoldMention>;
}
