import type { VNode } from 'preact';
import type { Verdict } from '../../pronouns/results/counts.ts';
import { CAUSE_LABELS } from '../../report/pronoun-tables.ts';
import { Excerpts } from '../common/excerpts.tsx';
import { explainedTag } from '../common/tags.ts';
import type { Translation } from './translations.ts';

const SIGNS: Record<Verdict, string> = { agrees: '✓', disagrees: '✗', dropped: '∅', other: '≈', unknown: '?' };

/** One pronoun of the source, in one system or more. */
export function CaseView({
  translations,
  language,
}: {
  translations: readonly Translation[];
  language: string;
}): VNode {
  const [{ item: source }] = translations;
  return (
    <article class="case">
      <div class="line source">
        <div>
          <h2>
            {source.pronoun} →{' '}
            <bdi>{source.antecedent || (source.coreferential ? 'no antecedent head' : 'nothing')}</bdi>
          </h2>
          <small>
            <bdi>{source.document}</bdi>
          </small>
        </div>
        <Excerpts excerpts={source.context.source} language="en" />
      </div>
      {translations.map(({ system, item }) => (
        <div class="line">
          <div>
            <small>
              <bdi>{system.name}</bdi>:{item.line}
            </small>
            <p>
              <span class={`verdict ${item.verdict}`}>
                {SIGNS[item.verdict]} {item.verdict}
              </span>{' '}
              <small>{item.cause && CAUSE_LABELS[item.cause].toLowerCase()}</small>
            </p>
            <small>
              <bdi>{item.translation || '∅'}</bdi> → <bdi>{item.antecedentTranslation || '?'}</bdi>{' '}
              {explainedTag(item.annotation)}
            </small>
          </div>
          <Excerpts excerpts={item.context.target} language={language} />
        </div>
      ))}
    </article>
  );
}
