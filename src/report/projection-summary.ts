import { REASON_TEXTS } from '../project/outcome.ts';
import type { ProjectionCounts } from '../project/summary.ts';
import { counted } from '../support/reporter.ts';

export function projectionSummary({
  documents,
  mentions,
  projected,
  placed,
  lost,
  entities,
}: ProjectionCounts): string {
  const width = `${mentions}`.length + 2;
  const byReason = (counts: Partial<Record<keyof typeof REASON_TEXTS, number>>): string[] =>
    (Object.entries(counts) as [keyof typeof REASON_TEXTS, number][])
      .sort(([, a], [, b]) => b - a)
      .map(([reason, count]) => `${`${count}`.padStart(width)}  ${REASON_TEXTS[reason]} (${reason})`);
  return [
    `Projected ${projected.toLocaleString('en-US')} of ${counted(mentions, 'mention')} into ${counted(entities, 'entity', 'entities')}, in ${counted(documents, 'document')}:`,
    ...byReason(placed),
    projected < mentions ? `Lost ${counted(mentions - projected, 'mention')}:` : 'Lost none.',
    ...byReason(lost),
  ].join('\n');
}
