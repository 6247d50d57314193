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

/** e2e-coref's, wl-coref's, and Maverick's two, in the order in which they are preferred. */
const GOLD_KEYS = ['clusters', 'span_clusters', 'clusters_token_offsets', 'clusters_char_offsets'] as const;
export type ClusterKey = (typeof GOLD_KEYS)[number] | 'predicted_clusters';

/** Picks the clusters of each document of a file. */
export class ClusterChoice {
  private hasSeenPredictions = false;

  constructor(
    private readonly wanted: ReadOptions['clusters'],
    private readonly faults: Faults,
  ) {}

  of(record: JsonDocument, line: number): StatedClusters {
    const key = this.keyOf(record, line);
    const texts = key === 'predicted_clusters' ? undefined : statedTexts(record);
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
    const { wanted, faults } = this;
    const gold = GOLD_KEYS.find((key) => record[key]?.length);
    const predicted = record.predicted_clusters;
    // An empty list is a prediction too: that nothing corefers.
    if (wanted === 'predicted' && predicted) {
      this.hasSeenPredictions = true;
      return 'predicted_clusters';
    }
    if (gold && this.hasSeenPredictions) {
      const cause = `the document has "${gold}" but no "predicted_clusters", as earlier ones have`;
      throw faults.error(line, cause, 'add its predictions, or an empty list');
    }
    if (!predicted?.length) return gold ?? 'clusters';
    if (!gold) faults.warn(line, 'reading "predicted_clusters", since there are no "clusters"');
    else if (!wanted)
      faults.warn(line, `reading "${gold}"; for "predicted_clusters", name the format jsonlines-predicted`);
    return gold ?? 'predicted_clusters';
  }
}

function statedTexts(record: JsonDocument): JsonDocument['clusters_strings'] {
  return (
    record.clusters_strings ?? record.clusters_token_text ?? record.clusters_text_mentions ?? record.clusters_char_text
  );
}

/** wl-coref predicts a head for each span, but its training files leave some out. */
function alignedHeads({ span_clusters: spans, word_clusters: heads }: JsonDocument): number[][] | undefined {
  const sizes = (clusters: readonly unknown[][] | null | undefined): unknown =>
    clusters?.map(({ length }) => length).join();
  return sizes(heads) === sizes(spans) ? heads : undefined;
}
