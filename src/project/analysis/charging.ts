import type { AnaphoraLinks } from '../../score/metrics/anaphora.ts';
import type { ScoredMention } from '../../score/side.ts';
import type { Factor } from './counts.ts';

function isMatched({ partner }: ScoredMention): boolean {
  return partner !== undefined;
}

/** A wrong link between two true mentions is a wrong choice; any other has an end that matches nothing. */
export function factorOfWrongLink(anaphor: ScoredMention, links: AnaphoraLinks): Exclude<Factor, 'alignment'> {
  return isMatched(anaphor) && links.response.get(anaphor)?.some(isMatched) ? 'selection' : 'matching';
}

/** The earliest step that failed for a gold anaphor whose link was not found. */
export function factorOfMissingLink(
  anaphor: ScoredMention,
  links: AnaphoraLinks,
  isAligned: (gold: ScoredMention) => boolean,
): Factor {
  const antecedents = links.key.get(anaphor) ?? [];
  const { partner } = anaphor;
  const instead = partner && links.response.has(partner) ? factorOfWrongLink(partner, links) : undefined;
  if (instead === 'selection') return instead;
  if (!isAligned(anaphor) || !antecedents.some(isAligned)) return 'alignment';
  return instead ?? (isMatched(anaphor) && antecedents.some(isMatched) ? 'selection' : 'matching');
}
