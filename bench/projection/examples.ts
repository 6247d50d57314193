import type { DocumentPair } from '../../src/document/alignment.ts';
import { isZero } from '../../src/document/coreference.ts';
import type { Entity, Node } from '../../src/document/model.ts';
import type { Resolution } from '../../src/document/resolution.ts';
import type { Option } from '../../src/learn/linear/model.ts';
import { GroupRecorder } from '../../src/learn/linear/numbered.ts';
import { prepared } from '../../src/project/preparation.ts';
import { Evidence, indexPair } from '../../src/project/refined/evidence.ts';
import { FEATURES } from '../../src/project/refined/features.ts';
import { describeChoice } from '../../src/project/refined/options.ts';
import { chainProfile } from '../../src/project/refined/pronoun-options.ts';
import { groupBy, increment, sum } from '../../src/support/collections.ts';

/** A source mention's options, and the positions of those that the target's gold annotation makes right. */
export interface Example {
  options: Option[];
  right: number[];
}

/** The gold of these languages marks a dropped pronoun on its host. That of the others leaves it out. */
export const MARKS_HOSTS = ['fa', 'pt'];

export const spanKey = (first: Node, last: Node): string => `${first.sentence} ${first.ord} ${last.ord}`;
export const keyOf = (nodes: readonly Node[]): string => spanKey(nodes[0], nodes[nodes.length - 1]);

/** The examples of a pair whose target is annotated. */
export function* examplesOf(annotated: DocumentPair, targetResolution?: Resolution): Generator<Example> {
  const pair = indexPair(prepared(annotated), targetResolution);
  const gold = annotated.target.entities.flatMap((entity) => entity.mentions.map(({ nodes }) => ({ entity, nodes })));
  const goldEntityAt = new Map(gold.map(({ entity, nodes }) => [keyOf(nodes), entity]));
  const goldIn = groupBy(gold, ({ nodes }) => nodes[0].sentence);
  const marksHosts = MARKS_HOSTS.includes(annotated.target.language ?? '');

  for (const entity of pair.source.document.entities) {
    const mentions = entity.mentions.filter((mention) => !isZero(mention) && pair.links.isTranslated(mention.head));
    const evidence = mentions.map((mention) => new Evidence(pair, mention, entity));
    const partners = partnersOf(evidence, goldIn);
    const chain = chainProfile(pair, entity);
    for (const one of evidence) {
      const recorder = new GroupRecorder(FEATURES);
      const { options, none } = describeChoice(one, chain, recorder);
      const positions = [...options.keys()];
      const marked = positions.filter((at) =>
        partners.has(goldEntityAt.get(spanKey(options[at].first, options[at].last))),
      );
      const overt = marked.filter((at) => !options[at].isHost);
      const hosts = marksHosts ? [] : positions.filter((at) => options[at].isHost);
      // Where the gold has no dropped pronouns, a host is as right as no place.
      const right = [marksHosts ? marked : overt, [options.length, ...hosts]].find(({ length }) => length > 0) ?? [];
      const groups = [...options.map((option) => option.groups), [none]];
      yield { options: groups.map((numbers) => numbers.map((number) => recorder.groups[number])), right };
    }
  }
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
