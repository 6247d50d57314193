import type { Aligner, SentencePair } from '../../align/aligner.ts';
import { openAligner } from '../../corpus/aligners.ts';
import { detectLanguage, normalizeLanguage } from '../../languages/detect.ts';
import { engineStep } from '../../pronouns/two-step/engine.ts';
import { analyze, translateInTwoSteps } from '../../pronouns/two-step/two-step.ts';
import { AntecedeError } from '../../support/errors.ts';
import { LIMITS } from '../../support/limits.ts';
import { SILENT } from '../../support/reporter.ts';
import { splitAtSpaces, splitWords } from '../../text/tokenize.ts';
import { readManifest } from '../../translate/storage/model-folder.ts';
import { readBitext, wordsOf } from '../../translate/training/corpus.ts';
import { openMorphology } from './morphology.ts';
import type { Method, MtTranslateOptions, MtTranslateResult } from './options.ts';
import { sourceResolver } from './resolver.ts';

function checkEngineCall(options: MtTranslateOptions): void {
  const { engine = [], bitextSource = [], bitextTarget = [] } = options;
  const refuse = (cause: string, hint: string): never => {
    throw new AntecedeError('BAD_CALL', cause, { hint });
  };
  if (engine.length > 2 || engine.some((command) => command.trim() === '')) {
    refuse('{ engine } takes one command for both steps, or one for each', 'give it once or twice');
  }
  if (options.mend || options.baseline || options.nbest !== undefined) {
    refuse(
      '{ mend }, { baseline } and n-best lists need a model, not an engine',
      "`antecede pronouns repair` takes any engine's output",
    );
  }
  if (bitextSource.length !== bitextTarget.length)
    refuse('{ bitextSource } and { bitextTarget } go together', 'give as many of each');
}

/** Two steps through outside translators. A model folder, if there is one, only names the target language. */
export async function engineMethod(
  model: string | undefined,
  options: MtTranslateOptions,
  result: MtTranslateResult,
): Promise<Method> {
  checkEngineCall(options);
  const { engine = [], bitextSource = [], bitextTarget = [], tokenized, reporter = SILENT } = options;
  const sourceLanguage = await normalizeLanguage(options.sourceLang ?? 'en');
  const named = options.targetLang ?? (model === undefined ? undefined : (await readManifest(model)).targetLanguage);
  let language = named && (await normalizeLanguage(named));
  let aligner: Aligner | undefined;
  const resolver = sourceResolver(options);

  async function* trainingPairs(own: readonly SentencePair[]): AsyncGenerator<SentencePair> {
    yield* own;
    for (const [at, path] of bitextSource.entries()) {
      const targetFile = { path: bitextTarget[at], language, tokenized };
      const { source, target, kept } = await readBitext(
        { path, language: sourceLanguage, tokenized },
        targetFile,
        LIMITS.sentenceWords,
      );
      for (const pair of kept) yield { source: wordsOf(source, pair), target: wordsOf(target, pair) };
    }
  }

  const [baseline, annotated] = [1, 2].map((step) =>
    engineStep(engine[step - 1] ?? engine[0], step, async (sources, lines) => {
      if (language === undefined) {
        language = await detectLanguage(lines.join('\n'));
        if (language) reporter.info(`target language: ${language} (detected; { targetLang } sets another)`);
      }
      const pairs = lines.map((line, at) => ({
        source: sources[at],
        target: tokenized ? splitAtSpaces(line) : splitWords(line, language),
      }));
      aligner ??= await openAligner({ ...options, sourceLang: sourceLanguage, targetLang: language }, () =>
        trainingPairs(pairs),
      );
      return { pairs, aligner };
    }),
  );
  return {
    reading: { language: sourceLanguage, tokenized },
    needs: 'everything',
    async translate(documents) {
      const analyses = await analyze(documents, await resolver.open());
      // The first step comes before the morphology, since its output may be what tells the language.
      const first = await baseline(
        analyses.map(({ source }) => source),
        new Map(),
      );
      const morphology = await openMorphology({ sourceLanguage, targetLanguage: language }, options);
      result.coreference = analyses.every(({ automatic }) => automatic) ? 'automatic' : 'given';
      result.steps = { coreferential: 0, annotated: 0, changedAntecedents: 0 };
      const translated = await translateInTwoSteps(
        analyses,
        { baseline: async () => first, annotated },
        morphology,
        result.steps,
      );
      return translated.flatMap(({ translations }) => translations);
    },
    async close() {
      await aligner?.close();
      await resolver.close();
    },
  };
}
