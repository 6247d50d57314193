import type { Aligner } from '../align/aligner.ts';
import { corpusFormat } from '../formats/corpora/corpus.ts';
import { isJoinedBitext, readJoinedBitext } from '../formats/links/joined-bitext.ts';
import { isSegmentFormat } from '../formats/segments/formats.ts';
import { LanguageSample, normalizeLanguage } from '../languages/detect.ts';
import { AntecedeError } from '../support/errors.ts';
import { type Reporter, SILENT } from '../support/reporter.ts';
import type { ShardMark } from '../support/shard.ts';
import { type AlignerOptions, openAligner } from './aligners.ts';
import { extraBitext, openTextAligner } from './link/training.ts';
import type { ParallelTextOptions } from './options.ts';
import type { Role } from './read/surveyed-text.ts';
import { shardMark } from './shards.ts';
import { checkTextCall, openParallelText, type ParallelText } from './text.ts';

type Options = ParallelTextOptions & AlignerOptions;

export interface AlignableText extends Pick<ParallelText, 'sentencePairs' | 'allSentencePairs' | 'places' | 'skipped'> {
  sourceLanguage: string | undefined;
  targetLanguage: string | undefined;
  shard: ShardMark | undefined;
  /** Not known in advance for `source ||| target` lines. */
  pairCount?: number;
  openAligner(): Promise<Aligner>;
}

/** The languages of a file of `source ||| target` lines are judged by so many of them. */
const SAMPLED_LINES = 2000;

/** The input of `align`: two corpora, or one file with both sides, named once or twice. */
export async function openAlignableText(
  source: string,
  target: string | undefined,
  options: Options,
): Promise<AlignableText> {
  const isBilingual =
    target === undefined && isSegmentFormat(await corpusFormat(source, { format: options.sourceFormat }));
  const isJoined = target === undefined ? !isBilingual : target === source && (await isJoinedBitext(source));
  if (isJoined) return openJoined(source, options);
  const text = await openParallelText(source, target ?? source, options, { beads: 'trust-counts' });
  return {
    ...text,
    sourceLanguage: text.source.language,
    targetLanguage: text.target.language,
    shard: await shardMark(text, options),
    openAligner: () => openTextAligner([text], options),
  };
}

async function openJoined(file: string, options: Options): Promise<AlignableText> {
  const { shard, sentenceAlignment, saveSentenceAlignment, reporter = SILENT } = options;
  if ((shard ?? sentenceAlignment ?? saveSentenceAlignment) !== undefined) {
    throw new AntecedeError('BAD_CALL', 'a file of "source ||| target" lines has no documents to shard or to pair up', {
      hint: 'give the two sides as two files, or leave out { shard } and the sentence alignment',
    });
  }
  checkTextCall(file, [], options);
  const sourceLang = await languageOf(file, 'source', options.sourceLang, reporter);
  const targetLang = await languageOf(file, 'target', options.targetLang, reporter);
  const settings = { ...options, sourceLang, targetLang };
  return {
    sourceLanguage: sourceLang,
    targetLanguage: targetLang,
    shard: undefined,
    skipped: [],
    sentencePairs: () => readJoinedBitext(file),
    allSentencePairs: () => readJoinedBitext(file),
    *places() {
      for (let line = 0; ; line++) yield { document: '', source: [line], target: [line], startsDocument: line === 0 };
    },
    openAligner: () =>
      openAligner(settings, async function* () {
        yield* readJoinedBitext(file);
        yield* extraBitext(settings);
      }),
  };
}

async function languageOf(
  file: string,
  role: Role,
  stated: string | undefined,
  reporter: Reporter,
): Promise<string | undefined> {
  if (stated !== undefined) return normalizeLanguage(stated);
  const sample = new LanguageSample();
  let lines = 0;
  for await (const pair of readJoinedBitext(file)) {
    sample.add(pair[role].join(' '));
    if (++lines === SAMPLED_LINES) break;
  }
  const { language } = await sample.guess();
  if (language) reporter.info(`${role} language: ${language} (detected; { ${role}Lang } sets it)`);
  return language;
}
