import { sentenceCount } from '../../corpus/read/surveyed-text.ts';
import type { DocumentPair } from '../../document/alignment.ts';
import type { Document } from '../../document/model.ts';
import { readLexicon } from '../../formats/lexicon/sources.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { languagesWith } from '../../languages/folders.ts';
import type { PronounGrammar } from '../../languages/grammar/pronoun-grammar.ts';
import { loadPronounGrammar } from '../../languages/grammar/target-language.ts';
import { loadMorphology, type Morphology } from '../../languages/morphology/morphology.ts';
import type { Examiner } from '../../pronouns/examine.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { findPronouns, type SourcePronoun } from '../../pronouns/source/pronouns.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { type LinkingOptions, openTranslations, type ParallelCorpus, type TranslationsOptions } from '../parallel.ts';

/** What all `pronouns` commands take. `alignment` and `sentenceAlignment` name a file for each translation. */
export interface PronounOptions extends Omit<TranslationsOptions, 'shard'> {
  /** More morphology: files from `lexicon`, or anything that it reads. */
  lexicon?: readonly string[];
}

/** One source document with each of its translations. All pairs share the source's nodes. */
export interface TranslatedDocument {
  pairs: DocumentPair[];
  pronouns: SourcePronoun[];
}

export interface PronounTexts {
  coreference: CoreferenceOrigin;
  /** One for each translation. A file may hold several. */
  corpora: readonly ParallelCorpus[];
  morphology: Morphology;
  /** For a signature. */
  settings: Record<string, string | undefined>;
  /** Can be read once, and closes the corpora when it ends. */
  documents(): AsyncGenerator<TranslatedDocument>;
  /** For a run that ends before it reads the documents. */
  close(): Promise<void>;
}

export const LINKING: LinkingOptions = { beads: 'translations', storedLayer: 'words' };

/** `judge` needs the pronoun grammar of the target's language, `annotate` only its nouns. */
export async function openPronounTexts(
  source: string,
  translations: readonly string[],
  options: PronounOptions,
  purpose: 'judge' | 'annotate',
): Promise<PronounTexts> {
  const { lexicon: lexiconFiles = [], sourceLang = 'en', targetLang, reporter = SILENT } = options;
  if ((await normalizeLanguage(sourceLang)) !== 'en') {
    throw new AntecedeError('UNSUPPORTED', `the source must be English, not "${sourceLang}"`, {
      hint: 'name the English text first, and its translation second',
    });
  }
  const needsGrammar = purpose === 'judge' || lexiconFiles.length === 0;
  const [file = source] = translations;
  if (targetLang !== undefined) checkLanguage(await normalizeLanguage(targetLang), file, needsGrammar, purpose);
  const corpora = await openTranslations(
    source,
    translations,
    { ...options, sourceLang },
    { ...LINKING, job: purpose === 'judge' ? 'check' : 'transfer' },
  );
  const close = (): Promise<void> => closeAll(corpora);
  try {
    const [{ targetLanguage, description, stages }] = corpora;
    const coreference = stages.resolver ? 'automatic' : 'given';
    const language = checkLanguage(targetLanguage, file, needsGrammar, purpose);
    const morphology = await loadMorphology(language, await readLexicon(lexiconFiles, { language, reporter }));
    if (coreference === 'automatic')
      reporter.info('the source has no coreference: antecedents are found automatically');
    const lexicon = lexiconFiles.length > 0 ? lexiconFiles.join(',') : 'built-in';
    return {
      coreference,
      corpora,
      morphology,
      settings: { target: language, coreference, ...stages.settings, alignment: description, lexicon },
      documents: () => documentsOf(corpora, source, options),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** With fewer, the statistical aligner links a good line no more surely than a bad one. */
const LINES_TO_LEARN_FROM = 400;

/** What reads the translations of texts that were opened to `judge`. */
export async function openExaminer(
  { corpora: [corpus], coreference, morphology }: PronounTexts,
  { reporter = SILENT }: PronounOptions,
): Promise<Examiner> {
  const grammar = (await loadPronounGrammar(morphology.language)) as PronounGrammar;
  const hasTellingLinks =
    corpus.description.startsWith('statistical') && sentenceCount(corpus.target) >= LINES_TO_LEARN_FROM;
  const known = { morphology, grammar, hasTellingLinks };
  const { encoder, parser, targetResolver: resolver } = corpus.stages;
  const models = encoder && resolver && { encoder, resolver, parser, fillsMasks: await encoder.fillsMasks() };
  if (coreference === 'given') return { ...known, basis: 'given', models };
  if (models) return { ...known, basis: 'encoder', models };
  reporter.warn('without the encoder, antecedents are found by rules, and flags are less reliable');
  return { ...known, basis: 'rules' };
}

/** The only translation of a command that takes one. */
export async function onlyCorpus({ corpora, close }: PronounTexts): Promise<ParallelCorpus> {
  if (corpora.length === 1) return corpora[0];
  await close();
  throw new AntecedeError(
    'BAD_CALL',
    `the file holds several translations: ${corpora.map(({ name }) => name).join(', ')}`,
    {
      file: corpora[0].target.path,
      hint: 'pick one with { targetText }',
    },
  );
}

function checkLanguage(language: string | undefined, file: string, needsGrammar: boolean, purpose: string): string {
  const known = languagesWith('pronouns');
  if (language !== undefined && (!needsGrammar || known.includes(language))) return language;
  const cause = language ? `there is no pronoun grammar for "${language}"` : 'the language is not clear';
  const otherwise = purpose === 'annotate' ? '; any other language needs { lexicon } too' : '';
  throw new AntecedeError('UNSUPPORTED', cause, {
    file,
    hint: `give { targetLang } with one of ${known.join(', ')}${otherwise}`,
  });
}

async function closeAll(corpora: readonly ParallelCorpus[]): Promise<void> {
  for (const corpus of corpora) await corpus.close();
}

async function* documentsOf(
  corpora: readonly ParallelCorpus[],
  file: string,
  { reporter = SILENT }: PronounOptions,
): AsyncGenerator<TranslatedDocument> {
  const [first, ...others] = corpora;
  const streams = others.map((corpus) => corpus.pairs()[Symbol.asyncIterator]());
  const progress = reporter.progress('documents');
  let anyPronoun = false;
  let isStoredPrediction = false;
  try {
    for await (const pair of first.pairs()) {
      const { source } = pair;
      const pairs = [pair];
      for (const stream of streams) pairs.push(await nextPair(stream, source));
      const pronouns = findPronouns(source, first.stages.resolver !== undefined);
      isStoredPrediction ||= first.stages.resolver === undefined && source.resolution !== undefined;
      anyPronoun ||= pronouns.length > 0;
      yield { pairs, pronouns };
      progress.advance();
    }
    // Reading each to its end lets an alignment file show that it has lines to spare.
    for (const stream of streams) await stream.next();
    if (isStoredPrediction) {
      const remedy = 'unless you have corrected it, give the plain text, so that its doubts are weighed';
      reporter.warn(located({ file }, `a resolver's coreference is taken as certain; ${remedy}`));
    }
    if (!anyPronoun) reporter.warn(located({ file }, 'the source has no English third-person pronouns'));
  } finally {
    progress.finish();
    for (const stream of streams) await stream.return?.();
    await closeAll(corpora);
  }
}

/** The next pair of another file, which must have this same source document. */
export async function nextPair(stream: AsyncIterator<DocumentPair>, source: Document): Promise<DocumentPair> {
  const { done, value } = await stream.next();
  const hasSameWords = (other: Document): boolean =>
    other.sentences.length === source.sentences.length &&
    other.sentences.every(({ words }, at) => words.length === source.sentences[at].words.length);
  if (!done && value.source.index === source.index && hasSameWords(value.source)) return value;
  throw new AntecedeError('MISMATCH', `document ${source.id || source.index + 1} is not the same in all the files`, {
    file: source.file,
    line: source.sentences[0]?.line,
    hint: 'give files with the same documents in the same order, split into the same sentences and words',
  });
}
