import type { VNode } from 'preact';
import type { Verdict } from '../../pronouns/judge.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import { CAUSE_LABELS } from '../../report/pronoun-tables.ts';
import { Excerpts } from '../common/excerpts.tsx';

export interface Translation {
  file: string;
  item: PronounItem;
}

/** One pronoun of the source, in one system or more. */
export type Case = readonly Translation[];

const SIGNS: Record<Verdict, string> = { agrees: '✓', disagrees: '✗', dropped: '∅', other: '≈', unknown: '?' };

export function CaseView({ translations, language }: { translations: Case; language: string }): VNode {
  const [{ item: source }] = translations;
  return (
    <article class="case">
      <div class="line source">
        <div>
          <h2>
            {source.pronoun} → <bdi>{source.antecedent || 'no antecedent head'}</bdi>
          </h2>
          <small>
            <bdi>{source.document}</bdi>
          </small>
        </div>
        <Excerpts excerpts={source.context.source} language="en" />
      </div>
      {translations.map(({ file, item }) => (
        <div class="line">
          <div>
            <small>
              <bdi>{file}</bdi>:{item.line}
            </small>
            <p>
              <span class={`verdict ${item.verdict}`}>
                {SIGNS[item.verdict]} {item.verdict}
              </span>{' '}
              <small>{item.cause && CAUSE_LABELS[item.cause].toLowerCase()}</small>
            </p>
            <small>
              <bdi>{item.translation || '∅'}</bdi> → <bdi>{item.antecedentTranslation || '?'}</bdi> {item.annotation}
            </small>
          </div>
          <Excerpts excerpts={item.context.target} language={language} />
        </div>
      ))}
    </article>
  );
}
