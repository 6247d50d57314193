import type { Table } from './table.ts';

export function qualityTable(result: Record<'bleu' | 'chrf' | 'translationLength' | 'referenceLength', number>): Table {
  const { bleu, chrf, translationLength, referenceLength } = result;
  return {
    header: ['BLEU', 'chrF2', 'Words', 'Reference words'],
    rows: [[bleu, chrf, { count: translationLength }, { count: referenceLength }]],
  };
}
