import type { VNode } from 'preact';
import type { Excerpt } from '../../pronouns/results/excerpts.ts';
import { directionOf } from './text.ts';

/** Sentences with the pronoun and its antecedent marked. */
export function Excerpts({ excerpts, language }: { excerpts: readonly Excerpt[]; language: string }): VNode {
  return (
    <div class="excerpts" lang={language}>
      {excerpts.map((excerpt) => (
        <p dir={directionOf(excerpt.text)}>{marked(excerpt)}</p>
      ))}
    </div>
  );
}

function marked({ text, marks }: Excerpt): (VNode | string)[] {
  const pieces: (VNode | string)[] = [];
  let done = 0;
  for (const { role, start, end } of marks) {
    if (start < done) continue;
    const mark = <mark class={role}>{role === 'gap' ? '∅' : text.slice(start, end)}</mark>;
    pieces.push(text.slice(done, start), mark);
    done = end;
  }
  return [...pieces, text.slice(done)];
}

export function MarkLegend({ isGeneral }: { isGeneral?: boolean }): VNode {
  if (isGeneral) {
    return (
      <p class="mark-legend">
        <mark class="pronoun">finding</mark> <mark class="antecedent">what it conflicts with</mark>
      </p>
    );
  }
  return (
    <p class="mark-legend">
      <mark class="pronoun">pronoun</mark> <mark class="antecedent">antecedent</mark> <mark class="gap">∅</mark>
      <mark class="verb">verb of a dropped pronoun</mark>
    </p>
  );
}
