import { isHuman } from '../english/nouns.ts';
import { ANIMATE_VERBS, DEMONSTRATIVES, RELATIVES } from '../english/words.ts';
import type { Fit } from './agreement.ts';
import { isOwnSubject } from './binding.ts';
import type { Candidate } from './discourse.ts';
import { isReflexive, isSpeaker, type Phrase, type Role } from './phrases.ts';
import type { Occurrence, Referent } from './referents.ts';
import { at } from './tokens.ts';

/** A pronoun and one of its candidates. */
interface Pair {
  pronoun: Phrase;
  antecedent: Phrase;
  referent: Referent;
  fit: Fit;
  /** The antecedent's role; a conjunct has that of its coordination. */
  role: Role;
  /** The pronoun is a form of "he" or "she". */
  personal: boolean;
  sentence: number;
  sentencesBack: number;
  /** Negative where the antecedent follows. */
  phrasesBack: number;
  nearerCandidates: number;
  quoted: boolean;
  antecedentQuoted: boolean;
  /** The referent is the subject of the pronoun's clause. */
  ownSubject: boolean;
  /** The pronoun is neither reflexive nor possessive, so it shuns its own clause. */
  free: boolean;
}

/** One thing that speaks for or against a candidate. */
type Cue = readonly [name: string, measure: (pair: Pair) => number | boolean];

/** After a change, `scripts/fit-rule-resolver.ts` fits their weights anew. */
const CUES: readonly Cue[] = [
  // Agreement
  ['likely fit', ({ fit }) => fit === 'likely'],
  ['possible fit', ({ fit }) => fit === 'possible'],
  ['unlikely fit', ({ fit }) => fit === 'unlikely'],
  ['animate for "they"', ({ pronoun, referent }) => pronoun.family === 'they' && isAnimate(referent)],
  ['animate for an actor', ({ pronoun, personal, referent }) => !personal && isAnimate(referent) && acts(pronoun)],
  [
    'name in passing',
    ({ referent: { kind, occurrences }, role }) => kind === 'name' && occurrences.length === 1 && role !== 'subject',
  ],
  // Recency
  ['follows', ({ phrasesBack }) => phrasesBack < 0],
  ['sentences back', ({ sentencesBack }) => Math.log1p(sentencesBack)],
  ['sentences back for a thing', ({ personal, sentencesBack }) => !personal && sentencesBack],
  ['phrases back', ({ phrasesBack }) => Math.log(Math.abs(phrasesBack))],
  ['nearer candidates', ({ nearerCandidates, phrasesBack }) => phrasesBack > 0 && Math.log1p(nearerCandidates)],
  ['same sentence for a possessive', ({ pronoun, sentencesBack }) => !sentencesBack && pronoun.role === 'possessor'],
  // Prominence
  ['salience', ({ referent, sentence }) => Math.log1p(referent.salienceAt(sentence))],
  ['after a preposition', ({ role }) => role === 'attribute' || role === 'oblique'],
  ['opens its sentence', ({ antecedent }) => antecedent.start === 0],
  ['has a relative clause', ({ antecedent: { tokens, end } }) => RELATIVES.has(at(tokens, end + 1).text)],
  ['same pronoun', ({ pronoun, antecedent }) => pronoun.family === antecedent.family],
  ['no noun', ({ referent }) => !referent.noun],
  ['conjunct', ({ antecedent }) => antecedent.parent?.form === 'coordination'],
  ['coordination', ({ antecedent }) => antecedent.form === 'coordination'],
  ['demonstrative', ({ antecedent }) => DEMONSTRATIVES.has(firstWord(antecedent))],
  ['indefinite person', ({ personal, antecedent }) => personal && /^an?$/.test(firstWord(antecedent))],
  ['negated', ({ antecedent }) => /^no(thing|body)?$/.test(firstWord(antecedent))],
  ['bare singular', ({ antecedent }) => isBareSingular(antecedent)],
  // Binding and parallelism
  ['subject for a reflexive', ({ pronoun, ownSubject }) => ownSubject && isReflexive(pronoun)],
  ['subject for a possessive', ({ pronoun, ownSubject }) => ownSubject && pronoun.role === 'possessor'],
  ['subject for an object', ({ pronoun, ownSubject, free }) => ownSubject && free && pronoun.role === 'object'],
  ['same clause', (pair) => pair.free && pair.phrasesBack > 0 && (pair.ownSubject || sharesClause(pair))],
  ['same role', ({ pronoun, role }) => pronoun.role === role],
  ['same role and verb', (pair) => pair.pronoun.role === pair.role && sharesVerb(pair)],
  // Speech
  ['across a quotation mark', ({ quoted, antecedentQuoted }) => quoted !== antecedentQuoted],
  ['speaker in own quotation', (pair) => pair.quoted && !pair.antecedentQuoted && isSpeaker(pair.antecedent)],
  ['speaker again', ({ pronoun, referent }) => isSpeaker(pronoun) && referent.hasSpoken],
  ['within what is reported', ({ pronoun, sentencesBack }) => !sentencesBack && closesReport(pronoun)],
  ['addressed', ({ antecedent }) => isAddressed(antecedent)],
];

export const CUE_NAMES: readonly string[] = CUES.map(([name]) => name);

/** The value of each cue. `nearerCandidates` counts the agreeing candidates between the two. */
export function evidenceFor(occurrence: Occurrence, candidate: Candidate, nearerCandidates: number): number[] {
  const { phrase: pronoun, sentence } = occurrence;
  const { referent, antecedent, fit } = candidate;
  const { parent, role } = antecedent.phrase;
  const pair: Pair = {
    pronoun,
    antecedent: antecedent.phrase,
    referent,
    fit,
    role: parent?.form === 'coordination' ? parent.role : role,
    personal: pronoun.family === 'he' || pronoun.family === 'she',
    sentence,
    sentencesBack: sentence - antecedent.sentence,
    phrasesBack: occurrence.order - antecedent.order,
    nearerCandidates,
    quoted: occurrence.quoted,
    antecedentQuoted: antecedent.quoted,
    ownSubject: isOwnSubject(occurrence, candidate),
    free: pronoun.role !== 'possessor' && !isReflexive(pronoun),
  };
  return CUES.map(([, measure]) => Number(measure(pair)));
}

function firstWord({ tokens, start }: Phrase): string {
  return tokens[start].text;
}

function isAnimate({ kind }: Referent): boolean {
  return isHuman(kind) || kind === 'organization' || kind === 'animal';
}

function acts(phrase: Phrase): boolean {
  const { role, clause } = phrase;
  return role === 'possessor' || isSpeaker(phrase) || (role === 'subject' && ANIMATE_VERBS.has(clause?.verb ?? ''));
}

function isBareSingular({ form, name, plural, tokens, start }: Phrase): boolean {
  return form === 'noun' && !name && !plural && tokens[start].tag !== 'DET' && tokens[start].tag !== 'POSS';
}

function sharesClause({ pronoun, antecedent }: Pair): boolean {
  return pronoun.clause === antecedent.clause && antecedent.role !== 'possessor';
}

function sharesVerb({ pronoun, antecedent }: Pair): boolean {
  const verb = pronoun.clause?.verb;
  return verb !== undefined && verb !== 'be' && verb === antecedent.clause?.verb;
}

/** As in "Taxes will rise, she said." */
function closesReport(pronoun: Phrase): boolean {
  const { tokens, start, end } = pronoun;
  return isSpeaker(pronoun) && at(tokens, start - 1).tag === 'PUNCT' && /^[.,]$/.test(at(tokens, end + 2).text);
}

/** As in "Come here, Ann." */
function isAddressed({ tokens, start, end, role, name, kind, apposedTo }: Phrase): boolean {
  if (role !== 'other' || apposedTo || !(name || (start === end && isHuman(kind)))) return false;
  return [start - 1, end + 1].every((position) => /^(PUNCT|EDGE|INTJ|CCONJ)$/.test(at(tokens, position).tag));
}
