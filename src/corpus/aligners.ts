import type { Aligner, SentencePair } from '../align/aligner.ts';
import {
  loadStatisticalAligner,
  type StatisticalAligner,
  trainStatisticalAligner,
} from '../align/statistical/aligner.ts';
import type { Symmetrization } from '../align/symmetrizations.ts';
import type { Encoder } from '../encoder/encoder.ts';
import { AntecedeError } from '../support/errors.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';

export interface EncodingOptions {
  /** The pretrained encoder: a hub name or a folder. Default: `FacebookAI/xlm-roberta-base`. */
  encoder?: string;
  /** The runtime's execution provider. Default: `cpu`. */
  device?: string;
  threads?: number;
  reporter?: Reporter;
}

export interface AlignerOptions extends EncodingOptions {
  /** Default: `neural`, but `statistical` for `align`, for `mt` and with the rule resolver. */
  aligner?: 'statistical' | 'neural' | 'supervised';
  /** A saved aligner; for `neural`, a hub name or a folder. */
  alignerModel?: string;
  symmetrize?: Symmetrization;
  /** Where to save the statistical aligner. */
  saveAligner?: string;
  sourceLang?: string;
  targetLang?: string;
}

/**
 * The aligner that the options ask for. `ownText` is read only if there is something to train. The neural
 * one reads the `shared` encoder, unless `alignerModel` names another.
 */
export async function openAligner(
  options: AlignerOptions,
  ownText: () => AsyncIterable<SentencePair>,
  shared?: Encoder,
): Promise<Aligner> {
  if (options.aligner === 'neural') return openNeural(options, ownText, shared);
  if ((options.aligner ?? 'statistical') !== 'statistical') {
    throw new AntecedeError('BAD_CALL', `the ${options.aligner} aligner cannot be used here`, {
      hint: 'use statistical or neural',
    });
  }
  return openStatistical(options, ownText);
}

async function openNeural(
  options: AlignerOptions,
  ownText: () => AsyncIterable<SentencePair>,
  shared: Encoder | undefined,
): Promise<Aligner> {
  const { alignerModel, encoder, device, threads, reporter = SILENT } = options;
  if (options.saveAligner || (options.symmetrize ?? 'posterior') !== 'posterior') {
    const flag = options.saveAligner ? '{ saveAligner }' : '{ symmetrize }';
    throw new AntecedeError('BAD_CALL', `${flag} does not apply to the neural aligner`, { hint: 'leave it out' });
  }
  const { openNeuralAligner } = await import('../align/neural/aligner.ts');
  // Little text to learn from is no reason to warn here.
  const statistical = { ...options, alignerModel: undefined, reporter: { ...reporter, warn: SILENT.warn } };
  return openNeuralAligner({
    encoder: alignerModel === undefined ? shared : undefined,
    model: alignerModel ?? encoder,
    device,
    threads,
    reporter,
    statistical: () => openStatistical(statistical, ownText),
  });
}

async function openStatistical(
  options: AlignerOptions,
  ownText: () => AsyncIterable<SentencePair>,
): Promise<StatisticalAligner> {
  const { alignerModel, saveAligner, threads, symmetrize, reporter } = options;
  const settings = {
    threads,
    symmetrize,
    reporter,
    sourceLanguage: options.sourceLang,
    targetLanguage: options.targetLang,
  };
  const aligner = alignerModel
    ? await loadStatisticalAligner(alignerModel, settings)
    : await trainStatisticalAligner(ownText(), settings);
  try {
    if (saveAligner) await aligner.save(saveAligner);
    return aligner;
  } catch (error) {
    await aligner.close();
    throw error;
  }
}
