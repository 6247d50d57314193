// From plain text with default flags, on the documents that no weight was fitted on.
import type { Finding } from '../src/checks/finding.ts';
import { check } from '../src/commands/check.ts';
import { pronounsEvaluate } from '../src/commands/pronouns/evaluate.ts';
import { formatTable, type Table } from '../src/report/table.ts';
import { percentage } from '../src/support/percentage.ts';
import { contrastive, PEOPLE_LANGUAGES, type TestSet, WMT_LANGUAGES, withLostSentences, wmt24 } from './checks/sets.ts';
import { linesOf } from './pronouns/sets.ts';

const print = (table: Table): void => console.log(formatTable(table));
const checked = ({ source, translations, options }: TestSet, settings = {}) =>
  check(source, translations, { ...options, threads: 1, ...settings });

const contrasts = [
  ...PEOPLE_LANGUAGES.map((language) => ['gender', contrastive('people', language, 'held-out')] as const),
  ['address', contrastive('address', 'ru', 'held-out')] as const,
  ['name', contrastive('names', 'ru', 'held-out')] as const,
];
const contrastRows = [];
for (const [name, set] of contrasts) {
  const ids = linesOf(`${set.options.sourceDocs}`);
  const items = new Set(ids).size;
  const share = (findings: readonly Finding[]): number =>
    percentage(new Set(findings.map(({ line }) => ids[line - 1])).size, items);
  const [right, wrong] = (await checked(set, { checks: [name] })).systems;
  contrastRows.push([name, set.name, { count: items }, share(wrong.findings), share(right.findings)]);
}
print({ title: 'Items with a finding, %', header: ['Check', 'Set', 'Items', 'Wrong', 'Right'], rows: contrastRows });

const realRows = [];
for (const language of WMT_LANGUAGES) {
  const [{ findings, rate }] = (await checked(wmt24(language, ['reference'], 'held-out'))).systems;
  const changed = new Set(findings.flatMap(({ safe, edits }) => (safe ? edits.map(({ line }) => line) : [])));
  const { source, translations, options } = wmt24(language, ['CycleL'], 'held-out', 4);
  const [{ score }] = (await pronounsEvaluate(source, translations, { ...options, threads: 1 })).systems;
  realRows.push([language, rate, { count: changed.size }, score]);
}
print({
  title: 'WMT24',
  header: ['', 'Reference: findings for 1,000 words', 'Its lines that a fix changes', "CycleL's pronoun score"],
  rows: realRows,
});

const set = withLostSentences(wmt24('de', ['reference'], 'held-out', 2));
const [{ findings }] = (await checked(set, { checks: ['coverage'] })).systems;
const caught = new Set(findings.map(({ line }) => line).filter((line) => set.lost.has(line)));
console.log(`Lines that lost a sentence: ${caught.size} of ${set.lost.size} have a finding`);
