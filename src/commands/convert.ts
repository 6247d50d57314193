import type { Document } from '../document/model.ts';
import { corpusFormat, readCorpus, writeCorpus } from '../formats/corpora/corpus.ts';
import { withAddedTrees } from '../formats/corpora/files/added-trees.ts';
import { asOneCorefUDFile } from '../formats/corpora/files/one-corefud-file.ts';
import { outputFormat } from '../formats/corpora/registry.ts';
import { normalizeLanguage } from '../languages/detect.ts';
import { sum } from '../support/collections.ts';
import { counted, type Reporter, SILENT } from '../support/reporter.ts';
import { checkOutputs } from './clashes.ts';

export interface ConvertOptions {
  output?: string;
  /** The input's format, where its name and content do not tell. */
  from?: string;
  /** The output's format. Default: by the output's extension, else CoNLL-U. */
  to?: string;
  /** Picks the side of a bilingual file, and the rules that split raw text. */
  sourceLang?: string;
  /** The name of the text to read, in a file that holds several: a column, a system or a translator. */
  sourceText?: string;
  tokenized?: boolean;
  /** A file with the document id of each line of plain text. */
  sourceDocs?: string;
  blankLines?: 'sentences' | 'documents';
  /** A line of plain text is a sentence, or the text is paragraphs. Default: lines, unless it is plainly prose. */
  sentences?: 'lines' | 'prose';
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
  await checkOutputs('convert', { input }, options);
  const { output, to, reporter = SILENT } = options;
  const result: ConvertResult = { documents: 0, sentences: 0, words: 0, entities: 0, mentions: 0 };
  const documents = await documentsOf(input, options, reporter);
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

async function documentsOf(
  input: string,
  options: ConvertOptions,
  reporter: Reporter,
): Promise<AsyncIterable<Document>> {
  const {
    output,
    from: format,
    sourceLang,
    sourceText: textName,
    sourceDocs: docs,
    tokenized,
    blankLines,
    sentences,
    trees,
  } = options;
  const isToConllu = output !== undefined && outputFormat(output, options.to).name === 'conllu';
  const language = sourceLang && (await normalizeLanguage(sourceLang));
  const reading = { format, language, textName, tokenized, docs, blankLines, sentences };
  const read = readCorpus(input, { ...reading, reporter });
  const parsed = trees === undefined ? read : withAddedTrees(read, trees, reporter);
  return isToConllu
    ? asOneCorefUDFile(parsed, await corpusFormat(input, reading), () =>
        readCorpus(input, { ...reading, tokenized: true, coreferenceOnly: true }),
      )
    : parsed;
}

function summary({ documents, sentences, words, entities, mentions }: ConvertResult): string {
  const text = `${counted(documents, 'document')}, ${counted(sentences, 'sentence')}, ${counted(words, 'word')}`;
  return `read ${text}, ${counted(mentions, 'mention')} in ${counted(entities, 'entity', 'entities')}`;
}
