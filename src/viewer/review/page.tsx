import type { VNode } from 'preact';
import type { ReviewData } from '../../report/html/pronoun-pages.ts';
import { Button, TextField } from '../common/controls.tsx';
import { downloadTable } from '../common/download.ts';
import { useKeys } from '../common/keys.ts';
import { NOT_STORED, useStored } from '../common/stored.ts';
import { ItemView } from './item-view.tsx';
import { type Answers, isComplete } from './questions.ts';

interface Work {
  judge: string;
  position: number;
  /** By the pronoun's id. */
  answers: Record<string, Answers>;
}

export function ReviewPage({ data }: { data: ReviewData }): VNode {
  const { items, language } = data;
  const { value: work, set, isAtRisk } = useStored<Work>({ judge: '', position: 0, answers: {} });
  const { judge, position, answers } = work;
  const item = items[position];
  const complete = items.map((one) => isComplete(one, answers[one.row.id]));
  const done = complete.filter(Boolean).length;
  const goTo = (next: number): (() => void) | undefined => items[next] && (() => set({ ...work, position: next }));
  const [back, forward, firstOpen] = [position - 1, position + 1, complete.indexOf(false)].map(goTo);
  const hasAnswers = Object.keys(answers).length > 0;
  const clear = (): void => {
    if (confirm('Delete all answers from this browser?')) set({ judge: '', position: 0, answers: {} });
  };
  useKeys({ ArrowLeft: back, ArrowRight: forward, o: firstOpen });
  if (!item) return <p class="empty">The sample has no pronouns to judge.</p>;
  return (
    <>
      <header class="bar">
        <div class="heading">
          <h1>Pronoun review</h1>
          <p>
            <progress value={done} max={items.length} aria-hidden="true" /> {done} of {items.length} judged
          </p>
        </div>
        <TextField label="Your name" value={judge} onChange={(name) => set({ ...work, judge: name })} />
        <Button onClick={hasAnswers ? clear : undefined}>Start over</Button>
        <Button class="primary" onClick={hasAnswers ? () => exportSheet(data, work) : undefined}>
          Export judgements
        </Button>
      </header>
      {isAtRisk && <p class="notice">{NOT_STORED}</p>}
      {done === items.length && <p class="notice">All are judged. Export them for “antecede pronouns tally”.</p>}
      <main class="review" key={position}>
        <ItemView
          {...{ item, language }}
          answers={answers[item.row.id] ?? {}}
          onChange={(given) => set({ ...work, answers: { ...answers, [item.row.id]: given } })}
        />
      </main>
      <footer class="bar">
        <Button shortcut="←" onClick={back}>
          Back
        </Button>
        <output>
          Pronoun {position + 1} of {items.length}
        </output>
        <Button shortcut="o" onClick={firstOpen}>
          First open
        </Button>
        <Button class={complete[position] ? 'primary' : undefined} shortcut="→" onClick={forward}>
          Next
        </Button>
      </footer>
    </>
  );
}

function exportSheet({ sheet, items }: ReviewData, { judge, answers }: Work): void {
  const name = judge.trim();
  const rows = items.map(({ row }) => {
    const filled = { ...row, ...answers[row.id], judge: name };
    return sheet.columns.map((column) => filled[column] ?? '');
  });
  downloadTable(`judgements${name && `-${name}`}.tsv`, [[sheet.title], sheet.columns, ...rows]);
}
