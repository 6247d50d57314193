import { PronounRepairer } from '../../checks/pronoun/mending.ts';
import { languagesWith } from '../../languages/folders.ts';
import { loadPronounGrammar } from '../../languages/grammar/target-language.ts';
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
import type { SourceResolver } from './resolver.ts';

/** Two steps where the model has them and they are wanted, and then repair where that is. */
export async function pronounTranslation(
  model: Model,
  pool: DecoderPool,
  options: MtTranslateOptions,
  result: MtTranslateResult,
  resolver: SourceResolver,
): Promise<Method['translate']> {
  const morphology = await openMorphology(model, options);
  const grammar = options.mend ? await loadPronounGrammar(morphology.language) : undefined;
  if (options.mend && !grammar) {
    const known = languagesWith('pronouns').join(', ');
    const cause = `there is no pronoun grammar for "${morphology.language}"`;
    throw new AntecedeError('UNSUPPORTED', cause, { hint: `{ mend } works for ${known}` });
  }
  const first = new SystemTranslator(model, model.baseline, pool);
  const second = model.annotated && !options.baseline ? new SystemTranslator(model, model.annotated, pool) : undefined;
  const baseline: Step = (documents, tags) => first.translate(sourceSentences(documents, tags), {});
  const last: Step = (documents, tags) => (second ?? first).translate(sourceSentences(documents, tags), options);
  const repairer = grammar && new PronounRepairer(second ?? first, { morphology, grammar }, options);
  const counts = { coreferential: 0, annotated: 0, changedAntecedents: 0 };
  if (second) result.steps = counts;
  return async (documents) => {
    const analyses = await analyze(documents, await resolver.open());
    if (result.coreference !== 'given')
      result.coreference = analyses.every(({ automatic }) => automatic) ? 'automatic' : 'given';
    const translated = second
      ? await translateInTwoSteps(analyses, { baseline, annotated: last }, morphology, counts)
      : await translateAll(analyses, last, NO_TAGS);
    if (!repairer) return translated.flatMap(({ translations }) => translations);
    const repaired: BestTranslation[][] = [];
    for (const document of translated) {
      const translations = await repairer.repair(document);
      result.mended =
        (result.mended ?? 0) + translations.filter(({ text }, at) => text !== document.translations[at].text).length;
      repaired.push(translations);
    }
    return repaired.flat();
  };
}
