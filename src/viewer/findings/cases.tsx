import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { VERDICTS } from '../../pronouns/results/counts.ts';
import type { FindingsData } from '../../report/html/findings-report.ts';
import { groupBy } from '../../support/collections.ts';
import { counted } from '../../support/reporter.ts';
import { Button } from '../common/controls.tsx';
import { MarkLegend } from '../common/excerpts.tsx';
import { Filters, plainOptions } from '../common/filters.tsx';
import { VirtualList } from '../common/virtual-list.tsx';
import { CaseView } from './case-view.tsx';
import { exportTranslations, searchFor, type Translation, translationsOf } from './translations.ts';

const LEAST_CASE_HEIGHT = 130;
/** Ids hold the numbers of the document, the sentence and the word. */
const TEXT_ORDER = new Intl.Collator('en', { numeric: true });

export type CaseFilter = Record<'search' | 'system' | 'pronoun' | 'verdict', string>;

interface Props {
  data: FindingsData;
  filter: CaseFilter;
  onFilter(filter: CaseFilter): void;
}

/** Each pronoun with its translations. It is listed if one of them passes; the others stay beside it, unexported. */
export function Cases({ data, filter, onFilter }: Props): VNode {
  const { systems, language } = data;
  const { cases, passing } = useMemo(() => {
    const chosen = translationsOf(data, filter.system).sort((a, b) => TEXT_ORDER.compare(a.item.id, b.item.id));
    const isFound = searchFor(filter.search);
    const passing = chosen.filter((translation) => passes(translation, filter) && isFound(translation.item));
    const byId = groupBy(chosen, ({ item }) => item.id);
    return { passing, cases: [...new Set(passing.map(({ item }) => item.id))].map((id) => byId.get(id) ?? []) };
  }, [filter]);
  const pronouns = useMemo(
    () => [...new Set(translationsOf(data).map(({ item }) => item.pronoun.toLowerCase()))].sort(),
    [],
  );
  const menus = [
    ['system', 'System', plainOptions(systems.map(({ name }) => name))],
    ['pronoun', 'Pronoun', plainOptions(pronouns)],
    ['verdict', 'Verdict', plainOptions(VERDICTS)],
  ] as const;
  return (
    <>
      <Filters filter={filter} menus={menus} onChange={onFilter}>
        <Button onClick={() => exportTranslations(passing)}>Export TSV</Button>
      </Filters>
      <main class="cases">
        <div class="list-head">
          <output>{counted(cases.length, 'pronoun')}</output>
          <MarkLegend />
        </div>
        <VirtualList
          label="Pronouns"
          count={cases.length}
          leastHeight={LEAST_CASE_HEIGHT}
          version={filter}
          draw={(index) => <CaseView translations={cases[index]} language={language} />}
        />
      </main>
    </>
  );
}

function passes({ item }: Translation, { pronoun, verdict }: CaseFilter): boolean {
  return (!pronoun || item.pronoun.toLowerCase() === pronoun) && (!verdict || item.verdict === verdict);
}
