import { sentenceForms } from '../../document/forms.ts';
import type { Document } from '../../document/model.ts';
import { segmentRanges, segmentsOf, withoutSegments } from '../../document/segments.ts';
import { sentenceText } from '../../document/sentence.ts';
import { cutDocument } from '../../document/slice.ts';
import { readCorpus } from '../../formats/corpora/corpus.ts';
import type { Documents, ReadOptions } from '../../formats/corpora/format.ts';
import { LanguageSample, normalizeLanguage } from '../../languages/detect.ts';
import { sum } from '../../support/collections.ts';
import { SILENT } from '../../support/reporter.ts';
import { detached } from '../../support/strings.ts';
import type { DocumentOutline, SurveyedText } from './surveyed-text.ts';

/** A corpus with no more words than this is kept in memory rather than read again. */
const KEPT_WORDS = 150_000;
/** A word with Prague layers takes the memory of about this many other words. */
const DEEP_WORD_COST = 10;

/** A document, or the empty stand-in for one that cannot be read. */
type ReadDocument = Document & { fault?: string };

/** Surveys a corpus in a format with documents and words of its own. */
export async function openAnnotatedText(
  path: string,
  format: string,
  { skipBroken, ...options }: ReadOptions & { skipBroken?: boolean },
): Promise<SurveyedText> {
  const read = skipBroken ? readWithStandIns : readCorpus;
  const { outlines, sentenceCounts, kept, stated, sample, hasCoreference } = await survey(read(path, options), options);
  const given = options.language ?? (stated && (await normalizeLanguage(stated)));
  const guess = given ? { language: given, statesLanguage: true } : await sample.guess(path);
  const documents = (): Documents => kept ?? read(path, { ...options, reporter: SILENT });
  const facts = { path, format, outlines, ...guess, hasCoreference };
  if (outlines.every(({ size }, at) => size === sentenceCounts[at])) return annotatedText(facts, documents);
  const ofSentences = outlines.map((outline, at) => ({ ...outline, size: sentenceCounts[at] }));
  const bySentences = annotatedText({ ...facts, outlines: ofSentences }, async function* () {
    for await (const document of documents()) yield withoutSegments(document);
  });
  return { ...annotatedText(facts, documents), bySentences };
}

/** A broken document keeps its place, so that those after it still pair by order. */
async function* readWithStandIns(path: string, options: ReadOptions): AsyncGenerator<ReadDocument> {
  const broken: ReadDocument[] = [];
  const onBroken: ReadOptions['onBroken'] = ({ id, error }) => {
    broken.push({ id, index: -1, file: path, sentences: [], entities: [], fault: error.message });
  };
  for await (const document of readCorpus(path, { ...options, onBroken })) yield* [...broken.splice(0), document];
  yield* broken;
}

interface Survey {
  outlines: DocumentOutline[];
  sentenceCounts: number[];
  kept: Document[] | undefined;
  stated: string | undefined;
  sample: LanguageSample;
  hasCoreference: boolean;
}

async function survey(documents: AsyncIterable<ReadDocument>, { language }: ReadOptions): Promise<Survey> {
  const found: Survey = {
    outlines: [],
    sentenceCounts: [],
    kept: [],
    stated: undefined,
    sample: new LanguageSample(),
    hasCoreference: false,
  };
  let words = 0;
  for await (const document of documents) {
    const { id, sentences, fault } = document;
    found.outlines.push({ id: detached(id), size: segmentRanges(document).length, line: sentences.at(0)?.line, fault });
    found.sentenceCounts.push(sentences.length);
    found.stated ??= document.language;
    found.hasCoreference ||= document.entities.length > 0;
    if ((language ?? found.stated) === undefined) {
      for (const sentence of sentences) found.sample.add(sentenceText(sentence));
    }
    const isDeep = document.treex !== undefined || sentences.at(0)?.nodes.some(({ deep }) => deep);
    words += (isDeep ? DEEP_WORD_COST : 1) * sum(sentences, (sentence) => sentence.words.length + 1);
    // A single document must fit in memory anyway.
    if (words > KEPT_WORDS && found.outlines.length > 1) found.kept = undefined;
    found.kept?.push(document);
  }
  return found;
}

function annotatedText(facts: Omit<SurveyedText, 'documents' | 'forms' | 'cut'>, read: () => Documents): SurveyedText {
  return {
    ...facts,
    async *documents() {
      for await (const document of read()) yield { ...document, language: facts.language };
    },
    async *forms() {
      for await (const document of read())
        yield segmentsOf(document).map((sentences) => sentenceForms({ sentences }).flat());
    },
    cut: (outlines) =>
      annotatedText({ ...facts, outlines }, async function* () {
        for await (const whole of read()) yield* cutDocument(whole, outlines);
      }),
  };
}
