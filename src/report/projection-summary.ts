import type { ProjectionCounts } from '../project/summary.ts';
import { counted } from '../support/reporter.ts';

/** `page` is the report that the run wrote, if any. */
export function projectionSummary(
  { documents, mentions, projected, written, entities, sides }: ProjectionCounts,
  page?: string,
): string {
  const agreement = sides?.both ? ` Both texts agree on ${sides.both.toLocaleString('en-US')}.` : '';
  return [
    `Projected ${projected.toLocaleString('en-US')} of ${counted(mentions, 'mention')}, in ${counted(documents, 'document')}.`,
    `The translation has ${counted(written, 'mention')} of ${counted(entities, 'entity', 'entities')}.${agreement}`,
    page ? `Open ${page} to review them, the least certain first.` : 'Add --report FILE.html to review them.',
  ].join('\n');
}
