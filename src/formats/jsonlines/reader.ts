import { z } from 'zod';
import { entitiesFrom } from '../../document/coreference.ts';
import type { Document, Mention } from '../../document/model.ts';
import { readLines } from '../../support/input.ts';
import { counted, SILENT } from '../../support/reporter.ts';
import { columnText } from '../columns.ts';
import { documentId } from '../conll2012/reader.ts';
import { Faults } from '../faults.ts';
import type { Format } from '../format.ts';
import { setSpeaker } from '../speakers.ts';
import { guessedSentenceStarts, type WordRange, WordSpans } from '../word-spans.ts';

const PLACE = z.int().nonnegative();
const CLUSTERS = z.array(z.array(z.tuple([PLACE, PLACE])));
const RECORD = z.object({
  doc_key: z.union([z.string(), z.number()]).nullish(),
  sentences: z.array(z.array(z.string())).optional(),
  tokens: z.array(z.string()).optional(),
  speakers: z.array(z.array(z.string())).optional().catch(undefined),
  clusters: CLUSTERS.nullish(),
  predicted_clusters: CLUSTERS.nullish(),
  mention_heads: z.array(z.array(PLACE.nullable())).optional(),
  subtoken_map: z.undefined('the words are split into subwords').optional(),
});
type JsonDocument = z.infer<typeof RECORD>;

const HINT =
  'write one JSON object a line, with "sentences" as lists of words and "clusters" as lists of [first, last]';

/** Reads `clusters`, or `predicted_clusters` where there are no others. */
export const readJsonlines: Format['read'] = reader(false);
/** Reads a resolver's answers from a file that also has the gold clusters. */
export const readPredictedJsonlines: Format['read'] = reader(true);

function reader(predicted: boolean): Format['read'] {
  return async function* (file, options, firstIndex) {
    const faults = new Faults(file, options.reporter ?? SILENT);
    let index = firstIndex;
    let line = 0;
    for await (const text of readLines(file)) {
      line++;
      if (text.trim() === '') continue;
      const record = parseRecord(text, line, faults);
      const chosen = predicted ? predictions(record, line, faults) : withClusters(record, line, faults);
      yield { ...documentOf(chosen, index++, line, faults), language: options.language };
    }
  };
}

function parseRecord(text: string, line: number, faults: Faults): JsonDocument {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw faults.error(line, `the line is not JSON (${(error as Error).message})`, HINT);
  }
  const { data, error } = RECORD.safeParse(json);
  if (error)
    throw faults.error(
      line,
      `${z.core.toDotPath(error.issues[0].path) || 'the line'}: ${error.issues[0].message}`,
      HINT,
    );
  if (!data.sentences && !data.tokens)
    throw faults.error(line, 'the document has neither "sentences" nor "tokens"', HINT);
  return data;
}

function predictions(record: JsonDocument, line: number, faults: Faults): JsonDocument {
  if (record.predicted_clusters) return { ...record, clusters: record.predicted_clusters, mention_heads: undefined };
  throw faults.error(line, 'the document has no "predicted_clusters"', 'read the file as jsonlines');
}

function withClusters(record: JsonDocument, line: number, faults: Faults): JsonDocument {
  if (!record.predicted_clusters?.length) return record;
  if (record.clusters?.length) {
    faults.warn(line, 'reading "clusters"; for "predicted_clusters", name the format jsonlines-predicted');
    return record;
  }
  faults.warn(line, 'reading "predicted_clusters", since there are no "clusters"');
  return predictions(record, line, faults);
}

function documentOf(record: JsonDocument, index: number, line: number, faults: Faults): Document {
  const clusters = record.clusters ?? [];
  const spans = new WordSpans(index, faults);
  for (const [position, forms] of (record.sentences ?? splitTokens(record.tokens ?? [], clusters.flat())).entries()) {
    const words = forms.map((form) => ({ form: columnText(form) }));
    setSpeaker(spans.addSentence(words, line), record.speakers?.[position]?.[0]);
  }
  function mentionOf([first, last]: WordRange, headPlace: number | null | undefined): Mention {
    if (first > last || last >= spans.words.length) {
      const cause = `the mention [${first}, ${last}] is not within the document's ${counted(spans.words.length, 'word')}`;
      throw faults.error(line, cause, 'count words from 0 through the whole document, and include the last one');
    }
    const mention = spans.mention([[first, last]], line);
    const head = spans.words[headPlace ?? -1];
    return mention.nodes.includes(head) ? { ...mention, head, headOrigin: 'given' } : mention;
  }
  const chains = clusters.map((ranges, cluster) => ({
    mentions: ranges.map((range, position) => mentionOf(range, record.mention_heads?.[cluster]?.[position])),
  }));
  const id = documentId(`${record.doc_key ?? ''}`);
  return { id, index, file: faults.file, sentences: spans.sentences, entities: entitiesFrom({ index }, chains) };
}

function splitTokens(tokens: readonly string[], mentions: readonly WordRange[]): string[][] {
  return guessedSentenceStarts(tokens, mentions).map((start, position, starts) =>
    tokens.slice(start, starts[position + 1]),
  );
}
