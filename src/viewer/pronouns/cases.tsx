import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { VERDICTS } from '../../pronouns/results/counts.ts';
import type { SystemEvaluation } from '../../pronouns/results/evaluation.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import type { PronounReportData } from '../../report/html/pronoun-pages.ts';
import { counted } from '../../support/reporter.ts';
import { Button, type Options, Select, TextField } from '../common/controls.tsx';
import { downloadTable } from '../common/download.ts';
import { MarkLegend } from '../common/excerpts.tsx';
import { folded } from '../common/text.ts';
import { VirtualList } from '../common/virtual-list.tsx';
import { type Case, CaseView, type Translation } from './case-view.tsx';

const LEAST_CASE_HEIGHT = 130;
const NO_FILTER = { search: '', system: '', pronoun: '', verdict: '' };
type Filter = typeof NO_FILTER;

/** Each pronoun with its translations. */
export function Cases({ data: { systems, language } }: { data: PronounReportData }): VNode {
  const [filter, setFilter] = useState(NO_FILTER);
  const cases = useMemo(() => casesOf(systems, filter), [filter]);
  const pronouns = [...new Set(systems[0].items.map(({ pronoun }) => pronoun.toLowerCase()))].sort();
  const named = (values: readonly string[]): Options<string> => values.map((value) => [value, value]);
  const select = (key: keyof Filter, label: string, options: Options<string>): VNode => (
    <Select
      label={label}
      value={filter[key]}
      options={[['', 'All'], ...options]}
      onChange={(value) => setFilter({ ...filter, [key]: value })}
    />
  );
  return (
    <>
      <search class="filters open">
        <TextField label="Search" value={filter.search} onChange={(search) => setFilter({ ...filter, search })} />
        {select(
          'system',
          'System',
          systems.map(({ file }, at) => [`${at}`, file]),
        )}
        {select('pronoun', 'Pronoun', named(pronouns))}
        {select('verdict', 'Verdict', named(VERDICTS))}
        <Button onClick={() => exportCases(cases)}>Export TSV</Button>
      </search>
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

/** A pronoun is listed if one of the chosen systems passes; the other chosen ones stay beside it. */
function casesOf(systems: readonly SystemEvaluation[], { search, system, pronoun, verdict }: Filter): Case[] {
  const chosen = system ? [systems[Number(system)]] : systems;
  const query = folded(search.trim());
  const contains = ({ context }: PronounItem): boolean =>
    [...context.source, ...context.target].some(({ text }) => folded(text).includes(query));
  const passes = ({ item }: Translation): boolean =>
    (!pronoun || item.pronoun.toLowerCase() === pronoun) &&
    (!verdict || item.verdict === verdict) &&
    (!query || contains(item));
  return systems[0].items
    .map((_, at) => chosen.map(({ file, items }) => ({ file, item: items[at] })))
    .filter((translations) => translations.some(passes));
}

function exportCases(cases: readonly Case[]): void {
  const keys = ['document', 'line', 'pronoun', 'antecedent', 'annotation', 'translation', 'verdict'] as const;
  const rows = cases.flat().map(({ file, item }) => {
    const texts = [item.context.source, item.context.target].map((side) => side.map(({ text }) => text).join(' '));
    return [file, ...keys.map((key) => `${item[key]}`), ...texts];
  });
  downloadTable('pronouns.tsv', [['system', ...keys, 'source', 'target'], ...rows]);
}
