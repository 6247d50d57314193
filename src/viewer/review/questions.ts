import type { Question } from '../../pronouns/manual/sheet.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import type { ReviewItem } from '../../report/html/review-page.ts';
import { explainedTag } from '../common/tags.ts';

/** The sheet's questions, and the page's own: whether to show an annotation that gives a system away. */
export type Step = Question | 'reveal';

/** Under the sheet's column names, so by the systems' true order. */
export type Answers = Partial<Record<Step | 'comment', string>>;

export interface Choice {
  key: string;
  label: string;
  answer: string;
}

export interface Asked {
  question: Step;
  text: string;
  choices: readonly Choice[];
  /** Its answer can no longer be changed. */
  isFinal?: boolean;
}

const YES_OR_NO: readonly Choice[] = [
  { key: 'y', label: 'Yes', answer: 'yes' },
  { key: 'n', label: 'No', answer: 'no' },
];

const REVEAL: Asked = {
  question: 'reveal',
  text: 'The annotation shows which system is which, so the answers above become final once you see it.',
  choices: [{ key: 's', label: 'Show the annotation', answer: 'yes' }],
};

function annotationOf({ antecedent, antecedentTranslation, annotation }: PronounItem): string {
  return [antecedent, antecedentTranslation, explainedTag(annotation)].map((part) => part || 'none').join(' → ');
}

/** The annotation is read from system A. Unless B's is the same, the judge who sees it knows which is A. */
function isBlind({ a, b }: ReviewItem, answers: Answers): boolean {
  return annotationOf(a) !== annotationOf(b) && !answers.reveal && !answers.annotation_correct;
}

/** Guillou's judgements, in the order in which they are asked. */
export function questionsFor(item: ReviewItem, answers: Answers): Asked[] {
  const asked = comparisonsFor(item, answers);
  if (!item.a.annotation) return asked;
  if (isBlind(item, answers)) return asked.every(({ question }) => answers[question]) ? [...asked, REVEAL] : asked;
  if (!answers.better) return asked;
  const givesAway = isBlind(item, {});
  return [
    ...asked.map((one) => ({ ...one, isFinal: givesAway && answers[one.question] !== undefined })),
    { question: 'annotation_correct', text: `Is this annotation correct? ${annotationOf(item.a)}`, choices: YES_OR_NO },
  ];
}

/** Only a wrong translation may be understandable. */
function comparisonsFor({ order }: ReviewItem, answers: Answers): Asked[] {
  const asked = order.flatMap((system, at): Asked[] => {
    const correct: Asked = {
      question: `correct_${system}`,
      text: `Is the pronoun translated correctly in translation ${at + 1}?`,
      choices: YES_OR_NO,
    };
    const text = `Can translation ${at + 1} be understood all the same?`;
    const understandable: Asked = { question: `understandable_${system}`, text, choices: YES_OR_NO };
    return answers[correct.question] === 'no' ? [correct, understandable] : [correct];
  });
  const preferences = order.map((answer, at) => ({ key: `${at + 1}`, label: `Translation ${at + 1}`, answer }));
  const choices = [...preferences, { key: 'e', label: 'Equal', answer: 'equal' }];
  return [...asked, { question: 'better', text: 'Which translates the pronoun better?', choices }];
}

export function isComplete(item: ReviewItem, answers: Answers = {}): boolean {
  return questionsFor(item, answers).every(({ question }) => answers[question]);
}

/** Without answers to questions that are no longer asked. */
export function answered(item: ReviewItem, before: Answers, question: Step, answer: string): Answers {
  const answers = { ...before, [question]: answer };
  const kept = questionsFor(item, answers).map((asked) => [asked.question, answers[asked.question]]);
  return { ...Object.fromEntries(kept), reveal: answers.reveal, comment: before.comment };
}
