import { stringify } from 'csv-stringify/sync';
import type { EvaluateResult } from '../pronouns/results/evaluation.ts';
import { spreadsheetText } from './table.ts';

const COLUMNS = ['system', 'line', 'start', 'end', 'text', 'category', 'probability', 'suggestion', 'reason', 'id'];

/** The flags of all systems as TSV, a row for each span, as MQM's raters mark errors. */
export function errorSpans({ systems }: EvaluateResult): string {
  const rows = systems.flatMap(({ file, text: name = file, items }) =>
    items
      .flatMap(({ span, ...item }) => (span && item.verdict === 'disagrees' ? { ...item, ...span } : []))
      .sort((a, b) => a.line - b.line || a.start - b.start)
      .map(({ line, start, end, text, category, errorProbability, suggestion, reason, id }) => {
        const replacement = suggestion?.words.find((word) => word.line === line && word.start === start)?.to ?? '';
        return [name, line, start, end, text, category, errorProbability, replacement, reason, id];
      }),
  );
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? spreadsheetText(cell) : cell)));
  return stringify([COLUMNS, ...cells], { delimiter: '\t' });
}
