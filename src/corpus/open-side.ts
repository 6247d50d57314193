import type { Contents } from '../align/documents.ts';
import type { Document } from '../document/model.ts';
import { sentenceText } from '../document/sentence.ts';
import { cutDocument } from '../document/slice.ts';
import { corpusFormat, readCorpus } from '../formats/corpus.ts';
import { isFolder } from '../formats/folder.ts';
import type { Documents, ReadOptions } from '../formats/format.ts';
import { detectFileLanguage } from '../formats/plain-text.ts';
import { detectLanguage, LANGUAGE_SAMPLE, normalizeLanguage } from '../languages/detect.ts';
import { sum } from '../support/collections.ts';
import { located } from '../support/errors.ts';
import { SILENT } from '../support/reporter.ts';
import { detached } from '../support/strings.ts';
import { openPlainSide } from './plain-side.ts';
import { formsOf, type Side } from './side.ts';

/** A corpus with no more words than this is kept in memory rather than read again. */
const KEPT_WORDS = 150_000;
/** A word with Prague layers takes the memory of about this many other words. */
const DEEP_WORD_COST = 10;

/** Surveys a corpus. Its language is the one in `options`, else the one it states, else the one detected. */
export async function openSide(path: string, role: 'source' | 'target', options: ReadOptions): Promise<Side> {
  const { reporter = SILENT } = options;
  const given = options.language === undefined ? undefined : await normalizeLanguage(options.language);
  const announced = (language: string | undefined): string | undefined => {
    const found = language ? `${language} (detected)` : 'unknown';
    reporter.info(located({ file: path }, `the ${role} language is ${found}; --${role}-lang sets it`));
    return language;
  };
  const format = await corpusFormat(path, options);
  if ((format === 'text' || format === 'tokens') && !(await isFolder(path))) {
    const language = given ?? announced(await detectFileLanguage(path));
    return openPlainSide(path, { ...options, language, tokenized: options.tokenized || format === 'tokens' });
  }
  if (options.docs !== undefined) {
    reporter.warn(located({ file: path }, `--${role}-docs is ignored, since this is not plain text`));
  }
  const reading = { ...options, docs: undefined, language: given };
  const { outlines, kept, stated, sample } = await survey(readCorpus(path, reading));
  const language = given ?? (stated ? await normalizeLanguage(stated) : announced(await detectLanguage(sample)));
  const read = (): Documents => kept ?? readCorpus(path, { ...reading, reporter: SILENT });
  return { ...corpusSide({ path, outlines }, language, read), isTreex: format === 'treex' };
}

interface Survey extends Pick<Contents, 'outlines'> {
  kept: Document[] | undefined;
  stated: string | undefined;
  sample: string;
}

async function survey(documents: Documents): Promise<Survey> {
  const outlines: Contents['outlines'][number][] = [];
  let kept: Document[] | undefined = [];
  let stated: string | undefined;
  let [sample, words] = ['', 0];
  for await (const document of documents) {
    const { id, sentences } = document;
    outlines.push({ id: detached(id), size: sentences.length, line: sentences.at(0)?.line });
    stated ??= document.language;
    for (let at = 0; at < sentences.length && sample.length < LANGUAGE_SAMPLE; at++) {
      sample += `${sentenceText(sentences[at])} `;
    }
    const isDeep = document.treex !== undefined || sentences.at(0)?.nodes.some(({ deep }) => deep);
    words += (isDeep ? DEEP_WORD_COST : 1) * sum(sentences, (sentence) => sentence.words.length + 1);
    // A single document must fit in memory anyway.
    if (words > KEPT_WORDS && outlines.length > 1) kept = undefined;
    kept?.push(document);
  }
  return { outlines, kept, stated, sample };
}

function corpusSide(contents: Contents, language: string | undefined, read: () => Documents): Side {
  return {
    ...contents,
    language,
    async *documents() {
      for await (const document of read()) yield { ...document, language };
    },
    async *forms() {
      for await (const document of read()) yield formsOf(document);
    },
    cut: (outlines) =>
      corpusSide({ path: contents.path, outlines }, language, async function* () {
        for await (const whole of read()) yield* cutDocument(whole, outlines);
      }),
  };
}
