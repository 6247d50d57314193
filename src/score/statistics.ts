import { antecedentsOf } from '../document/coreference.ts';
import type { Document } from '../document/model.ts';
import { mentionType } from '../languages/classify-mention.ts';
import { withInferredHeads } from '../languages/heads.ts';
import { MENTION_TYPES, type MentionType } from '../languages/mention-type.ts';
import { recordOf } from '../support/records.ts';
import { linkedEntities } from './coreferential.ts';

/** One column of Table 1 in Novák (2018). */
export interface CorpusCounts {
  documents: number;
  sentences: number;
  words: number;
  emptyNodes: number;
  /** Nodes of the tectogrammatical layer; 0 where there is none. */
  deepNodes: number;
  entities: number;
  /** Singletons included, as in `types`. */
  mentions: number;
  /** Mentions that take part in no link. */
  singletons: number;
  /** Mentions with an antecedent. */
  anaphors: number;
  types: Record<MentionType, number>;
}

export function zeroCorpusCounts(): CorpusCounts {
  const text = { documents: 0, sentences: 0, words: 0, emptyNodes: 0, deepNodes: 0 };
  return { ...text, entities: 0, mentions: 0, singletons: 0, anaphors: 0, types: recordOf(MENTION_TYPES, () => 0) };
}

export function addToCorpusCounts(counts: CorpusCounts, given: Document): void {
  const document = withInferredHeads(given);
  counts.documents++;
  counts.sentences += document.sentences.length;
  for (const { words, nodes } of document.sentences) {
    counts.words += words.length;
    counts.emptyNodes += nodes.length - words.length;
    counts.deepNodes += nodes.filter(({ deep }) => deep).length;
  }
  counts.entities += document.entities.length;
  counts.singletons += document.entities.length - linkedEntities(document).length;
  for (const entity of document.entities) {
    for (const [position, mention] of entity.mentions.entries()) {
      counts.mentions++;
      counts.types[mentionType(document, mention)]++;
      if (antecedentsOf(entity, position).length > 0) counts.anaphors++;
    }
  }
}
