import type { Document } from '../document/model.ts';
import { sentenceText } from '../document/sentence.ts';
import { corpusFormat, readCorpus } from '../formats/corpora/corpus.ts';
import { corpusFilesIn } from '../formats/corpora/corpus-files.ts';
import { isFolder } from '../formats/corpora/files/folder.ts';
import { detectLanguage, LANGUAGE_SAMPLE, normalizeLanguage } from '../languages/detect.ts';
import { addToCorpusCounts, type CorpusCounts, zeroCorpusCounts } from '../score/statistics.ts';
import { located } from '../support/errors.ts';
import { signature } from '../support/package.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';

export interface StatsOptions {
  /** The files' format, where their names and content do not tell. */
  from?: string;
  /** Picks the word lists, and the side of a bilingual file. Default: each that the file states, else detected. */
  lang?: string;
  tokenized?: boolean;
  reporter?: Reporter;
}

export interface FileStats extends CorpusCounts {
  file: string;
  language?: string;
}

export interface StatsResult {
  /** One for each file or folder, and for each language of a bilingual one. */
  files: FileStats[];
  signature: string;
}

/** Counts sentences, words and mentions of each type: Table 1 of Novák (2018). */
export async function stats(paths: readonly string[], options: StatsOptions = {}): Promise<StatsResult> {
  const lang = options.lang && (await normalizeLanguage(options.lang));
  const files: FileStats[] = [];
  for (const path of paths) {
    const languages = lang ? [lang] : await sidesOf(path, options.from);
    for (const language of languages) files.push(await countFile(path, language, options));
  }
  return { files, signature: signature({ lang: files.map(({ language = '?' }) => language).join() }) };
}

async function sidesOf(path: string, format: string | undefined): Promise<(string | undefined)[]> {
  if ((await corpusFormat(path, { format })) !== 'treex') return [undefined];
  const { treexLanguages } = await import('../formats/corpora/treex/zones.ts');
  const [file] = (await isFolder(path)) ? await corpusFilesIn(path) : [path];
  const languages = await treexLanguages(file);
  return languages.length > 0 ? languages : [undefined];
}

async function countFile(file: string, given: string | undefined, options: StatsOptions): Promise<FileStats> {
  const { from: format, tokenized, reporter = SILENT } = options;
  const language = given ?? (await languageOf(readCorpus(file, { format, tokenized }), file, reporter));
  const counts = zeroCorpusCounts();
  const progress = reporter.progress('documents');
  try {
    for await (const document of readCorpus(file, { format, language: given, tokenized, reporter })) {
      addToCorpusCounts(counts, { ...document, language });
      progress.advance();
    }
  } finally {
    progress.finish();
  }
  return { file, language, ...counts };
}

/** What the file says, else what its start looks like. */
async function languageOf(
  documents: AsyncIterable<Document>,
  file: string,
  reporter: Reporter,
): Promise<string | undefined> {
  let sample = '';
  for await (const { language, sentences } of documents) {
    if (language) return normalizeLanguage(language);
    for (const sentence of sentences) if (sample.length < LANGUAGE_SAMPLE) sample += `${sentenceText(sentence)} `;
    if (sample.length >= LANGUAGE_SAMPLE) break;
  }
  const language = await detectLanguage(sample, file);
  if (language) reporter.info(located({ file }, `detected the language ${language}; { lang } sets another`));
  return language;
}
