import type { Aligner, SentencePair } from '../../align/aligner.ts';
import type { Encoder } from '../../encoder/encoder.ts';
import { AntecedeError } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { type AlignerOptions, openAligner } from '../aligners.ts';
import type { ParallelTextOptions } from '../options.ts';
import { openParallelText, type ParallelText } from '../text.ts';

/** The aligner that the options ask for, trained on these texts and the extra bitext unless it is a saved one. */
export function openTextAligner(
  texts: readonly ParallelText[],
  options: ParallelTextOptions & AlignerOptions,
  encoder?: Encoder,
): Promise<Aligner> {
  const [{ source, target, shard }] = texts;
  if (shard && (options.alignerModel ?? options.saveAligner) === undefined && options.aligner !== 'neural') {
    throw new AntecedeError('BAD_CALL', 'a shard needs a saved aligner or an alignment', {
      hint: 'run `antecede align --save-aligner F` once and give that file as { alignerModel }, or give { alignment }',
    });
  }
  const settings = { ...options, sourceLang: source.language, targetLang: target.language };
  async function* trainingText(): AsyncGenerator<SentencePair> {
    for (const text of texts) yield* text.allSentencePairs();
    yield* extraBitext(settings);
  }
  return openAligner(settings, trainingText, encoder);
}

/** The lines of `bitextSource` and `bitextTarget`. */
export async function* extraBitext(options: ParallelTextOptions): AsyncGenerator<SentencePair> {
  const { bitextSource = [], bitextTarget = [], sourceLang, targetLang, tokenized, reporter = SILENT } = options;
  const reading = { sourceLang, targetLang, tokenized, reporter: { ...reporter, info: SILENT.info } };
  for (const [at, source] of bitextSource.entries()) {
    yield* (await openParallelText(source, bitextTarget[at], reading, { beads: 'line-by-line' })).sentencePairs();
  }
}
