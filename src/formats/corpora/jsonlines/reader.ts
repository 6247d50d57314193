import { entitiesFrom } from '../../../document/coreference.ts';
import type { Document } from '../../../document/model.ts';
import { detectLanguage } from '../../../languages/detect.ts';
import { groupBy } from '../../../support/collections.ts';
import { SILENT } from '../../../support/reporter.ts';
import { Faults } from '../../syntax/faults.ts';
import { keyedPart, numberedPart } from '../conll2012/parts.ts';
import { passOver } from '../files/broken.ts';
import { UnreadCoreference } from '../files/unread.ts';
import type { ReadOptions } from '../format.ts';
import { placeInText } from './characters.ts';
import { answerKey, ClusterChoice, type StatedClusters } from './clusters.ts';
import { readRecords } from './records.ts';
import { HINT, type JsonDocument, parseRecord, statedId } from './schema.ts';
import { placeStanzaChains } from './stanza.ts';
import { type Origin, type Placed, placeAmongWords, wordsOf } from './words.ts';

/** The JSON of resolvers and shared tasks, each told by its keys. */
export function readJsonlines(file: string, options: ReadOptions, firstIndex: number): AsyncGenerator<Document> {
  return readJson(file, options, firstIndex, false);
}

/** Reads a resolver's answers from a file that also has the gold clusters. */
export function readPredictedJsonlines(
  file: string,
  options: ReadOptions,
  firstIndex: number,
): AsyncGenerator<Document> {
  return readJson(file, { ...options, clusters: 'predicted' }, firstIndex, true);
}

async function* readJson(
  file: string,
  options: ReadOptions,
  firstIndex: number,
  needsPredictions: boolean,
): AsyncGenerator<Document> {
  const faults = new Faults(file, options.reporter ?? SILENT);
  const choice = new ClusterChoice(options.clusters, faults);
  const unread = new UnreadCoreference('key', 'a list of spans under a key such as "clusters"', faults);
  let index = firstIndex;
  for await (const text of readRecords(faults)) {
    const { line } = text;
    try {
      const { record, filledKeys } = parseRecord(text, faults);
      if (needsPredictions && !answerKey(record)) {
        throw faults.error(line, 'the document has no "predicted_clusters"', 'read the file as jsonlines');
      }
      const stated = choice.of(record, line);
      if (stated.mentions.length === 0 && stated.key === 'clusters') unread.check(filledKeys, line);
      const { sentences, mentions, ...found } = await placed(record, stated, options, { index, line, faults });
      const chains = [...groupBy(mentions, ({ cluster }) => cluster).values()];
      const entities = entitiesFrom(
        { index },
        chains.map((chain) => ({ mentions: chain.map(({ mention }) => mention) })),
      );
      yield { ...namesOf(record), index, file, language: options.language, ...found, sentences, entities };
      index++;
    } catch (error) {
      passOver(statedId(text), error, options);
    }
  }
}

async function placed(
  record: JsonDocument,
  stated: StatedClusters,
  options: ReadOptions,
  origin: Origin,
): Promise<Placed & Pick<Document, 'language' | 'wordsAreGuessed'>> {
  const { line, faults } = origin;
  if (record.stanza) return placeStanzaChains(record.stanza, origin);
  const { text } = record;
  const countsCharacters = stated.key === 'clusters_char_offsets';
  const words = countsCharacters ? undefined : wordsOf(record, line, faults);
  if (words) return placeAmongWords(record, words, stated, origin);
  if (typeof text !== 'string') {
    const cause = countsCharacters
      ? `"${stated.key}" counts characters, but the document has no "text"`
      : 'the document has neither "sentences" nor "tokens", "cased_words" or "text"';
    throw faults.error(line, cause, HINT);
  }
  const language = options.language ?? (await detectLanguage(text));
  return { ...placeInText(text, stated, language, origin), language, wordsAreGuessed: true };
}

function namesOf(record: JsonDocument): Pick<Document, 'id' | 'part'> {
  const named = keyedPart(`${record.doc_key ?? record.document_id ?? record.doc_id ?? ''}`);
  return record.part_id === undefined ? named : numberedPart(named.id, record.part_id);
}
