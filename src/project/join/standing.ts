import type { Document } from '../../document/model.ts';
import { typologyOf } from '../../languages/registry.ts';
import { OWN_SCHEME, WELL_LEARNED } from '../../resolve/learned/schemes.ts';

/**
 * How much say the target's resolver has.
 *
 * - `leads`: it learned the language from annotation, so it knows best what a mention is, and where it ends.
 * - `partial`: the language drops most kinds of pronoun, so it sees only parts of the chains.
 */
export type Standing = 'leads' | 'equal' | 'partial';

export function standingOf({ language = '', resolution }: Document): Standing {
  if (typologyOf(language).dropsPossessors) return 'partial';
  return WELL_LEARNED.includes(language) || resolution?.scheme === OWN_SCHEME ? 'leads' : 'equal';
}
