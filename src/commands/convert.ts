import type { Document } from '../document/model.ts';
import { withAddedTrees } from '../formats/added-trees.ts';
import { readCorpus, writeCorpus } from '../formats/corpus.ts';
import { normalizeLanguage } from '../languages/detect.ts';
import { sum } from '../support/collections.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';

export interface ConvertOptions {
  output?: string;
  /** The input's format, where its name and content do not tell. */
  from?: string;
  /** The output's format. Default: by the output's extension, else CoNLL-U. */
  to?: string;
  /** Picks the side of a bilingual file, and the rules that split raw text. */
  sourceLang?: string;
  tokenized?: boolean;
  /** A file with the document id of each line of plain text. */
  sourceDocs?: string;
  blankLines?: 'sentences' | 'documents';
  /** A treebank of the same sentences, which gives unparsed input its trees and mention heads. */
  trees?: string;
  reporter?: Reporter;
}

/** What was read. */
export interface ConvertResult {
  documents: number;
  sentences: number;
  words: number;
  entities: number;
  mentions: number;
}

/** Reads a corpus in any format, and writes it in another. Without `output` it only checks and counts. */
export async function convert(input: string, options: ConvertOptions = {}): Promise<ConvertResult> {
  const { output, from, to, sourceLang, tokenized, sourceDocs: docs, blankLines, reporter = SILENT } = options;
  const language = sourceLang && (await normalizeLanguage(sourceLang));
  const result: ConvertResult = { documents: 0, sentences: 0, words: 0, entities: 0, mentions: 0 };
  const read = readCorpus(input, { format: from, language, tokenized, docs, blankLines, reporter });
  const documents = options.trees === undefined ? read : withAddedTrees(read, options.trees, reporter);
  const progress = reporter.progress('documents');

  function count({ sentences, entities }: Document): void {
    result.documents++;
    result.sentences += sentences.length;
    result.words += sum(sentences, ({ words }) => words.length);
    result.entities += entities.length;
    result.mentions += sum(entities, ({ mentions }) => mentions.length);
    progress.advance();
  }

  async function* counting(): AsyncGenerator<Document> {
    for await (const document of documents) {
      count(document);
      yield document;
    }
  }

  if (output === undefined) for await (const document of documents) count(document);
  else await writeCorpus(output, counting(), { format: to, reporter });
  progress.finish();
  reporter.info(summary(result));
  return result;
}

function summary({ documents, sentences, words, entities, mentions }: ConvertResult): string {
  const text = `${counted(documents, 'document')}, ${counted(sentences, 'sentence')}, ${counted(words, 'word')}`;
  return `read ${text}, ${counted(mentions, 'mention')} in ${counted(entities, 'entity', 'entities')}`;
}
