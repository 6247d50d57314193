import type { ComponentChildren, VNode } from 'preact';
import { REASON_TEXTS } from '../../project/outcome.ts';
import type { ReportHeader, ShownMention } from '../../report/html/projection-data.ts';
import { TYPE_LABELS } from '../../report/type-labels.ts';
import { type Corpus, documentName } from './corpus.ts';
import { type Draft, isLost } from './draft.ts';
import type { Word } from './edits.ts';
import { chainStyle, FACTOR_LABELS, SIDE_LABELS, UNMATCHED_LABELS } from './labels.ts';

function Fact({ name, children }: { name: string; children: ComponentChildren }): VNode | null {
  if (![children].flat().some(Boolean)) return null;
  return (
    <div class="fact">
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Alignment({ corpus, span: { row, places } }: { corpus: Corpus; span: ShownMention | Word }): VNode {
  const links = corpus.linksAt(row, places).map(({ from, to, percent }) => (
    <span key={`${from} ${to}`} class="link">
      <bdi>{corpus.formAt(row, from)}</bdi> – <bdi>{corpus.formAt(row, to)}</bdi>
      {percent < 100 && <small> {percent}%</small>}
    </span>
  ));
  return <Fact name="Alignment">{links.length > 0 ? links : 'none'}</Fact>;
}

export function MentionDetails({ draft, mention }: { draft: Draft; mention: ShownMention }): VNode {
  const { corpus } = draft;
  const { role, chain, type, reason, error, side, unmatched, antecedents = [] } = mention;
  const chains = draft.chainsAt(mention.row);
  const { type: entityType, parts = [] } = chains[chain];
  const partners = mention.partners.flatMap((id) => draft.get(id) ?? []);
  const confidence = mention.confidence ?? partners[0]?.confidence;
  const hasSource = corpus.header.sources.length > 0;
  const why = reason ? REASON_TEXTS[reason] : role === 'target' && hasSource && 'the target already had it';
  const source = role === 'source' ? mention : partners[0];
  const finders = [
    side && SIDE_LABELS[side].toLowerCase(),
    source && (source.isResolved ? 'the source was resolved' : 'the source’s annotation was given'),
  ];
  return (
    <>
      <h2>
        <span class="badge" style={chainStyle(chain)}>
          {chain + 1}
        </span>
        <bdi>{corpus.textOf(mention)}</bdi>
        <small>{[type && TYPE_LABELS[type], entityType].filter(Boolean).join(' · ')}</small>
      </h2>
      <dl>
        <Fact name="Parts">
          {parts.length > 0 && <bdi>{parts.map((part) => `${part + 1} · ${chains[part].label}`).join(' + ')}</bdi>}
          {parts.length === 1 && ' (one alone is not written)'}
        </Fact>
        <Fact name={role === 'source' ? 'Projected to' : 'From'}>
          {partners.length > 0 && <bdi>{partners.map((partner) => corpus.textOf(partner)).join(', ')}</bdi>}
        </Fact>
        <Fact name="Confidence">
          {confidence !== undefined && (
            <>
              {confidence.toFixed(2)} <meter value={confidence} aria-hidden="true" />
            </>
          )}
        </Fact>
        <Fact name={isLost(mention) ? 'Lost' : 'Reason'}>{why}</Fact>
        <Fact name={side ? 'Found by' : 'Origin'}>{finders.filter(Boolean).join('; ')}</Fact>
        <Fact name="Antecedents">
          {antecedents.length > 0 &&
            antecedents.map(({ text, percent }) => (
              <span class="link">
                <bdi>{text}</bdi> <small>{percent}%</small>
              </span>
            ))}
        </Fact>
        <Fact name="Unmatched">{unmatched && UNMATCHED_LABELS[unmatched].toLowerCase()}</Fact>
        <Fact name={error?.kind === 'missing' ? 'Missing link' : 'Wrong link'}>
          {error && (
            <>
              to <bdi>{error.antecedent}</bdi>, through {FACTOR_LABELS[error.factor].toLowerCase()}
            </>
          )}
        </Fact>
        <Fact name="Sentence">
          {corpus.passageOf(mention).number} of <bdi>{documentName(corpus.documentOf(mention.row))}</bdi>
        </Fact>
        {role !== 'gold' && hasSource && <Alignment corpus={corpus} span={mention} />}
      </dl>
    </>
  );
}

export function WordDetails({ corpus, word }: { corpus: Corpus; word: Word }): VNode {
  return (
    <>
      <h2>
        <bdi>{corpus.textOf(word)}</bdi>
        <small>Word</small>
      </h2>
      <dl>{corpus.header.sources.length > 0 && <Alignment corpus={corpus} span={word} />}</dl>
    </>
  );
}

export function Legend({ header }: { header: ReportHeader }): VNode {
  return (
    <div class="legend">
      <p>
        The queue below begins with the least certain mention: press <kbd>j</kbd> to work through it. Point at a mention
        to see its chain. Select one to correct it, or a word to add one.
      </p>
      <p>
        An entity has one number and one colour in all texts. After the number, <b>?</b> is a confidence below 0.5,{' '}
        <b>×</b> lost or rejected, <b>*</b> corrected
        {header.figures && (
          <>
            , <b>!</b> a missing or wrong link
          </>
        )}
        . <b>∅</b> is a zero.
      </p>
      <p>
        <kbd>Shift</kbd> and a click move a boundary. <kbd>m</kbd> goes to the entity menu, <kbd>t</kbd> to the text,{' '}
        <kbd>/</kbd> to the search. A name before speech is its speaker: select it to change that.
      </p>
    </div>
  );
}
