import { isZero } from '../../../document/coreference.ts';
import type { Document, Entity, Mention, Node } from '../../../document/model.ts';
import { isEmptyNode } from '../../../document/node.ts';
import { sum } from '../../../support/collections.ts';
import type { Dropped } from '../files/dropped.ts';
import type { WordRange } from './word-spans.ts';

/** A mention by the places of its words in the document. */
export interface OvertMention {
  source: Mention;
  /** More than one if it has gaps, and none for a zero. */
  ranges: WordRange[];
  /** Absent where it is only a placeholder. */
  head?: number;
}

export interface OvertEntity {
  source: Entity;
  type: string;
  mentions: OvertMention[];
}

/** What a format has beside continuous spans of words. `links` are split antecedents and bridging. */
type Abilities = Partial<Record<'gaps' | 'zeros' | 'links', boolean>>;

/** What a format that places mentions on words can hold of a document's entities. */
export function overtEntities(document: Document, { gaps, zeros, links }: Abilities, dropped: Dropped): OvertEntity[] {
  let wordsBefore = 0;
  const offsets = document.sentences.map(({ words }) => {
    wordsBefore += words.length;
    return wordsBefore - words.length;
  });
  const placeOf = (word: Node): number => offsets[word.sentence] + word.ord - 1;
  return document.entities.flatMap((entity) => {
    if (!links) countFurtherLinks(entity, dropped);
    const mentions: OvertMention[] = [];
    for (const mention of entity.mentions) {
      const ranges = rangesOf(mention.nodes.filter((node) => !isEmptyNode(node)).map(placeOf));
      const hasHead = mention.headOrigin !== 'placeholder';
      if (ranges.length === 0 || (hasHead && isZero(mention))) {
        if (zeros) mentions.push({ source: mention, ranges: [] });
        else dropped.add('zero');
      } else if (ranges.length > 1 && !gaps) dropped.add('discontinuous mention');
      else mentions.push({ source: mention, ranges, head: hasHead ? placeOf(mention.head) : undefined });
    }
    return mentions.length > 0 ? { source: entity, type: entity.type, mentions } : [];
  });
}

function countFurtherLinks({ mentions, splitAntecedents }: Entity, dropped: Dropped): void {
  if (splitAntecedents?.length) dropped.add('split antecedent');
  const bridges = sum(mentions, (mention) => mention.bridges?.length ?? 0);
  dropped.add('bridging link', undefined, bridges);
}

function rangesOf(places: readonly number[]): WordRange[] {
  const ranges: [number, number][] = [];
  for (const place of places) {
    const last = ranges.at(-1);
    if (last?.[1] === place - 1) last[1] = place;
    else ranges.push([place, place]);
  }
  return ranges;
}
