import { openExaminer, openPronounTexts, type PronounOptions } from '../../src/commands/pronouns/setup.ts';
import { type Examination, type Examiner, examine, faultAt, withOwnEvidence } from '../../src/pronouns/examine.ts';
import { checkedWord } from '../../src/pronouns/probability/assess.ts';
import type { Checked } from '../../src/pronouns/probability/evidence.ts';
import type { ContrastSet } from './sets.ts';

/** A word of a good translation, or one that was made wrong. */
export interface Example {
  checked: Checked;
  examination: Examination;
  isWrong: boolean;
}

/** Each chosen document of a set, examined in its right and its wrong translation. */
export async function* examinedSet(
  { source, right, wrong, options }: ContrastSet,
  settings: PronounOptions,
  isChosen: (documentIndex: number) => boolean,
): AsyncGenerator<{ right: Examination; wrong: Examination; examiner: Examiner }> {
  const texts = await openPronounTexts(source, [right, wrong], { ...options, ...settings }, 'judge');
  const examiner = await openExaminer(texts, settings);
  for await (const { pairs, pronouns } of texts.documents()) {
    if (!isChosen(pairs[0].source.index)) continue;
    const examined = async (place: number): Promise<Examination> =>
      withOwnEvidence(await examine(pairs[place], pronouns, examiner), examiner);
    yield { right: await examined(0), wrong: await examined(1), examiner };
  }
}

export function examplesOf(right: Examination, wrong: Examination): Example[] {
  const wordsOf = (examination: Examination, isWrong: boolean): Example[] =>
    examination.judgements.flatMap((judgement) => {
      const checked = faultAt(examination, judgement) ? undefined : checkedWord(judgement, examination);
      return checked ? { checked, examination, isWrong } : [];
    });
  const wasChanged = ({ checked: { token } }: Example): boolean => {
    const { words } = right.pair.target.sentences[token.word.sentence];
    return words.length === token.words.length && words[token.word.ord - 1].form !== token.word.form;
  };
  return [...wordsOf(right, false), ...wordsOf(wrong, true).filter(wasChanged)];
}
