import type { Question } from '../../pronouns/manual/sheet.ts';
import type { ReviewItem } from '../../report/html/pronoun-pages.ts';

/** Under the sheet's column names, so by the systems' true order. */
export type Answers = Partial<Record<Question | 'comment', string>>;

export interface Choice {
  key: string;
  label: string;
  answer: string;
}

export interface Asked {
  question: Question;
  text: string;
  choices: readonly Choice[];
}

const YES_OR_NO: readonly Choice[] = [
  { key: 'y', label: 'Yes', answer: 'yes' },
  { key: 'n', label: 'No', answer: 'no' },
];

/** Guillou's judgements, in the order in which they are asked. Only a wrong translation may be understandable. */
export function questionsFor({ order, a }: ReviewItem, answers: Answers): Asked[] {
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
  asked.push({
    question: 'better',
    text: 'Which translates the pronoun better?',
    choices: [...preferences, { key: 'e', label: 'Equal', answer: 'equal' }],
  });
  // The annotation was read from system A and could give it away, so it is shown last.
  if (!answers.better) return asked;
  const annotation = [a.antecedent, a.antecedentTranslation, a.annotation].map((part) => part || 'none').join(' → ');
  return [
    ...asked,
    { question: 'annotation_correct', text: `Is this annotation correct? ${annotation}`, choices: YES_OR_NO },
  ];
}

export function isComplete(item: ReviewItem, answers: Answers = {}): boolean {
  return questionsFor(item, answers).every(({ question }) => answers[question]);
}

/** Without answers to questions that are no longer asked. */
export function answered(item: ReviewItem, before: Answers, question: Question, answer: string): Answers {
  const answers = { ...before, [question]: answer };
  const kept = questionsFor(item, answers).map((asked) => [asked.question, answers[asked.question]]);
  return { ...Object.fromEntries(kept), comment: before.comment };
}
