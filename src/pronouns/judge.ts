import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import type { DroppedSubjects, Features } from '../languages/grammar/pronoun-grammar.ts';
import { type PronounGrammar, permits } from '../languages/grammar/pronoun-grammar.ts';
import type { TargetLanguage } from '../languages/grammar/target-language.ts';
import type { WordInSentence } from '../languages/grammar/word-in-sentence.ts';
import { AGREEMENTS, type Agreement } from '../languages/morphology/inflection.ts';
import type { Morphology } from '../languages/morphology/morphology.ts';
import { nounLikelihood } from '../languages/morphology/noun-likelihood.ts';
import { isPunctuation } from '../languages/word-kind.ts';
import { groupBy } from '../support/collections.ts';
import { type Annotation, annotateEach } from './annotate.ts';
import { type BeadView, beadViews } from './chain/bead-view.ts';
import { canBeReflexive } from './chain/binding.ts';
import { findCounterparts } from './chain/counterparts.ts';
import { findHost, findVerb, translatesObject } from './chain/dropped.ts';
import { type Fit, fitOf } from './chain/expectation.ts';
import type { Counterpart } from './chain/pairing.ts';
import { sexOf } from './chain/referent.ts';
import { hasRival } from './chain/rivals.ts';
import { findPronouns, type SourcePronoun } from './source/pronouns.ts';

export type Verdict = 'agrees' | 'disagrees' | 'dropped' | 'other' | 'unknown';

/** A pronoun and what became of it. */
export interface Judgement extends Annotation {
  verdict: Verdict;
  /** The target pronoun that translates it or, failing that, the words aligned to it. */
  translation: readonly Node[];
  /** Set if it was translated as a pronoun. */
  counterpart?: Counterpart;
  /** That pronoun is in the table of valid translations. */
  valid: boolean;
  /** The verb that stands in for a dropped subject. */
  verb?: WordInSentence;
  /** What the pronoun, or that verb, allows of its antecedent. Empty where it shows nothing. */
  shown: readonly Features[];
  /** The target word before which a dropped pronoun would stand. */
  gap?: Node;
  /** The aligner's probability that the pronoun, or its verb, is the one that was found. */
  linkStrength: number;
  /** The verb of a subject pronoun that it does not agree with. */
  clashingVerb?: WordInSentence;
}

/** A verdict needs these probabilities; disagreement must also be this many times likelier than agreement. */
const SURE = { agrees: 0.4, disagrees: 0.6, odds: 3.5, noun: 0.7 };

/** Finds what became of each pronoun, and judges it by the one chain that was chosen for it. */
export function judgePronouns(
  pair: DocumentPair,
  { morphology, grammar }: TargetLanguage,
  pronouns: readonly SourcePronoun[] = findPronouns(pair.source).filter(({ entity }) => entity),
): Judgement[] {
  const viewOf = beadViews(pair);
  const annotations = annotateEach(pronouns, viewOf, morphology);
  const byBead = groupBy(annotations, ({ pronoun }) => viewOf(pronoun.word).bead);
  return [...byBead.values()].flatMap((inBead) => {
    const view = viewOf(inBead[0].pronoun.word);
    const byWord = new Map(inBead.map((annotation) => [annotation.pronoun.word, annotation]));
    const counterparts = findCounterparts(view, byWord, grammar, morphology);
    return inBead.map((annotation) => {
      const counterpart = counterparts.get(annotation.pronoun.word);
      return counterpart
        ? judgeOvert(annotation, counterpart, view, grammar)
        : judgeAbsent(annotation, view, grammar, morphology);
    });
  });
}

function verdictFrom({ agrees, disagrees }: Fit): Verdict {
  if (agrees >= SURE.agrees) return 'agrees';
  return disagrees >= SURE.disagrees && disagrees >= SURE.odds * agrees ? 'disagrees' : 'unknown';
}

function judgeOvert(
  annotation: Annotation,
  counterpart: Counterpart,
  view: BeadView,
  grammar: PronounGrammar,
): Judgement {
  const { pronoun } = annotation;
  const { token, readings, contested } = counterpart;
  const [{ kind, person = 3, neutral, genders, number }] = readings;
  const judged = (verdict: Verdict, valid: boolean): Judgement => ({
    ...annotation,
    verdict,
    valid,
    linkStrength: view.strength(pronoun.word, token.word),
    clashingVerb: clashingVerbOf(counterpart, grammar),
    counterpart,
    shown: readings,
    translation: [token.word],
  });
  const validKinds = grammar.valid[pronoun.reading.kind as keyof PronounGrammar['valid']];
  if (person !== 3 || !validKinds.includes(kind)) return judged('other', false);
  if (kind.startsWith('reflexive') && !genders && !number) {
    const isBound = canBeReflexive(pronoun, view.pair.source.sentences[pronoun.word.sentence], token, grammar);
    return isBound ? judged('agrees', true) : judged('disagrees', false);
  }
  if (neutral && !genders) return judged('other', true);
  const fit = fitOf(annotation, readings);
  const verdict = verdictFrom(fit);
  if (verdict === 'agrees' || neutral) return judged(verdict === 'agrees' ? verdict : 'other', true);
  const valid = suitsEnglish(pronoun, readings);
  if (pronoun.automatic && kind === 'demonstrative' && genders?.includes('neuter')) return judged('other', valid);
  const isDoubtful = contested || (verdict === 'disagrees' && mayBeMisresolved(pronoun, token, readings, view));
  return judged(isDoubtful ? 'unknown' : verdict, valid);
}

function clashingVerbOf({ token, readings }: Counterpart, grammar: PronounGrammar): WordInSentence | undefined {
  const isSubject = readings.every(({ kind, subject, person }) => kind === 'personal' && subject && person === 3);
  const verb = isSubject ? grammar.verbOf?.(token) : undefined;
  const subjects = (verb && grammar.droppedSubjects?.impliedSubjects(verb)) ?? [];
  const sameNumber = subjects.filter(({ number }) => readings.some((reading) => reading.number === number));
  const isShared = (agreement: Agreement): boolean => permits(readings, agreement) && permits(sameNumber, agreement);
  return sameNumber.length > 0 && !AGREEMENTS.some(isShared) ? verb : undefined;
}

/** Whether a word can have the number of the English pronoun, and its sex if it states one. */
function suitsEnglish({ reading: english }: SourcePronoun, readings: readonly Features[]): boolean {
  const sex = sexOf(english);
  const possible = AGREEMENTS.filter(({ gender, number }) => number === english.number && (!sex || gender === sex));
  return possible.some((agreement) => permits(readings, agreement));
}

/** Resolvers often take the wrong plural for "they", and a translation that agrees with another one shows it. */
function mayBeMisresolved(
  pronoun: SourcePronoun,
  token: WordInSentence,
  readings: readonly Features[],
  view: BeadView,
): boolean {
  if (!pronoun.automatic || pronoun.reading.number !== 'plural') return false;
  return hasRival(view.pair.target, token.word, readings, token.morphology);
}

function judgeAbsent(
  annotation: Annotation,
  view: BeadView,
  grammar: PronounGrammar,
  morphology: Morphology,
): Judgement {
  const { pronoun } = annotation;
  const translation = view.alignedTo(pronoun.word).filter((word) => !isPunctuation(word));
  const absent = { ...annotation, translation, valid: false, linkStrength: 0, shown: [] };
  const { droppedSubjects } = grammar;
  const verb =
    droppedSubjects && pronoun.role === 'subject' ? findVerb(view, pronoun, morphology, droppedSubjects) : undefined;
  const host = verb?.token.word ?? findHost(view, pronoun) ?? (pronoun.role === 'subject' ? translation[0] : undefined);
  if (!host) return { ...absent, verdict: translation.length > 0 ? 'other' : 'unknown' };
  const isNoun = (word: Node): boolean =>
    nounLikelihood(morphology, view.pair.target.sentences[word.sentence].words, word) > SURE.noun;
  const isLeftOut = pronoun.role === 'attribute' || (pronoun.role === 'subject' && !translation.some(isNoun));
  if (!droppedSubjects || !isLeftOut) return { ...absent, verdict: 'other' };
  if (!verb) return { ...absent, verdict: 'dropped', gap: host };
  const verdict = judgeVerb(annotation, verb.token, verb.linked, view, droppedSubjects);
  const shown = verdict === 'other' ? [] : droppedSubjects.impliedSubjects(verb.token);
  return { ...absent, verdict, shown, linkStrength: Number(verb.linked), verb: verb.token, gap: host };
}

/** A dropped subject shows in its verb. A verb that disagrees may also belong to a clause that was recast. */
function judgeVerb(
  annotation: Annotation,
  verb: WordInSentence,
  linked: boolean,
  view: BeadView,
  grammar: DroppedSubjects,
): Verdict {
  if (grammar.isSpeakersClause(verb)) return 'other';
  const subjects = grammar.impliedSubjects(verb);
  const fit = fitOf(annotation, subjects);
  if (subjects.length === 0 || verdictFrom(fit) !== 'disagrees') return 'dropped';
  const { automatic, reading } = annotation.pronoun;
  const isImpersonal = grammar.mayBeImpersonal(verb) && (automatic || reading.genders?.[0] !== 'neuter');
  const isObject = (word: Node): boolean => translatesObject(view, annotation.pronoun, verb.word, word);
  if (isImpersonal || grammar.mayHaveOwnSubject(verb, isObject)) return 'other';
  const isSure = linked && !mayBeMisresolved(annotation.pronoun, verb, subjects, view);
  return isSure ? 'disagrees' : 'unknown';
}
