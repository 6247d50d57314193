import type { Examiner } from '../checks/examine.ts';
import type { SurveyedText } from '../corpus/read/surveyed-text.ts';
import type { DocumentPair } from '../document/alignment.ts';
import type { Document } from '../document/model.ts';
import { detectLanguage, doubtAbout, normalizeLanguage } from '../languages/detect.ts';
import { languagesWith } from '../languages/folders.ts';
import type { PronounGrammar } from '../languages/grammar/pronoun-grammar.ts';
import { loadPronounGrammar } from '../languages/grammar/target-language.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { languageOf, pronounReadings, wordClasses } from '../languages/registry.ts';
import { findPronouns, type SourcePronoun } from '../pronouns/source/pronouns.ts';
import { AntecedeError } from '../support/errors.ts';
import type { Reporter } from '../support/reporter.ts';
import type { LinkedText } from './linking.ts';

/** One source document with each of its translations. All pairs share the source's nodes. */
export interface TranslatedDocument {
  pairs: DocumentPair[];
  pronouns: SourcePronoun[];
}

const ENGLISH_FIRST = 'name the English text first, and its translation second';
const SAMPLED_WORDS = 1000;
/** With fewer, the statistical aligner links a good line no more surely than a bad one. */
const LINES_TO_LEARN_FROM = 400;

export async function refuseNamedLanguage(sourceLang: string = 'en'): Promise<void> {
  if ((await normalizeLanguage(sourceLang)) === 'en') return;
  throw new AntecedeError('UNSUPPORTED', `the source must be English, not "${sourceLang}"`, { hint: ENGLISH_FIRST });
}

/** For a source that was read as English without the user's word for it. */
export async function refuseDetectedLanguage(source: SurveyedText): Promise<void> {
  let words: string[] = [];
  for await (const forms of source.forms()) {
    words = words.concat(forms.flat()).slice(0, SAMPLED_WORDS);
    if (words.length === SAMPLED_WORDS) break;
  }
  const detected = await detectLanguage(words.join(' '));
  // A few words mislead a detector, so the function words must bear it out.
  const listedIn = (code: string): number => {
    const language = languageOf(code);
    return words.filter((word) => pronounReadings(language, word).length + wordClasses(language, word).length > 0)
      .length;
  };
  if (detected === undefined || detected === 'en') return;
  if (listedIn('en') >= (languageOf(detected) ? listedIn(detected) : words.length / 10)) return;
  throw new AntecedeError('UNSUPPORTED', `the source must be English, but seems to be "${detected}"`, {
    file: source.path,
    hint: `${ENGLISH_FIRST}; if it is English, give { sourceLang: 'en' }`,
  });
}

/** Another language's grammar would find no fault, or false ones. */
export function refuseDoubtfulLanguage(target: SurveyedText): void {
  const doubt = doubtAbout(target);
  if (doubt) throw new AntecedeError('BAD_CALL', doubt, { file: target.path, hint: 'give { targetLang }' });
}

/** The language of a translation, if its pronouns can be judged. `otherwise` ends the hint. */
export function languageWithGrammar(language: string | undefined, file: string, otherwise = ''): string {
  const known = languagesWith('pronouns');
  if (language !== undefined && known.includes(language)) return language;
  const cause = language ? `there is no pronoun grammar for "${language}"` : 'the language is not clear';
  throw new AntecedeError('UNSUPPORTED', cause, {
    file,
    hint: `give { targetLang } with one of ${known.join(', ')}${otherwise}`,
  });
}

/** For a signature. */
export function checkSettings(
  { stages, description }: LinkedText,
  language: string,
  lexicon = 'built-in',
): Record<string, string | undefined> {
  const coreference = stages.resolver ? 'automatic' : 'given';
  return { target: language, coreference, ...stages.settings, alignment: description, lexicon };
}

/** What reads the translations of a text with so many lines. */
export async function openExaminer(
  { description, stages }: LinkedText,
  morphology: Morphology,
  lines: number,
  reporter: Reporter,
): Promise<Examiner> {
  const grammar = (await loadPronounGrammar(morphology.language)) as PronounGrammar;
  const hasTellingLinks =
    description.startsWith('neural') || (description.startsWith('statistical') && lines >= LINES_TO_LEARN_FROM);
  const { encoder, parser, targetResolver: resolver } = stages;
  const models = encoder && parser && resolver && { encoder, parser, resolver };
  const basis = !stages.resolver ? 'given' : models ? 'encoder' : 'rules';
  if (basis === 'rules')
    reporter.warn('without the encoder, antecedents are found by rules, and flags are less reliable');
  return { morphology, grammar, hasTellingLinks, basis, models };
}

export async function* translatedDocuments(
  [first, ...others]: readonly LinkedText[],
  reporter: Reporter,
): AsyncGenerator<TranslatedDocument> {
  const streams = others.map((text) => text.pairs()[Symbol.asyncIterator]());
  const progress = reporter.progress('documents');
  try {
    for await (const pair of first.pairs()) {
      const pairs = [pair];
      for (const stream of streams) pairs.push(await nextPair(stream, pair.source));
      yield { pairs, pronouns: findPronouns(pair.source, first.stages.resolver !== undefined) };
      progress.advance();
    }
    // Reading each to its end lets an alignment file show that it has lines to spare.
    for (const stream of streams) await stream.next();
  } finally {
    progress.finish();
    for (const stream of streams) await stream.return?.();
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
