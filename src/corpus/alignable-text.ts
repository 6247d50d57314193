import type { Aligner, SentencePair } from '../align/aligner.ts';
import { isJoinedBitext, readJoinedBitext } from '../formats/joined-bitext.ts';
import { detectLanguage, LANGUAGE_SAMPLE, normalizeLanguage } from '../languages/detect.ts';
import { AntecedeError } from '../support/errors.ts';
import { type AlignerOptions, openAligner } from './aligners.ts';
import type { ParallelTextOptions } from './options.ts';
import { openTextAligner } from './parallel.ts';
import { openParallelText, type ParallelText } from './text.ts';

type Options = ParallelTextOptions & AlignerOptions;

export interface AlignableText
  extends Pick<ParallelText, 'sourceLanguage' | 'targetLanguage' | 'shard' | 'sentencePairs'> {
  openAligner(): Promise<Aligner>;
}

/** The input of `align`: two corpora, or one file of `source ||| target` lines, named once or twice. */
export async function openAlignableText(
  source: string,
  target: string | undefined,
  options: Options,
): Promise<AlignableText> {
  if (target === undefined || (target === source && (await isJoinedBitext(source)))) return openJoined(source, options);
  const text = await openParallelText(source, target, options, { beads: 'trust-counts' });
  return { ...text, openAligner: () => openTextAligner([text], options) };
}

async function openJoined(file: string, options: Options): Promise<AlignableText> {
  const { shard, sentenceAlignment, saveSentenceAlignment, bitextSource = [], bitextTarget = [] } = options;
  if ((shard ?? sentenceAlignment ?? saveSentenceAlignment) !== undefined) {
    throw new AntecedeError('BAD_CALL', 'a file of "source ||| target" lines has no documents to shard or to pair up', {
      hint: 'give the two sides as two files, or leave out --shard and the sentence alignment',
    });
  }
  if (bitextSource.length !== bitextTarget.length) {
    throw new AntecedeError('BAD_CALL', '--bitext-source and --bitext-target are not given equally often', {
      hint: 'name both sides of each extra text',
    });
  }
  const sentencePairs = (): AsyncIterable<SentencePair> => readJoinedBitext(file);
  const sourceLang = await languageOfSide(file, 'source', options.sourceLang, options);
  const targetLang = await languageOfSide(file, 'target', options.targetLang, options);
  const resolved = { ...options, sourceLang, targetLang };
  return {
    sourceLanguage: sourceLang,
    targetLanguage: targetLang,
    shard: undefined,
    sentencePairs,
    openAligner: () => openAligner(resolved, () => withExtraText(file, resolved)),
  };
}

async function* withExtraText(file: string, options: Options): AsyncGenerator<SentencePair> {
  const { bitextSource = [], bitextTarget = [], sourceLang, targetLang, tokenized } = options;
  yield* readJoinedBitext(file);
  for (const [at, source] of bitextSource.entries()) {
    const reading = { sourceLang, targetLang, tokenized };
    yield* (await openParallelText(source, bitextTarget[at], reading, { beads: 'line-by-line' })).sentencePairs();
  }
}

async function languageOfSide(
  file: string,
  side: keyof SentencePair,
  stated: string | undefined,
  { reporter }: Options,
): Promise<string | undefined> {
  if (stated !== undefined) return normalizeLanguage(stated);
  let sample = '';
  for await (const pair of readJoinedBitext(file)) {
    sample += `${pair[side].join(' ')} `;
    if (sample.length >= LANGUAGE_SAMPLE) break;
  }
  const language = await detectLanguage(sample);
  if (language) reporter?.info(`${side} language: ${language} (detected; --${side}-lang sets it)`);
  return language;
}
