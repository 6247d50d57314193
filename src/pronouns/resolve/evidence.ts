import type { Candidate } from './discourse.ts';
import { isHuman } from './nouns.ts';
import type { Phrase, Role } from './phrases.ts';
import type { Occurrence } from './referents.ts';
import { at } from './tokens.ts';
import type { Evidence } from './weights.ts';
import { ANIMATE_VERBS, REPORTING_VERBS } from './words.ts';

const RECENT_OCCURRENCES = 4;

/** What speaks for or against a candidate. `rank` counts the agreeing candidates that are nearer. */
export function evidenceFor(pronoun: Occurrence, candidate: Candidate, rank: number): Evidence {
  return {
    ...agreement(pronoun.phrase, candidate),
    ...distance(pronoun, candidate.antecedent, rank),
    ...prominence(pronoun, candidate),
    ...syntax(pronoun.phrase, candidate),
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
    sameSentenceForThing: sentences === 0 && !isPersonal(pronoun.phrase),
    phrasesBack: Math.log(pronoun.order - antecedent.order),
    nearerCandidates: Math.log1p(rank),
    sameSentenceForPossessive: sentences === 0 && bound,
    acrossQuotationMark: pronoun.quoted !== antecedent.quoted,
    quotedForNarration: antecedent.quoted && !pronoun.quoted && isPersonal(pronoun.phrase),
    speakerInOwnQuotation: pronoun.quoted && !antecedent.quoted && isSpeaker(antecedent.phrase),
    speakerAgain: isSpeaker(pronoun.phrase) && isSpeaker(antecedent.phrase),
  };
}

/** As in "Come here, Ann." */
function isAddressed({ tokens, start, end, role, name, kind, apposedTo }: Phrase): boolean {
  const setOff = [start - 1, end + 1].every((position) => /^(PUNCT|EDGE|INTJ|CCONJ)$/.test(at(tokens, position).tag));
  return setOff && role === 'other' && !apposedTo && (name !== undefined || (start === end && isHuman(kind)));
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
    object: role === 'object',
    predicate: role === 'predicate',
    addressed: isAddressed(phrase),
    setOff: role === 'other' && !phrase.parent,
    indefinitePerson: isPersonal(pronoun.phrase) && /^an?$/.test(tokens[start].text),
    firstInSentence: start === 0,
    obliqueName: referent.kind === 'name' && referent.occurrences.length === 1 && role !== 'subject',
    relativeClause: /^(who|whom|whose|which|that)$/.test(at(tokens, phrase.end + 1).text),

    objectForThing: role === 'object' && !isPersonal(pronoun.phrase),
    possessor: role === 'possessor',
    attribute: role === 'attribute',
    conjunct: phrase.parent?.form === 'coordination',
    coordination: phrase.form === 'coordination',
    samePronounForThing: family === 'it',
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

function syntax(pronoun: Phrase, { referent, nouns, antecedent: { phrase: antecedent } }: Candidate): Evidence {
  const recent = referent.occurrences.slice(-RECENT_OCCURRENCES).map(({ phrase }) => phrase);
  const reflexive = /sel(f|ves)$/.test(pronoun.tokens[pronoun.head].text);
  const ownSubject = recent.some((phrase) => phrase === pronoun.clause?.subject);
  const sameClause = pronoun.clause === antecedent.clause && antecedent.role !== 'possessor';
  const free = !reflexive && pronoun.role !== 'possessor';
  const verb = pronoun.clause?.verb;
  return {
    reflexiveOfSubject: reflexive && ownSubject,
    possessiveOfSubject: pronoun.role === 'possessor' && ownSubject,
    // Binding: in "Ann saw her", "her" is not Ann.
    objectOfSubject: free && pronoun.role === 'object' && ownSubject,
    clauseMate: free && antecedent.head < pronoun.head && (ownSubject || sameClause),
    // In "she saw Ann" and "her sister", the noun is someone else.
    namedAfterPronoun: nouns.some(
      (noun) => noun.head > pronoun.head && (noun === pronoun.parent || (free && noun.clause === pronoun.clause)),
    ),
    subjectAgain:
      pronoun.role === 'subject' && recent.some(({ role, tokens }) => role === 'subject' && tokens === pronoun.tokens),
    sameRole: pronoun.role === antecedent.role,
    sameVerbAndRole: pronoun.role === antecedent.role && verb !== 'be' && verb === antecedent.clause?.verb,
  };
}
