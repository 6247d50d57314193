import type { Aligner, SentencePair } from '../align/aligner.ts';
import {
  loadStatisticalAligner,
  type StatisticalAligner,
  trainStatisticalAligner,
} from '../align/statistical/aligner.ts';
import type { Symmetrization } from '../align/symmetrizations.ts';
import { AntecedeError } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';

export interface AlignerOptions {
  /** Default: `statistical`. */
  aligner?: 'statistical' | 'neural' | 'supervised';
  /** A saved aligner; for `neural`, a hub name or a folder. */
  alignerModel?: string;
  symmetrize?: Symmetrization;
  /** Where to save the statistical aligner. */
  saveAligner?: string;
  threads?: number;
  sourceLang?: string;
  targetLang?: string;
  reporter?: Reporter;
}

/** The aligner that the options ask for. `ownText` is read only if there is something to train. */
export async function openAligner(
  options: AlignerOptions,
  ownText: () => AsyncIterable<SentencePair>,
): Promise<Aligner> {
  if ((options.aligner ?? 'statistical') !== 'statistical') {
    throw new AntecedeError('UNSUPPORTED', `there is no ${options.aligner} aligner`, { hint: 'leave out --aligner' });
  }
  return openStatistical(options, ownText);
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
