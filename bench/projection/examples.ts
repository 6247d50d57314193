import type { DocumentPair } from '../../src/document/alignment.ts';
import { isZero } from '../../src/document/coreference.ts';
import type { Entity, Node } from '../../src/document/model.ts';
import { prepared } from '../../src/project/projection.ts';
import { contextOf, Evidence } from '../../src/project/refined/evidence.ts';
import { optionsFor } from '../../src/project/refined/options.ts';
import { chainProfile } from '../../src/project/refined/pronoun-options.ts';
import type { Option } from '../../src/project/refined/ranker.ts';
import { groupBy, increment, sum } from '../../src/support/collections.ts';

/** A source mention's options, and the positions of those that the target's gold annotation makes right. */
export interface Example {
  options: Option[];
  right: number[];
}

const spanKey = (nodes: readonly Node[]): string => `${nodes[0].sentence} ${nodes[0].ord} ${nodes.at(-1)?.ord}`;

/** The examples of a pair whose target is annotated. */
export function examplesOf(annotated: DocumentPair): Example[] {
  const pair = prepared(annotated);
  const context = contextOf(pair);
  const gold = annotated.target.entities.flatMap((entity) => entity.mentions.map(({ nodes }) => ({ entity, nodes })));
  const goldEntityAt = new Map(gold.map(({ entity, nodes }) => [spanKey(nodes), entity]));
  const goldIn = groupBy(gold, ({ nodes }) => nodes[0].sentence);

  return pair.source.entities.flatMap((entity) => {
    const evidence = entity.mentions
      .filter((mention) => !isZero(mention))
      .map((mention) => new Evidence(context, mention));
    const partners = partnersOf(evidence, goldIn);
    const chain = chainProfile(context, entity);
    return evidence.map((one) => {
      const options = optionsFor(one, chain);
      const right = [...options.keys()].filter(
        (at) => options[at].words.length > 0 && partners.has(goldEntityAt.get(spanKey(options[at].words))),
      );
      return { options, right: right.length > 0 ? right : [options.length - 1] };
    });
  });
}

/** The gold entities that a source entity's mentions are mostly aligned with. */
function partnersOf(
  evidence: Evidence[],
  goldIn: Map<number, { entity: Entity; nodes: readonly Node[] }[]>,
): Set<Entity | undefined> {
  const overlaps = new Map<Entity, number>();
  for (const one of evidence) {
    for (const sentence of new Set([...one.anchors.keys()].map((word) => word.sentence))) {
      for (const { entity, nodes } of goldIn.get(sentence) ?? []) {
        increment(
          overlaps,
          entity,
          ((2 * sum(nodes, (node) => one.inside(node))) / (nodes.length + one.words.length)) ** 2,
        );
      }
    }
  }
  const most = Math.max(0.1, ...overlaps.values());
  return new Set([...overlaps].filter(([, overlap]) => overlap >= Math.min(most / 2, 1.5)).map(([entity]) => entity));
}
