import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewItem } from '../../report/html/pronoun-pages.ts';
import { counted } from '../../support/reporter.ts';
import { Button, TextField } from '../common/controls.tsx';
import { isComplete } from './questions.ts';
import { hasAnswers, type OldSheet, type Sheet } from './sheets.ts';

/** A name counts once it is typed to its end, since it chooses whose answers are shown. */
export function NameField({ name, onName }: { name: string; onName(name: string): void }): VNode {
  const [typed, setTyped] = useState(name);
  useLayoutEffect(() => setTyped(name), [name]);
  const finish = (value: string): void => {
    if (value.trim() !== name) onName(value.trim());
  };
  return <TextField label="Your name" value={typed} onChange={setTyped} onLeave={finish} />;
}

interface Props {
  items: readonly ReviewItem[];
  sheets: readonly Sheet[];
  old: readonly OldSheet[];
  onName(name: string): void;
  onRestore(sheet: OldSheet): void;
}

/** Stands before the questions where the browser holds answers, and nobody has said whose the tab is. */
export function WhoIsJudging({ items, sheets, old, onName, onRestore }: Props): VNode {
  const [typed, setTyped] = useState('');
  const begun = sheets.filter((sheet) => hasAnswers(items, sheet));
  const begin = typed.trim() ? () => onName(typed.trim()) : undefined;
  return (
    <main class="entrance">
      <h1>Pronoun review</h1>
      <p>This browser holds answers already. Who is judging?</p>
      {begun.map(({ name, answers }) => (
        <div class="card">
          <Button onClick={() => onName(name)}>{name ? `Continue as ${name}` : 'Continue without a name'}</Button>
          <p>
            {items.filter((item) => isComplete(item, answers[item.key])).length} of {items.length} judged
          </p>
        </div>
      ))}
      {old.map((sheet) => (
        <div class="card">
          <Button onClick={() => onRestore(sheet)}>Restore {sheet.name ? `${sheet.name}’s` : 'unnamed'} answers</Button>
          <p>
            A page of an earlier release stored answers about {counted(sheet.size, 'pronoun')}, of which this sample can
            take {Object.keys(sheet.answers).length}. Restore them only if that page compared the same two systems,
            named in the same order.
          </p>
        </div>
      ))}
      <div class="card">
        <TextField label="Your name" value={typed} onChange={setTyped} onEnter={begin} />
        <Button class="primary" onClick={begin}>
          Begin
        </Button>
      </div>
    </main>
  );
}
