import { FIELD } from './record.ts';
import { isContent, ROLE } from './roles.ts';
import { SpellingMatcher } from './similarity.ts';
import type { Matrices, Window } from './window.ts';

/** How many times likelier than chance a link is, before any text is seen. */
const ODDS = { sameRole: 4, clashingRoles: 0.3, matchingPronouns: 40 };
const ROLES = Object.keys(ROLE).length;

function roleOdds(source: number, target: number): number {
  if (isContent(source) && isContent(target)) return 1;
  if (source === target) return ODDS.sameRole;
  return [source, target].some((role) => isContent(role) || role === ROLE.punctuation) ? ODDS.clashingRoles : 1;
}

const ROLE_ODDS = Float64Array.from({ length: ROLES * ROLES }, (_, at) => roleOdds(Math.floor(at / ROLES), at % ROLES));
/** Listed function words look alike only by chance. */
const isComparable = (role: number): boolean => role <= ROLE.punctuation;
const matcher = new SpellingMatcher();

/** Weighs each cell by what is known without training: word classes, the meanings of pronouns, and spelling. */
export function applyPriors({ source, target }: Window, { forward, reverse }: Matrices): void {
  const { words, records } = target;
  let cell = 0;
  for (let i = 0; i < source.words.length; i++) {
    const role = source.records[source.words[i] + FIELD.role];
    const meanings = source.records[source.words[i] + FIELD.meanings];
    const comparable = isComparable(role);
    if (comparable) matcher.setWord(source.records, source.words[i]);
    for (let j = 0; j < words.length; j++, cell++) {
      const otherRole = records[words[j] + FIELD.role];
      let likeness = 0;
      if (comparable && isComparable(otherRole)) likeness = matcher.odds(records, words[j]);
      else if (meanings & records[words[j] + FIELD.meanings]) likeness = ODDS.matchingPronouns;
      const odds = ROLE_ODDS[role * ROLES + otherRole];
      forward[cell] = forward[cell] * odds + likeness;
      reverse[cell] = reverse[cell] * odds + likeness;
    }
  }
}
