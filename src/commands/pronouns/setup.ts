import type { Examiner } from '../../checks/examine.ts';
import { sentenceCount } from '../../corpus/read/surveyed-text.ts';
import { readLexicon } from '../../formats/lexicon/sources.ts';
import { normalizeLanguage } from '../../languages/detect.ts';
import { loadMorphology, type Morphology } from '../../languages/morphology/morphology.ts';
import {
  checkSettings,
  languageWithGrammar,
  openExaminer,
  refuseDetectedLanguage,
  refuseDoubtfulLanguage,
  refuseNamedLanguage,
  type TranslatedDocument,
  translatedDocuments,
} from '../../pipeline/examining.ts';
import type { CoreferenceOrigin } from '../../pronouns/results/evaluation.ts';
import { AntecedeError, located } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { type LinkingOptions, openTranslations, type ParallelCorpus, type TranslationsOptions } from '../parallel.ts';

/** What `check` and all `pronouns` commands take. `alignment` and `sentenceAlignment` name a file for each translation. */
export interface PronounOptions extends Omit<TranslationsOptions, 'shard'> {
  /** More morphology: files from `lexicon`, or anything that it reads. */
  lexicon?: readonly string[];
}

export interface PronounTexts {
  coreference: CoreferenceOrigin;
  /** One for each translation. A file may hold several. */
  corpora: readonly ParallelCorpus[];
  morphology: Morphology;
  /** For a signature. */
  settings: Record<string, string | undefined>;
  /** For texts that were opened to `judge`. */
  examiner(): Promise<Examiner>;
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
  const { lexicon: lexiconFiles = [], sourceLang, targetLang, reporter = SILENT } = options;
  await refuseNamedLanguage(sourceLang);
  const needsGrammar = purpose === 'judge' || lexiconFiles.length === 0;
  const [file = source] = translations;
  if (targetLang !== undefined) checkLanguage(await normalizeLanguage(targetLang), file, needsGrammar, purpose);
  const corpora = await openTranslations(
    source,
    translations,
    { ...options, sourceLang: 'en' },
    { ...LINKING, job: purpose === 'judge' ? 'check' : 'transfer' },
  );
  const close = (): Promise<void> => closeAll(corpora);
  try {
    const [{ targetLanguage, stages, target }] = corpora;
    if (sourceLang === undefined) await refuseDetectedLanguage(corpora[0].source);
    if (purpose === 'judge') refuseDoubtfulLanguage(target);
    const coreference = stages.resolver ? 'automatic' : 'given';
    const language = checkLanguage(targetLanguage, file, needsGrammar, purpose);
    const morphology = await loadMorphology(language, await readLexicon(lexiconFiles, { language, reporter }));
    if (coreference === 'automatic')
      reporter.info('the source has no coreference: antecedents are found automatically');
    return {
      coreference,
      corpora,
      morphology,
      settings: checkSettings(corpora[0], language, lexiconFiles.join(',') || undefined),
      examiner: () => openExaminer(corpora[0], morphology, sentenceCount(target), reporter),
      documents: () => documentsOf(corpora, source, options),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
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
  if (language !== undefined && !needsGrammar) return language;
  return languageWithGrammar(
    language,
    file,
    purpose === 'annotate' ? '; any other language needs { lexicon } too' : '',
  );
}

async function closeAll(corpora: readonly ParallelCorpus[]): Promise<void> {
  for (const corpus of corpora) await corpus.close();
}

async function* documentsOf(
  corpora: readonly ParallelCorpus[],
  file: string,
  { reporter = SILENT }: PronounOptions,
): AsyncGenerator<TranslatedDocument> {
  try {
    let hasWarned = false;
    for await (const document of translatedDocuments(corpora, reporter)) {
      if (!hasWarned && !corpora[0].stages.resolver && document.pairs[0].source.resolution) {
        const remedy = 'unless you have corrected it, give the plain text, so that its doubts are weighed';
        reporter.warn(located({ file }, `a resolver's coreference is taken as certain; ${remedy}`));
        hasWarned = true;
      }
      yield document;
    }
  } finally {
    await closeAll(corpora);
  }
}
