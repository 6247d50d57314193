import type { Evidence } from '../../src/checks/pronoun/evidence.ts';
import type { Case } from '../../src/checks/pronoun/features.ts';
import { casesOf } from '../../src/checks/pronoun/judge.ts';
import type { Node } from '../../src/document/model.ts';
import { spanOf } from '../../src/pronouns/results/spans.ts';
import { groupBy } from '../../src/support/collections.ts';
import { type RatedSpan, spansOn } from './figures.ts';

/** A word that shows a gender, and whether it is wrong. */
export interface Example {
  own: Case;
  evidence: Evidence;
  isWrong: boolean;
  /** It stands so in a real translation, and was not made wrong. */
  isReal: boolean;
}

const wordOf = ({ counterpart, verb }: Case): Node => (counterpart?.token ?? verb)?.word as Node;

export function rightExamples(evidence: Evidence): Example[] {
  return casesOf(evidence).flatMap((own) => (own.situation ? { own, evidence, isWrong: false, isReal: true } : []));
}

/** The words of a good translation, and those that were changed in a copy. */
export function contrastExamples(right: Evidence, wrong: Evidence): Example[] {
  const wasChanged = ({ own }: Example): boolean => {
    const { sentence, ord, form } = wordOf(own);
    const words = right.target.sentences[sentence]?.words ?? [];
    return words.length === wrong.target.sentences[sentence].words.length && words[ord - 1].form !== form;
  };
  const changed = rightExamples(wrong).filter(wasChanged);
  return [...rightExamples(right), ...changed.map((example) => ({ ...example, isWrong: true, isReal: false }))];
}

/** A span of more words may be marked for anything in it, so its pronouns teach nothing. */
const LONGEST_TELLING = 2;

/** Systems repeat each other, so only so many with the same word for a pronoun are examples. */
const MOST_ALIKE = 3;
/** Raters miss errors, so a word is wrong in all those systems if it is marked in this share of them. */
const MARKED_SHARE = 1 / 3;

export function pooled(examples: readonly Example[]): Example[] {
  const alike = groupBy(
    examples,
    ({ own }) => `${own.pronoun.word.sentence} ${own.pronoun.word.ord} ${wordOf(own).form.toLowerCase()}`,
  );
  return [...alike.values()].flatMap((same) => {
    const isWrong = same.filter((example) => example.isWrong).length >= MARKED_SHARE * same.length;
    return same.slice(0, MOST_ALIKE).map((example) => ({ ...example, isWrong }));
  });
}

/** The words of a real system, which are wrong where a rater marked them. */
export function ratedExamples(evidence: Evidence, spans: readonly RatedSpan[]): Example[] {
  return rightExamples(evidence).flatMap((example) => {
    const marked = spansOn(spans, spanOf(evidence.target, wordOf(example.own)));
    const isWrong = marked.some(({ text, isForm }) => isForm && text.trim().split(' ').length <= LONGEST_TELLING);
    return isWrong || marked.length === 0 ? { ...example, isWrong } : [];
  });
}
