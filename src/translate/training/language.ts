import { sentenceText } from '../../document/sentence.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import { detectFileLanguage } from '../../formats/segments/plain/plain-text.ts';
import { detectLanguage, normalizeLanguage } from '../../languages/detect.ts';
import type { Reporter } from '../../support/reporter.ts';
import { lineSplitter, type TextFile } from './corpus.ts';

/** The language that the caller names, else that which the file states, else a detected one, which is reported. */
export async function languageOfFile(
  file: TextFile,
  side: 'source' | 'target',
  reporter: Reporter,
): Promise<string | undefined> {
  if (file.language !== undefined) return normalizeLanguage(file.language);
  const reported = (language: string | undefined): string | undefined => {
    if (language) reporter.info(`${side} language: ${language} (detected; { ${side}Lang } sets another)`);
    return language;
  };
  if (await lineSplitter(file)) return reported(await detectFileLanguage(file.path));
  for await (const { language, sentences } of readCorpus(file.path, file)) {
    return language ?? reported(await detectLanguage(sentences.map(sentenceText).join('\n')));
  }
  return undefined;
}
