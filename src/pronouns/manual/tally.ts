import { groupBy, sum } from '../../support/collections.ts';
import { percentage } from '../../support/percentage.ts';
import { recordOf } from '../../support/records.ts';
import type { PronounType } from '../results/items.ts';
import { QUESTIONS, type Question } from './sheet.ts';
import type { JudgedPronoun } from './sheet-reader.ts';

/** How often each system was judged better. */
export interface Preferences {
  a: number;
  b: number;
  equal: number;
}

/** `yes` answers out of all that were given. */
export interface AnswerShare {
  yes: number;
  of: number;
}

/** Sums over judgements: a pronoun counts once for each judge. */
export interface JudgementSums {
  judgements: number;
  /** The two rows of Guillou's Table 3. */
  better: Preferences;
  betterWhenAnnotationCorrect: Preferences;
  correct: { a: AnswerShare; b: AnswerShare };
  /** Of the translations that were judged incorrect. */
  understandable: { a: AnswerShare; b: AnswerShare };
  annotationCorrect: AnswerShare;
}

export type SumsByType = Record<'all' | PronounType, JudgementSums>;

/** How far judges agree on one question, over the pronouns that at least two of them answered it for. */
export interface JudgeAgreement {
  pronouns: number;
  /** The percentage of pairs of answers that are the same. */
  observed: number;
  /** Krippendorff's alpha; null where all answers are one and the same, or there are none. */
  alpha: number | null;
}

export interface TallyResult {
  /** Their names in the sheets. */
  systems: { a: string; b: string };
  judges: string[];
  /** The pronouns that the systems translate differently, which are the paper's figures. */
  differences: SumsByType;
  matches: SumsByType;
  /** Present where there are several judges. */
  agreement?: Record<Question, JudgeAgreement>;
  signature: string;
}

export function sumsByType(rows: readonly JudgedPronoun[]): SumsByType {
  const groups = ['all', 'personal', 'possessive', 'reflexive'] as const;
  return recordOf(groups, (group) => sumsOf(rows.filter(({ type }) => group === 'all' || type === group)));
}

function sumsOf(rows: readonly JudgedPronoun[]): JudgementSums {
  const answering = (among: readonly JudgedPronoun[], question: Question, answer: string): JudgedPronoun[] =>
    among.filter(({ answers }) => answers[question] === answer);
  const share = (among: readonly JudgedPronoun[], question: Question): AnswerShare => ({
    yes: answering(among, question, 'yes').length,
    of: among.filter(({ answers }) => answers[question]).length,
  });
  const preferences = (among: readonly JudgedPronoun[]): Preferences =>
    recordOf(['a', 'b', 'equal'] as const, (answer) => answering(among, 'better', answer).length);
  const systems = ['a', 'b'] as const;
  return {
    judgements: rows.length,
    better: preferences(rows),
    betterWhenAnnotationCorrect: preferences(answering(rows, 'annotation_correct', 'yes')),
    correct: recordOf(systems, (system) => share(rows, `correct_${system}`)),
    understandable: recordOf(systems, (system) =>
      share(answering(rows, `correct_${system}`, 'no'), `understandable_${system}`),
    ),
    annotationCorrect: share(rows, 'annotation_correct'),
  };
}

export function judgeAgreement(rows: readonly JudgedPronoun[]): Record<Question, JudgeAgreement> {
  const pronouns = [...groupBy(rows, ({ id }) => id).values()];
  return recordOf(QUESTIONS, (question) => {
    const answers = pronouns.map((judged) => judged.flatMap(({ answers }) => answers[question] ?? []));
    return agreementOf(answers.filter(({ length }) => length > 1));
  });
}

/** Ordered pairs of different places that hold the same answer. */
function equalPairs(answers: readonly string[]): number {
  return sum(groupBy(answers, (answer) => answer).values(), ({ length }) => length * (length - 1));
}

/** Nominal alpha, which unlike kappa takes any number of judges and gaps in their answers. */
function agreementOf(units: readonly string[][]): JudgeAgreement {
  const all = units.flat();
  const coincidences = sum(units, (answers) => equalPairs(answers) / (answers.length - 1));
  const observed = coincidences / all.length;
  const expected = equalPairs(all) / (all.length * (all.length - 1));
  return {
    pronouns: units.length,
    observed: percentage(
      sum(units, equalPairs),
      sum(units, ({ length }) => length * (length - 1)),
    ),
    alpha: expected < 1 ? (observed - expected) / (1 - expected) : null,
  };
}
