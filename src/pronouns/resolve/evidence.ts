import type { Candidate } from './discourse.ts';
import { isHuman } from './nouns.ts';
import type { Phrase, Role } from './phrases.ts';
import type { Occurrence } from './referents.ts';
import { at } from './tokens.ts';
import type { Evidence } from './weights.ts';
import { ANIMATE_VERBS, REPORTING_VERBS } from './words.ts';

/** What speaks for or against a candidate. `rank` counts the agreeing candidates that are nearer. */
export function evidenceFor(pronoun: Occurrence, candidate: Candidate, rank: number): Evidence {
  return {
    ...agreement(pronoun.phrase, candidate),
    ...distance(pronoun, candidate.antecedent, rank),
    ...prominence(pronoun, candidate),
    ...syntax(pronoun.phrase, candidate.antecedent.phrase),
  };
}

function isPersonal({ family }: Phrase): boolean {
  return family === 'he' || family === 'she';
}

/** A conjunct has the role of its coordination. */
function roleOf({ parent, role }: Phrase): Role {
  return parent?.form === 'coordination' ? parent.role : role;
}

function agreement(pronoun: Phrase, { fit, referent }: Candidate): Evidence {
  const verb = pronoun.role === 'subject' ? (pronoun.clause?.verb ?? '') : '';
  const acts = REPORTING_VERBS.has(verb) || ANIMATE_VERBS.has(verb);
  const animate = isHuman(referent.kind) || referent.kind === 'organization' || referent.kind === 'animal';
  return {
    likelyFit: fit === 'likely',
    possibleFit: fit === 'possible',
    unlikelyFit: fit === 'unlikely',
    animateForThey: animate && pronoun.family === 'they',
    animateForAgent: animate && !isPersonal(pronoun) && (acts || pronoun.role === 'possessor'),
    animateForObject: animate && !isPersonal(pronoun) && pronoun.role === 'object',
  };
}

function distance(pronoun: Occurrence, antecedent: Occurrence, rank: number): Evidence {
  if (antecedent.order > pronoun.order) return { follows: true };
  const sentences = pronoun.sentence - antecedent.sentence;
  const bound = pronoun.phrase.role === 'possessor';
  return {
    sentencesBack: Math.log1p(sentences),
    sentencesBackForThing: isPersonal(pronoun.phrase) ? 0 : Math.max(sentences - 1, 0),
    phrasesBack: Math.log(pronoun.order - antecedent.order),
    nearerCandidates: Math.log1p(rank),
    sameSentenceForPossessive: sentences === 0 && bound,
    acrossQuotationMark: pronoun.quoted !== antecedent.quoted,
    quotedForNarration: antecedent.quoted && !pronoun.quoted && isPersonal(pronoun.phrase),
    speakerInOwnQuotation: pronoun.quoted && !antecedent.quoted && isSpeaker(antecedent.phrase),
    speakerAgain: isSpeaker(pronoun.phrase) && isSpeaker(antecedent.phrase),
  };
}

function isSpeaker({ role, clause }: Phrase): boolean {
  return role === 'subject' && REPORTING_VERBS.has(clause?.verb ?? '');
}

function prominence(pronoun: Occurrence, { referent, antecedent: { phrase } }: Candidate): Evidence {
  const role = roleOf(phrase);
  const { tokens, start, family } = phrase;
  return {
    subject: role === 'subject',
    mainSubject: role === 'subject' && !phrase.clause?.subordinate,
    object: role === 'object' || role === 'predicate',
    objectForThing: role === 'object' && !isPersonal(pronoun.phrase),
    possessor: role === 'possessor',
    attribute: role === 'attribute',
    conjunct: phrase.parent?.form === 'coordination',
    coordination: phrase.form === 'coordination',
    samePronoun: family === pronoun.phrase.family,
    named: referent.noun?.phrase.name !== undefined && isPersonal(pronoun.phrase),
    nounless: !referent.noun,
    demonstrative: /^(this|these|that|those)$/.test(tokens[start].text),
    bareSingular: phrase.form === 'noun' && !phrase.name && !phrase.plural && tokens[start].tag !== 'DET',
    negated: at(tokens, start).text === 'no',
    salience: Math.log1p(referent.salienceAt(pronoun.sentence)),
    mentions: Math.log1p(referent.occurrences.length),
  };
}

function syntax(pronoun: Phrase, antecedent: Phrase): Evidence {
  const reflexive = /sel(f|ves)$/.test(pronoun.tokens[pronoun.head].text);
  const ownSubject = pronoun.clause?.subject === antecedent;
  const sameClause = pronoun.clause === antecedent.clause && antecedent.role !== 'possessor';
  const free = !reflexive && pronoun.role !== 'possessor';
  const verb = pronoun.clause?.verb;
  return {
    reflexiveOfSubject: reflexive && ownSubject,
    possessiveOfSubject: pronoun.role === 'possessor' && ownSubject,
    // Binding: in "Ann saw her", "her" is not Ann.
    objectOfSubject: free && pronoun.role === 'object' && ownSubject,
    clauseMate: free && (ownSubject || sameClause),
    sameRole: pronoun.role === antecedent.role,
    sameVerbAndRole: pronoun.role === antecedent.role && verb !== 'be' && verb === antecedent.clause?.verb,
  };
}
