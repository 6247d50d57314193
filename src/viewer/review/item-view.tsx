import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewItem } from '../../report/html/review-page.ts';
import { Button, TextField } from '../common/controls.tsx';
import { Excerpts, MarkLegend } from '../common/excerpts.tsx';
import { isInView, useKeys } from '../common/keys.ts';
import { classes } from '../common/text.ts';
import { type Answers, answered, questionsFor, type Step } from './questions.ts';

interface Props {
  item: ReviewItem;
  language: string;
  answers: Answers;
  onChange(action: 'answer' | 'comment', answers: Answers): void;
}

function showCurrent(): void {
  document.querySelector('.current')?.scrollIntoView({ block: 'nearest' });
}

/** One pronoun and its questions. Keys answer the current one, which is the first open one unless another is chosen. */
export function ItemView({ item, language, answers, onChange }: Props): VNode {
  const asked = questionsFor(item, answers);
  const [chosen, choose] = useState<Step | undefined>(undefined);
  const changeable = asked.filter(({ isFinal }) => !isFinal);
  const current = changeable.find(({ question }) => (chosen ? question === chosen : !answers[question]));
  const give = (question: Step, answer: string): void => {
    onChange('answer', answered(item, answers, question, answer));
    choose(undefined);
  };
  const move = (by: number): void => {
    const at = (current ? changeable.indexOf(current) : changeable.length) + by;
    if (changeable[at]) choose(changeable[at].question);
  };
  const keyed = (question: Step, answer: string) => (): void => {
    if (isInView('.current', '.questions')) give(question, answer);
    else showCurrent();
  };
  useLayoutEffect(showCurrent, [current?.question]);
  useKeys({
    ...Object.fromEntries(current?.choices.map(({ key, answer }) => [key, keyed(current.question, answer)]) ?? []),
    ArrowUp: () => move(-1),
    ArrowDown: () => move(1),
  });
  return (
    <div class="item">
      <div class="texts">
        <section class="card">
          <h2>Source</h2>
          <Excerpts excerpts={item.a.context.source} language="en" />
        </section>
        {item.order.map((system, at) => (
          <section key={system} class="card translation">
            <h2>Translation {at + 1}</h2>
            <Excerpts excerpts={item[system].context.target} language={language} />
          </section>
        ))}
        <MarkLegend />
      </div>
      <div class="questions">
        {asked.map(({ question, text, choices, isFinal }) => (
          <fieldset key={question} class={classes({ current: question === current?.question })}>
            <legend>{text}</legend>
            {choices.map(({ key, label, answer }) => (
              <Button
                key={key}
                shortcut={question === current?.question ? key : undefined}
                pressed={answers[question] === answer}
                onClick={isFinal ? undefined : () => give(question, answer)}
              >
                {label}
              </Button>
            ))}
          </fieldset>
        ))}
        <p class="unseen" aria-live="polite">
          {current?.text ?? 'All answered'}
        </p>
        <TextField
          label="Comment"
          value={answers.comment ?? ''}
          onChange={(comment) => onChange('comment', { ...answers, comment })}
        />
        <p class="hint">
          <kbd>↑</kbd> <kbd>↓</kbd> choose a question to answer again.
        </p>
      </div>
    </div>
  );
}
