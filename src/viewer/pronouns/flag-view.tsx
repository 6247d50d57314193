import type { VNode } from 'preact';
import type { Decision } from '../../pronouns/manual/decisions.ts';
import type { Rival } from '../../pronouns/results/items.ts';
import { Button } from '../common/controls.tsx';
import { Excerpts } from '../common/excerpts.tsx';
import { explainedTag } from '../common/tags.ts';
import { classes } from '../common/text.ts';
import { repairText, type Translation } from './translations.ts';

interface Props {
  flag: Translation;
  language: string;
  decision?: Decision['decision'];
  /** The keys act on it. */
  isCurrent: boolean;
  notice?: string;
  onDecide(decision: Decision['decision'] | undefined): void;
}

const percent = (probability: number): string => `${Math.round(100 * probability)}%`;

export function FlagView({ flag: { system, item }, language, decision, isCurrent, notice, onDecide }: Props): VNode {
  const { errorProbability, line, reason, rivals, suggestion, obstacle, context } = item;
  const choice = (value: Decision['decision'], name: string, key: string): VNode => (
    <Button
      pressed={decision === value}
      shortcut={isCurrent ? key : undefined}
      onClick={() => onDecide(decision === value ? undefined : value)}
    >
      {name}
    </Button>
  );
  return (
    <article class={classes({ case: true, flag: true, current: isCurrent })} aria-current={isCurrent}>
      <div class="line source">
        <div>
          <h2>{percent(errorProbability)} likely wrong</h2>
          <small>
            <bdi>{system.name}</bdi>:{line}
          </small>
        </div>
        <p class="reason">{reason}</p>
      </div>
      <div class="line">
        <small>Source</small>
        <Excerpts excerpts={context.source} language="en" />
        <small>Translation</small>
        <Excerpts excerpts={context.target} language={language} />
        <small>May stand for</small>
        <ul class="rivals">
          {rivals.map((rival) => (
            <RivalView rival={rival} />
          ))}
        </ul>
      </div>
      <div class="line decision">
        <div class="choices">
          {choice('accept', 'Accept', 'a')}
          {choice('reject', 'Reject', 'x')}
        </div>
        <p class="repair">
          {suggestion ? <bdi lang={language}>{repairText(suggestion.words)}</bdi> : 'No repair is suggested'}{' '}
          {obstacle && <small>({suggestion ? `not made unasked: ${obstacle}` : obstacle})</small>}
        </p>
      </div>
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
    </article>
  );
}

function RivalView({ rival: { antecedent, translation, annotation, probability, agrees } }: { rival: Rival }): VNode {
  return (
    <li>
      <b>{percent(probability)}</b>{' '}
      {antecedent ? (
        <>
          <bdi>{antecedent}</bdi> → <bdi>{translation || '?'}</bdi>
        </>
      ) : (
        'no noun'
      )}{' '}
      <small>
        {explainedTag(annotation)} {agrees ? '✓ could fit' : '✗ does not fit'}
      </small>
    </li>
  );
}
