import type { ShownError, ShownMention } from '../../report/html/projection-data.ts';
import { isLost } from './draft.ts';

export const FACTOR_LABELS: Record<ShownError['factor'], string> = {
  alignment: 'Alignment',
  matching: 'Mention matching',
  selection: 'Antecedent selection',
};

export const UNMATCHED_LABELS: Record<NonNullable<ShownMention['unmatched']>, string> = {
  unaligned: 'Gold, unaligned',
  missed: 'Gold, aligned but missed',
  spurious: 'Projected, not in the gold',
};

export const SIDE_LABELS: Record<NonNullable<ShownMention['side']>, string> = {
  source: 'The source alone',
  both: 'Both sides',
  target: 'The target alone',
};

/** Successive chains get hues that lie far apart. */
const GOLDEN_ANGLE = 137.5;
const FIRST_HUE = 250;

export function chainStyle(chain: number): Record<string, string> {
  return { '--hue': `${(FIRST_HUE + chain * GOLDEN_ANGLE) % 360}` };
}

/** A mention's state in a word or a figure. */
export function statusOf(mention: ShownMention): string {
  const { role, reason, confidence } = mention;
  if (reason === 'rejected' || reason === 'corrected') return reason;
  if (isLost(mention)) return 'lost';
  return confidence?.toFixed(2) ?? { source: 'placed', target: 'kept', gold: 'gold' }[role];
}
