import { hasStoredDeepLinks } from '../align/stored.ts';
import type { DocumentPair } from '../document/alignment.ts';
import { withoutCoreference } from '../document/coreference.ts';
import { withInferredHeads } from '../languages/heads.ts';
import { withZeroLinks } from './zeros/pairing.ts';

/** The pair as every method sees it. */
export function prepared({ source, target, beads }: DocumentPair): DocumentPair {
  const pair = { source: withInferredHeads(source), target: withoutCoreference(target), beads };
  return hasStoredDeepLinks(beads) ? pair : withZeroLinks(pair);
}
