import type { Candidate } from './discourse.ts';
import { isReflexive, isSpeaker } from './phrases.ts';
import type { Occurrence } from './referents.ts';
import { at, isVerb } from './tokens.ts';

/** How many of a referent's latest occurrences may be the subject of the pronoun's clause. */
const RECENT_OCCURRENCES = 4;

/** Whether a candidate is the subject of the pronoun's own clause. */
export function isOwnSubject({ phrase: { clause } }: Occurrence, { referent }: Candidate): boolean {
  return referent.occurrences.slice(-RECENT_OCCURRENCES).some(({ phrase }) => phrase === clause?.subject);
}

/** What grammar rules out where the clause is plain. Less certain cases are left to the weighted cues. */
export function isForbidden(pronoun: Occurrence, candidate: Candidate): boolean {
  const { phrase, quoted } = pronoun;
  const { antecedent } = candidate;
  // Speakers call themselves "I".
  const quotedSpeaker = quoted && !antecedent.quoted && isSpeaker(antecedent.phrase);
  if (quotedSpeaker && antecedent.sentence === pronoun.sentence) return true;
  // In "Ann saw her", "her" is not Ann.
  const plainObject = phrase.role === 'object' && !isVerb(at(phrase.tokens, phrase.end + 1));
  const finite = phrase.clause?.subject?.clause === phrase.clause;
  return plainObject && finite && !isReflexive(phrase) && isOwnSubject(pronoun, candidate);
}
