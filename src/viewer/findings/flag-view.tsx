import type { VNode } from 'preact';
import type { Rival } from '../../pronouns/results/items.ts';
import { Button } from '../common/controls.tsx';
import { Excerpts } from '../common/excerpts.tsx';
import { explainedTag } from '../common/tags.ts';
import { classes } from '../common/text.ts';
import type { Listed, Verdict } from './decisions.ts';
import { repairText } from './translations.ts';

interface Props {
  listed: Listed;
  language: string;
  decision?: Verdict;
  /** The keys act on it. */
  isCurrent: boolean;
  notice?: string;
  onChoose(): void;
  onDecide(decision: Verdict | undefined): void;
}

const percent = (probability: number): string => `${Math.round(100 * probability)}%`;

export function FlagView(props: Props): VNode {
  const { listed, language, decision, isCurrent, notice, onChoose, onDecide } = props;
  const { probability, about, unit, reason, rivals, obstacle, context, isEarlier } = listed.flag;
  const choice = (value: Verdict | undefined, name: string, key: string): VNode => (
    <Button
      pressed={value && decision === value}
      shortcut={isCurrent ? key : undefined}
      onClick={(value ?? decision) && (() => onDecide(value))}
    >
      {name}
    </Button>
  );
  return (
    <article
      class={classes({ case: true, flag: true, current: isCurrent })}
      aria-current={isCurrent}
      onPointerUp={onChoose}
      onFocusIn={onChoose}
    >
      <div class="line source">
        <div>
          <h2>{isEarlier ? 'From an earlier report' : `${percent(probability)} likely wrong`}</h2>
          <small>
            {about.check} · <bdi>{listed.system.name}</bdi>:{about.line} {unit && <bdi>({unit})</bdi>}
          </small>
        </div>
        <p class="reason">{reason}</p>
      </div>
      <div class="line">
        <small>Source</small>
        <Excerpts excerpts={context.source} language="en" />
        <small>Translation</small>
        <Excerpts excerpts={context.target} language={language} />
        {rivals && <small>May stand for</small>}
        {rivals && (
          <ul class="rivals">
            {rivals.map((rival) => (
              <RivalView rival={rival} />
            ))}
          </ul>
        )}
      </div>
      <div class="line decision">
        <div class="choices">
          {choice('accept', 'Accept', 'a')}
          {choice('reject', 'Reject', 'x')}
          {choice(undefined, 'Reopen', 'o')}
        </div>
        <p class="repair">
          {about.words.length > 0 ? <bdi lang={language}>{repairText(about.words)}</bdi> : 'No repair is suggested'}{' '}
          {obstacle && <small>({about.words.length > 0 ? `not made unasked: ${obstacle}` : obstacle})</small>}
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
