import type { WordEdit } from '../../pronouns/manual/decisions.ts';
import type { PronounItem } from '../../pronouns/results/items.ts';
import type { FindingsData, ReportSystem } from '../../report/html/findings-report.ts';
import { downloadTable } from '../common/download.ts';
import { folded } from '../common/text.ts';

/** One pronoun in one system. */
export interface Translation {
  system: ReportSystem;
  item: PronounItem;
}

/** Those of one system, given by its name, or else of all. */
export function translationsOf({ systems }: FindingsData, chosen = ''): Translation[] {
  const shown = systems.filter(({ name }) => !chosen || name === chosen);
  return shown.flatMap((system) => system.items?.map((item) => ({ system, item })) ?? []);
}

export function searchFor(search: string): (item: Pick<PronounItem, 'context'>) => boolean {
  const query = folded(search.trim());
  return ({ context }) =>
    !query || [...context.source, ...context.target].some(({ text }) => folded(text).includes(query));
}

export function repairText(words: readonly WordEdit[] = []): string {
  return words.map(({ from, to }) => `${from || '∅'} → ${to || '∅'}`).join(', ');
}

const COLUMNS: Record<string, (item: PronounItem) => string | number | undefined> = {
  document: (item) => item.document,
  line: (item) => item.line,
  pronoun: (item) => item.pronoun,
  antecedent: (item) => item.antecedent,
  annotation: (item) => item.annotation,
  translation: (item) => item.translation,
  verdict: (item) => item.verdict,
  source: ({ context }) => context.source.map(({ text }) => text).join(' '),
  target: ({ context }) => context.target.map(({ text }) => text).join(' '),
  id: (item) => item.id,
  wrong_word: ({ verdict, span }) => (verdict === 'disagrees' ? span?.text : ''),
  antecedent_translation: (item) => item.antecedentTranslation,
  error_probability: (item) => item.errorProbability,
  suggestion: (item) => repairText(item.suggestion?.words),
  reason: (item) => item.reason,
};

export function exportTranslations(translations: readonly Translation[]): void {
  const rows = translations.map(({ system, item }) => [
    system.name,
    ...Object.values(COLUMNS).map((cell) => `${cell(item) ?? ''}`),
  ]);
  downloadTable('pronouns.tsv', [['system', ...Object.keys(COLUMNS)], ...rows]);
}
