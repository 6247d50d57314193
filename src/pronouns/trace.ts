import type { DocumentPair } from '../document/alignment.ts';
import type { Node } from '../document/model.ts';
import { type Features, type PronounGrammar, permits } from '../languages/grammar/pronoun-grammar.ts';
import type { TargetLanguage } from '../languages/grammar/target-language.ts';
import type { WordInSentence } from '../languages/grammar/word-in-sentence.ts';
import { AGREEMENTS, type Agreement } from '../languages/morphology/inflection.ts';
import { nounLikelihood } from '../languages/morphology/noun-likelihood.ts';
import { isPunctuation } from '../languages/word-kind.ts';
import { groupBy } from '../support/collections.ts';
import { type Annotation, annotateEach } from './annotate.ts';
import { type BeadView, beadViews } from './chain/bead-view.ts';
import { canBeReflexive } from './chain/binding.ts';
import { findCounterparts } from './chain/counterparts.ts';
import { findHost, findVerb, translatesObject } from './chain/dropped.ts';
import { fitOf } from './chain/expectation.ts';
import type { Counterpart } from './chain/pairing.ts';
import { findPronouns, type SourcePronoun } from './source/pronouns.ts';

/** What became of a pronoun in a translation. Whether that is right is for the judge to say. */
export interface TracedPronoun extends Annotation {
  /** `pronoun` is one in the table of valid translations, and `other` any other wording. */
  outcome: 'pronoun' | 'dropped' | 'other' | 'lost';
  /** The target pronoun that translates it or, failing that, the words aligned to it. */
  translation: readonly Node[];
  /** Set if it was translated as a pronoun. */
  counterpart?: Counterpart;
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
  /** Of a reflexive that shows no gender: whether the subject of its clause can be the pronoun's referent. */
  isBound?: boolean;
}

const SURE_NOUN = 0.7;

export function tracePronouns(
  pair: DocumentPair,
  language: TargetLanguage,
  pronouns: readonly SourcePronoun[] = findPronouns(pair.source).filter(({ entity }) => entity),
): TracedPronoun[] {
  const viewOf = beadViews(pair);
  const annotations = annotateEach(pronouns, viewOf, language.morphology);
  const byBead = groupBy(annotations, ({ pronoun }) => viewOf(pronoun.word).bead);
  return [...byBead.values()].flatMap((inBead) => {
    const view = viewOf(inBead[0].pronoun.word);
    const byWord = new Map(inBead.map((annotation) => [annotation.pronoun.word, annotation]));
    const counterparts = findCounterparts(view, byWord, language.grammar, language.morphology);
    return inBead.map((annotation) => {
      const counterpart = counterparts.get(annotation.pronoun.word);
      return counterpart
        ? traceOvert(annotation, counterpart, view, language.grammar)
        : traceAbsent(annotation, view, language);
    });
  });
}

function traceOvert(
  annotation: Annotation,
  counterpart: Counterpart,
  view: BeadView,
  grammar: PronounGrammar,
): TracedPronoun {
  const { pronoun } = annotation;
  const { token, readings } = counterpart;
  const [{ kind, person = 3, genders, number }] = readings;
  const isValid = person === 3 && grammar.valid[pronoun.reading.kind as keyof PronounGrammar['valid']].includes(kind);
  const needsSubject = isValid && kind.startsWith('reflexive') && !genders && !number;
  const sentence = view.pair.source.sentences[pronoun.word.sentence];
  return {
    ...annotation,
    outcome: isValid ? 'pronoun' : 'other',
    linkStrength: view.strength(pronoun.word, token.word),
    clashingVerb: clashingVerbOf(counterpart, grammar),
    isBound: needsSubject ? canBeReflexive(pronoun, sentence, token, grammar) : undefined,
    counterpart,
    shown: readings,
    translation: [token.word],
  };
}

function clashingVerbOf({ token, readings }: Counterpart, grammar: PronounGrammar): WordInSentence | undefined {
  const isSubject = readings.every(({ kind, subject, person }) => kind === 'personal' && subject && person === 3);
  const verb = isSubject ? grammar.verbOf?.(token) : undefined;
  const subjects = (verb && grammar.droppedSubjects?.impliedSubjects(verb)) ?? [];
  const sameNumber = subjects.filter(({ number }) => readings.some((reading) => reading.number === number));
  const isShared = (agreement: Agreement): boolean => permits(readings, agreement) && permits(sameNumber, agreement);
  return sameNumber.length > 0 && !AGREEMENTS.some(isShared) ? verb : undefined;
}

function traceAbsent(annotation: Annotation, view: BeadView, { grammar, morphology }: TargetLanguage): TracedPronoun {
  const { pronoun } = annotation;
  const translation = view.alignedTo(pronoun.word).filter((word) => !isPunctuation(word));
  const absent = { ...annotation, translation, linkStrength: 0, shown: [] };
  const { droppedSubjects } = grammar;
  const verb =
    droppedSubjects && pronoun.role === 'subject' ? findVerb(view, pronoun, morphology, droppedSubjects) : undefined;
  const gap = verb?.token.word ?? findHost(view, pronoun) ?? (pronoun.role === 'subject' ? translation[0] : undefined);
  if (!gap) return { ...absent, outcome: translation.length > 0 ? 'other' : 'lost' };
  const isNoun = (word: Node): boolean =>
    nounLikelihood(morphology, view.pair.target.sentences[word.sentence].words, word) > SURE_NOUN;
  const isLeftOut = pronoun.role === 'attribute' || (pronoun.role === 'subject' && !translation.some(isNoun));
  if (!droppedSubjects || !isLeftOut) return { ...absent, outcome: 'other' };
  if (!verb) return { ...absent, outcome: 'dropped', gap };

  // A verb that does not suit the pronoun may belong to a clause that was recast.
  const { token, linked } = verb;
  const shown = droppedSubjects.impliedSubjects(token);
  const { automatic, reading } = pronoun;
  const isImpersonal = droppedSubjects.mayBeImpersonal(token) && (automatic || reading.genders?.[0] !== 'neuter');
  const isObject = (word: Node): boolean => translatesObject(view, pronoun, token.word, word);
  const { agrees, disagrees } = fitOf(annotation, shown);
  const isRecast =
    droppedSubjects.isSpeakersClause(token) ||
    (shown.length > 0 && disagrees > agrees && (isImpersonal || droppedSubjects.mayHaveOwnSubject(token, isObject)));
  const found = { ...absent, linkStrength: Number(linked), verb: token, gap };
  return isRecast ? { ...found, outcome: 'other' } : { ...found, outcome: 'dropped', shown };
}
