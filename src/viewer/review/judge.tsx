import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ReviewItem } from '../../report/html/review-page.ts';
import { Button, TextField } from '../common/controls.tsx';
import { isComplete } from './questions.ts';
import type { Sheet } from './sheets.ts';

/** A name counts once it is typed to its end. */
export function NameField({ name, onName }: { name: string; onName(name: string): void }): VNode {
  const [typed, setTyped] = useState(name);
  useLayoutEffect(() => setTyped(name), [name]);
  const finish = (value: string): void => {
    if (value.trim() !== name) onName(value.trim());
  };
  return <TextField label="Your name" value={typed} onChange={setTyped} onLeave={finish} />;
}

interface Props {
  itemsAt(seat: string): readonly ReviewItem[];
  /** With their seats. */
  begun: readonly [string, Sheet][];
  onSeat(seat: string): void;
  onName(name: string): void;
}

/** Stands before the questions where the browser holds answers, and nobody has said whose the tab is. */
export function WhoIsJudging({ itemsAt, begun, onSeat, onName }: Props): VNode {
  const [typed, setTyped] = useState('');
  const begin = typed.trim() ? () => onName(typed.trim()) : undefined;
  return (
    <main class="entrance">
      <h1>Pronoun review</h1>
      <p>This browser holds answers already. Who is judging?</p>
      {begun.map(([seat, { name, answers }]) => (
        <div class="card">
          <Button onClick={() => onSeat(seat)}>{name ? `Continue as ${name}` : 'Continue without a name'}</Button>
          <p>
            {itemsAt(seat).filter((item) => isComplete(item, answers[item.key])).length} of {itemsAt(seat).length}{' '}
            judged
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
