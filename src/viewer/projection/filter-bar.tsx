import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TYPE_LABELS } from '../../report/type-labels.ts';
import { Button, type Options, Select } from '../common/controls.tsx';
import { Filters } from '../common/filters.tsx';
import { type Corpus, documentName } from './corpus.ts';
import { type Filter, NO_FILTER } from './filter.ts';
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
  const active = Object.values(filter).filter(Boolean).length;
  const documents = useMemo(
    () => corpus.documents.map((document, at) => [`${at}`, documentName(document)] as const),
    [corpus.documents.length],
  );
  const select = (key: keyof Filter, label: string, options: Options<string>): VNode => (
    <Select
      label={label}
      value={filter[key]}
      options={[['', 'All'], ...options]}
      onChange={(value) => onChange({ ...filter, [key]: value })}
    />
  );
  return (
    <Filters search={filter.search} onSearch={(search) => onChange({ ...filter, search })} active={active}>
      {select('document', 'Document', documents)}
      {select('type', 'Mention type', Object.entries(TYPE_LABELS))}
      {select(
        'below',
        'Confidence',
        THRESHOLDS.map((value) => [value, `Below ${value}`]),
      )}
      {select('status', 'Outcome', hasGold ? [...statuses, ['gold', 'Gold']] : statuses)}
      {hasSides && select('side', 'Found by', Object.entries(SIDE_LABELS))}
      {hasGold && select('unmatched', 'Unmatched', Object.entries(UNMATCHED_LABELS))}
      {hasGold && select('link', 'Link', LINKS)}
      {hasGold && select('factor', 'Error factor', Object.entries(FACTOR_LABELS))}
      <Button onClick={active > 0 ? () => onChange(NO_FILTER) : undefined}>Clear</Button>
    </Filters>
  );
}
