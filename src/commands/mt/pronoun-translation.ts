import { grammarOf, TARGET_GRAMMARS } from '../../pronouns/target/registry.ts';
import { Mender } from '../../pronouns/two-step/mend.ts';
import {
  analyze,
  NO_TAGS,
  type Step,
  sourceSentences,
  translateAll,
  translateInTwoSteps,
} from '../../pronouns/two-step/two-step.ts';
import { AntecedeError } from '../../support/errors.ts';
import type { DecoderPool } from '../../translate/decoder/pool.ts';
import type { Model } from '../../translate/model.ts';
import type { BestTranslation } from '../../translate/translation.ts';
import { SystemTranslator } from '../../translate/translator.ts';
import { openMorphology } from './morphology.ts';
import type { Method, MtTranslateOptions, MtTranslateResult } from './options.ts';

/** Two steps where the model has them and they are wanted, and then mending where that is. */
export async function pronounTranslation(
  model: Model,
  pool: DecoderPool,
  options: MtTranslateOptions,
  result: MtTranslateResult,
): Promise<Method['translate']> {
  const morphology = await openMorphology(model, options);
  if (options.mend && !grammarOf(morphology.language)) {
    const known = TARGET_GRAMMARS.map(({ language }) => language.code).join(', ');
    const cause = `there is no pronoun grammar for "${morphology.language}"`;
    throw new AntecedeError('UNSUPPORTED', cause, { hint: `--mend works for ${known}` });
  }
  const first = new SystemTranslator(model, model.baseline, pool);
  const second = model.annotated && !options.baseline ? new SystemTranslator(model, model.annotated, pool) : undefined;
  const baseline: Step = (documents, tags) => first.translate(sourceSentences(documents, tags), {});
  const last: Step = (documents, tags) => (second ?? first).translate(sourceSentences(documents, tags), options);
  const mender = options.mend ? new Mender(second ?? first, morphology, options) : undefined;
  const counts = { coreferential: 0, annotated: 0, changedAntecedents: 0 };
  if (second) result.steps = counts;
  return async (documents) => {
    const analyses = documents.map(analyze);
    if (result.coreference !== 'given')
      result.coreference = analyses.every(({ automatic }) => automatic) ? 'automatic' : 'given';
    const translated = second
      ? await translateInTwoSteps(analyses, { baseline, annotated: last }, morphology, counts)
      : await translateAll(analyses, last, NO_TAGS);
    if (!mender) return translated.flatMap(({ translations }) => translations);
    const mended: BestTranslation[][] = [];
    for (const document of translated) {
      const translations = await mender.mend(document);
      result.mended =
        (result.mended ?? 0) + translations.filter(({ text }, at) => text !== document.translations[at].text).length;
      mended.push(translations);
    }
    return mended.flat();
  };
}
