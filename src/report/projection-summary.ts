import { REASON_TEXTS } from '../project/outcome.ts';
import type { ProjectionCounts } from '../project/summary.ts';
import { counted } from '../support/reporter.ts';

export function projectionSummary({
  documents,
  mentions,
  projected,
  placed,
  lost,
  written,
  entities,
  sides,
  added,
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
    ...(added ? [`The target's resolver added ${counted(added, 'mention')}.`] : []),
    ...(sides?.both ? [`Both sides agree on ${counted(sides.both, 'mention')}.`] : []),
    ...(written === projected ? [] : [`In all, the output has ${counted(written, 'mention')}.`]),
  ].join('\n');
}
