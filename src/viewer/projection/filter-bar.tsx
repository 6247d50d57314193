import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TYPE_LABELS } from '../../report/type-labels.ts';
import { Filters } from '../common/filters.tsx';
import { type Corpus, documentName } from './corpus.ts';
import type { Filter } from './filter.ts';
import { FACTOR_LABELS, SIDE_LABELS, UNMATCHED_LABELS } from './labels.ts';

const THRESHOLDS = ['0.1', '0.2', '0.3', '0.4', '0.5', '0.6', '0.7', '0.8', '0.9', '1'];
const STATUSES = Object.entries({ placed: 'Placed', lost: 'Lost', corrected: 'Corrected' });
const LINKS = Object.entries({ any: 'Missing or wrong', missing: 'Missing', wrong: 'Wrong' });

interface Props {
  corpus: Corpus;
  filter: Filter;
  onChange(filter: Filter): void;
}

export function FilterBar({ corpus, filter, onChange }: Props): VNode {
  const hasGold = corpus.header.figures !== undefined;
  const hasSource = corpus.header.sources.length > 0;
  const hasSides = useMemo(
    () => corpus.mentions.some(({ side }) => side && side !== 'source'),
    [corpus.mentions.length],
  );
  const statuses = STATUSES.filter(([status]) => hasSource || status === 'corrected');
  const documents = useMemo(
    () => corpus.documents.map((document, at) => [`${at}`, documentName(document)] as const),
    [corpus.documents.length],
  );
  const menus = [
    ['document', 'Document', documents],
    ['type', 'Mention type', Object.entries(TYPE_LABELS)],
    ['below', 'Confidence', THRESHOLDS.map((value) => [value, `Below ${value}`] as const)],
    ['status', 'Outcome', hasGold ? [...statuses, ['gold', 'Gold'] as const] : statuses],
    ['side', 'Found by', hasSides && Object.entries(SIDE_LABELS)],
    ['unmatched', 'Unmatched', hasGold && Object.entries(UNMATCHED_LABELS)],
    ['link', 'Link', hasGold && LINKS],
    ['factor', 'Error factor', hasGold && Object.entries(FACTOR_LABELS)],
  ] as const;
  return <Filters filter={filter} menus={menus} onChange={onChange} />;
}
