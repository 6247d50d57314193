import type { Faults } from '../../syntax/faults.ts';
import type { ReadOptions } from '../format.ts';
import type { JsonDocument, Span } from './schema.ts';

export interface StatedMention {
  span: Span;
  cluster: number;
  /** What the file says that the span spells, and which word is its head. */
  text?: string;
  head?: number | null;
}

/** The mentions under one of a document's keys. */
export interface StatedClusters {
  key: ClusterKey;
  mentions: StatedMention[];
}

/** Where resolvers put their answer: e2e-coref, wl-coref and Maverick. They leave their input's `clusters` beside it. */
const ANSWER_KEYS = ['predicted_clusters', 'span_clusters', 'clusters_token_offsets', 'clusters_char_offsets'] as const;
export type ClusterKey = 'clusters' | (typeof ANSWER_KEYS)[number];

/** An empty list is an answer too: that nothing corefers. */
export function answerKey(record: JsonDocument): ClusterKey | undefined {
  return ANSWER_KEYS.find((key) => record[key]);
}

/** Picks the clusters of each document of a file. */
export class ClusterChoice {
  private earlierAnswer: ClusterKey | undefined;

  constructor(
    private readonly wanted: ReadOptions['clusters'],
    private readonly faults: Faults,
  ) {}

  of(record: JsonDocument, line: number): StatedClusters {
    const key = this.keyOf(record, line);
    const texts = statedTexts(record, key);
    const heads =
      key === 'clusters' ? record.mention_heads : key === 'span_clusters' ? alignedHeads(record) : undefined;
    const mentions = (record[key] ?? []).flatMap((spans, cluster) =>
      spans
        .filter((span) => span !== null)
        .map((span, position) => {
          const text = texts?.[cluster]?.[position];
          return {
            span,
            cluster,
            text: Array.isArray(text) ? text.join(' ') : text,
            head: heads?.[cluster]?.[position],
          };
        }),
    );
    return { key, mentions };
  }

  private keyOf(record: JsonDocument, line: number): ClusterKey {
    const { wanted, faults, earlierAnswer } = this;
    const answer = answerKey(record);
    if (wanted === 'predicted') {
      this.earlierAnswer ??= answer;
      if (answer || !earlierAnswer || !record.clusters?.length) return answer ?? 'clusters';
      const cause = `the document has "clusters" but no "${earlierAnswer}", as earlier ones have`;
      throw faults.error(line, cause, 'add its predictions, or an empty list');
    }
    if (!answer || !record.clusters) return answer ?? 'clusters';
    if (wanted === 'gold' || !record[answer]?.length) return 'clusters';
    if (record.clusters.length === 0) {
      faults.warn(line, `reading "${answer}", since there are no "clusters"`);
      return answer;
    }
    faults.warn(line, `reading "clusters"; for "${answer}", name the format jsonlines-predicted`);
    return 'clusters';
  }
}

/** The texts that a resolver wrote beside its answer say nothing of the gold, and the reverse. */
function statedTexts(record: JsonDocument, key: ClusterKey): JsonDocument['clusters_strings'] {
  const ofAnswer = record.clusters_token_text ?? record.clusters_text_mentions ?? record.clusters_char_text;
  if (key === 'clusters') return record.clusters_strings ?? (answerKey(record) ? undefined : ofAnswer);
  return key === 'predicted_clusters'
    ? undefined
    : (ofAnswer ?? (record.clusters ? undefined : record.clusters_strings));
}

/** wl-coref predicts a head for each span, but its training files leave some out. */
function alignedHeads({ span_clusters: spans, word_clusters: heads }: JsonDocument): number[][] | undefined {
  const sizes = (clusters: readonly unknown[][] | null | undefined): unknown =>
    clusters?.map(({ length }) => length).join();
  return sizes(heads) === sizes(spans) ? heads : undefined;
}
