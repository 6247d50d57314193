import { basename } from 'node:path';
import type { Basis } from '../../src/checks/examine.ts';
import { type Evidence, withOwnEvidence, withPronouns } from '../../src/checks/pronoun/evidence.ts';
import { contrastive, type Examined, mqm, type TestSet, WMT_LANGUAGES, withSwaps, wmt24 } from '../checks/sets.ts';
import { contrastExamples, type Example, pooled, ratedExamples, rightExamples } from './examples.ts';
import { ratedSpans } from './figures.ts';
import { type ContrastSet, contrapro, isHeldOut, news } from './sets.ts';

const references = (languages: string[]): TestSet[] =>
  languages.map((language) => withSwaps(wmt24(language, ['reference'], 'dev')));
const subtitles = (every: number): TestSet[] => ['de', 'fr'].map((code) => contrastive('contrast', code, 'dev', every));
const withOptions = (set: TestSet, options: TestSet['options']): TestSet => ({
  ...set,
  options: { ...set.options, ...options },
});
const asTestSet = ({ right, wrong, ...set }: ContrastSet): TestSet => ({ ...set, translations: [right, wrong] });

export const TRAINING: Record<Basis, () => Promise<TestSet[]>> = {
  given: async () =>
    [contrapro(), await news('cs', 'given'), await news('de', 'given'), await news('pt', 'given')].map((set) =>
      withOptions(asTestSet(set), { aligner: 'statistical' }),
    ),
  rules: async () =>
    [...subtitles(1), ...references(WMT_LANGUAGES)].map((set) => withOptions(set, { resolver: 'rules' })),
  encoder: async () => [mqm(), ...references(['cs', 'es']), wmt24('de', ['reference'], 'dev'), ...subtitles(2)],
};

export async function evidenceOf({ examinations, pronouns, examiner }: Examined): Promise<Evidence[]> {
  const all: Evidence[] = [];
  for (const examination of examinations)
    all.push(await withOwnEvidence(withPronouns(examination, pronouns), examiner));
  return all;
}

/** The raters' spans in one of the MQM set's translations. */
export function spansOf(translation: string): ReturnType<typeof ratedSpans> {
  return ratedSpans().filter(({ file }) => translation.endsWith(`.${basename(file)}`));
}

/** The examples of one document in each translation of its set. */
export function examplesOf({ name, translations }: TestSet, [first, ...others]: readonly Evidence[]): Example[] {
  // Sets with gold coreference are not cut into parts beforehand.
  if (first.basis === 'given' && isHeldOut(first.source.index)) return [];
  if (!name.startsWith('mqm')) return others.length > 0 ? contrastExamples(first, others[0]) : rightExamples(first);
  return pooled([first, ...others].flatMap((evidence, at) => ratedExamples(evidence, spansOf(translations[at]))));
}
