import { z } from 'zod';
import type { Faults } from '../../syntax/faults.ts';
import type { RecordText } from './records.ts';

export const HINT =
  'write one JSON object a line, with "sentences" as lists of words and "clusters" as lists of [first, last]';

/** A span as its file states it. fastcoref writes null for one that it could not place. */
export type Span = readonly [number, number];

/** One word of Stanza's JSON. A pair of numbers is the id of a multiword token or an empty node. */
export interface StanzaWord {
  id: number | number[];
  text: string;
  coref_chains?: { index: number; is_start?: boolean; is_end?: boolean }[];
}

type Clusters = (Span | null)[][] | null;
type MentionTexts = (string | string[])[][] | null;

/** Every key that is read, in any resolver's dialect. */
export interface JsonDocument {
  doc_key?: string | number | null;
  document_id?: string | number | null;
  doc_id?: string | number | null;
  part_id?: number;
  sentences?: string[][];
  tokens?: string[] | string[][];
  cased_words?: string[];
  text?: string | string[];
  stanza?: StanzaWord[][];
  sent_id?: number[];
  sentence_map?: number[];
  subtoken_map?: number[];
  speakers?: string[][] | string[];
  speaker?: string[];
  clusters?: Clusters;
  predicted_clusters?: Clusters;
  span_clusters?: Clusters;
  clusters_token_offsets?: Clusters;
  clusters_char_offsets?: Clusters;
  clusters_strings?: MentionTexts;
  clusters_token_text?: MentionTexts;
  clusters_text_mentions?: MentionTexts;
  clusters_char_text?: MentionTexts;
  mention_heads?: (number | null)[][];
  word_clusters?: number[][];
}

const PLACE = z.int().nonnegative();
const STRINGS = z.array(z.string());
const NAME = z.union([z.string(), z.number()]).nullish();
const CLUSTERS = z.array(z.array(z.tuple([PLACE, PLACE]).nullable())).nullish();
/** What only accompanies the annotation is passed over where it has another shape. */
const ifFitting = <Type extends z.ZodType>(type: Type): z.ZodCatch<z.ZodOptional<Type>> =>
  type.optional().catch(undefined);
const MENTION_TEXTS = ifFitting(z.array(z.array(z.union([z.string(), STRINGS]))).nullable());
const ATTACHMENT = z.object({ index: PLACE, is_start: z.boolean().optional(), is_end: z.boolean().optional() });
const STANZA_WORD = z.object({
  id: z.union([PLACE, z.array(PLACE)]),
  text: z.string(),
  coref_chains: z.array(ATTACHMENT).optional(),
});

const SHAPE = {
  doc_key: NAME,
  document_id: ifFitting(NAME),
  doc_id: ifFitting(NAME),
  part_id: ifFitting(PLACE),
  sentences: z.array(STRINGS).optional(),
  tokens: z.union([STRINGS, z.array(STRINGS)]).optional(),
  cased_words: STRINGS.optional(),
  text: ifFitting(z.union([z.string(), STRINGS])),
  stanza: z.array(z.array(STANZA_WORD)).optional(),
  sent_id: ifFitting(z.array(z.number())),
  sentence_map: z.array(PLACE).optional(),
  subtoken_map: z.array(PLACE).optional(),
  speakers: ifFitting(z.union([z.array(STRINGS), STRINGS])),
  speaker: ifFitting(STRINGS),
  clusters: CLUSTERS,
  predicted_clusters: CLUSTERS,
  span_clusters: CLUSTERS,
  clusters_token_offsets: CLUSTERS,
  clusters_char_offsets: CLUSTERS,
  clusters_strings: MENTION_TEXTS,
  clusters_token_text: MENTION_TEXTS,
  clusters_text_mentions: MENTION_TEXTS,
  clusters_char_text: MENTION_TEXTS,
  mention_heads: z.array(z.array(PLACE.nullable())).optional(),
  word_clusters: ifFitting(z.array(z.array(PLACE))),
};
const DOCUMENT: z.ZodType<JsonDocument> = z.object(SHAPE);

/** A document, and the keys under which it has anything at all. */
export function parseRecord(
  { text, line }: RecordText,
  faults: Faults,
): { record: JsonDocument; filledKeys: string[] } {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw faults.error(
      line,
      `the ${/\n./.test(text) ? 'document' : 'line'} is not JSON (${(error as Error).message})`,
      HINT,
    );
  }
  const { data, error } = DOCUMENT.safeParse(withKnownKeys(json));
  if (error) {
    const [{ path, message }] = error.issues;
    throw faults.error(line, `${z.core.toDotPath(path) || 'the line'}: ${message}`, HINT);
  }
  const isFilled = (value: unknown): boolean => value instanceof Object && Object.keys(value).length > 0;
  const filledKeys = Object.entries(json as object).flatMap(([key, value]) => (isFilled(value) ? key : []));
  return { record: data, filledKeys };
}

/** The forks of e2e-coref each have their own name for `predicted_clusters`. */
const PREDICTED = /^(?:pred(?:ict(?:ed|ion)?)?_?clusters|clusters_pred(?:icted)?)$/;

/** Stanza prints a document as its sentences alone, and serializes it with them under `sentences`. Its words are objects. */
function withKnownKeys(json: unknown): unknown {
  if (Array.isArray(json)) return { stanza: json };
  const { sentences } = (json ?? {}) as { sentences?: unknown[][] };
  if (sentences?.[0]?.[0] instanceof Object) return { stanza: sentences };
  const predicted = Object.entries(json ?? {}).find(([key]) => PREDICTED.test(key));
  return predicted ? { predicted_clusters: predicted[1], ...(json as object) } : json;
}

/** The id of a document that may be broken. */
export function statedId({ text }: RecordText): string {
  return /"(?:doc_key|document_id|doc_id)"\s*:\s*"?([^",}]*)/.exec(text)?.[1] ?? '';
}
