import type { Document } from '../document/model.ts';
import { sentenceText } from '../document/sentence.ts';
import { readCorpus } from '../formats/corpora/corpus.ts';
import type { ReadOptions } from '../formats/corpora/format.ts';
import { LanguageSample, normalizeLanguage } from '../languages/detect.ts';
import type { Reporter } from '../support/reporter.ts';

/** How one text is read. */
export interface TextOptions {
  /** The format, where the file's name and content do not tell. */
  sourceFormat?: string;
  /** An ISO 639 code, which also picks the side of a bilingual file. Default: what the file says, else detected. */
  sourceLang?: string;
  /** The name of the text to read, in a file that holds several: a column, a system or a translator. */
  sourceText?: string;
  /** Plain text is already split into words by spaces. */
  tokenized?: boolean;
  /** A file with the document id of each line of plain text. */
  sourceDocs?: string;
  /** Whether a blank line of plain text is an empty sentence (default) or ends a document. */
  blankLines?: 'sentences' | 'documents';
  /** A line of plain text is a sentence, or the text is paragraphs. Default: lines, unless it is plainly prose. */
  sentences?: 'lines' | 'prose';
  /** @internal */
  former?: ReadOptions['former'];
  reporter?: Reporter;
}

/** A file that states no language is judged by its first documents, as many as hold so many sentences. */
const SAMPLED_SENTENCES = 500;

/** The documents of a text in any format, each with the text's language where that can be told. */
export async function* readText(path: string, options: TextOptions = {}): AsyncIterable<Document> {
  const { sourceFormat: format, sourceLang, sourceText: textName, sourceDocs: docs } = options;
  const { tokenized, blankLines, sentences, former, reporter } = options;
  const language = sourceLang === undefined ? undefined : await normalizeLanguage(sourceLang);
  const documents = readCorpus(path, {
    format,
    language,
    textName,
    docs,
    tokenized,
    blankLines,
    sentences,
    former,
    reporter,
  });
  yield* withDetectedLanguage(documents, language);
}

export async function* withDetectedLanguage(
  documents: AsyncIterable<Document>,
  language: string | undefined,
): AsyncGenerator<Document> {
  const opening: Document[] = [];
  let sampled = 0;
  let found: { language: string | undefined } | undefined;
  async function* withLanguage(): AsyncGenerator<Document> {
    found ??= { language: language ?? (await languageOf(opening)) };
    for (const document of opening.splice(0)) yield { ...document, language: document.language ?? found.language };
  }
  for await (const document of documents) {
    opening.push(document);
    sampled += document.sentences.length;
    if (sampled >= SAMPLED_SENTENCES || (language ?? document.language) !== undefined) yield* withLanguage();
  }
  if (opening.length > 0) yield* withLanguage();
}

async function languageOf(documents: readonly Document[]): Promise<string | undefined> {
  const stated = documents.find(({ language }) => language !== undefined);
  if (stated) return stated.language;
  const sample = new LanguageSample();
  for (const { sentences } of documents) for (const sentence of sentences) sample.add(sentenceText(sentence));
  return (await sample.guess(documents[0].file)).language;
}
