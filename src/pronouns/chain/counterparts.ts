import type { Node } from '../../document/model.ts';
import { allows, type PronounGrammar, type Reading } from '../../languages/grammar/pronoun-grammar.ts';
import { WordInSentence } from '../../languages/grammar/word-in-sentence.ts';
import type { PronounKind } from '../../languages/language.ts';
import type { Morphology } from '../../languages/morphology/morphology.ts';
import { maxBy } from '../../support/collections.ts';
import type { Annotation } from '../annotate.ts';
import { type PronounUse, pronounUses } from '../source/english.ts';
import type { BeadView } from './bead-view.ts';
import { fitOf } from './expectation.ts';
import { type Counterpart, pairUp } from './pairing.ts';
import { sexOf } from './referent.ts';

/** How readily each English kind becomes each target kind. */
const KIND_AFFINITY: Partial<Record<PronounKind, Partial<Record<PronounKind, number>>>> = {
  personal: { personal: 1, demonstrative: 0.7, possessive: 0.15, reflexive: 0.05, relative: 0.3 },
  possessive: { possessive: 1, 'reflexive-possessive': 1, personal: 0.2, relative: 0.2 },
  reflexive: { reflexive: 1, personal: 0.3, 'reflexive-possessive': 0.3 },
  demonstrative: { demonstrative: 0.8, personal: 0.3, relative: 0.6 },
  relative: { relative: 1, demonstrative: 0.5 },
};
const AFFINITY = { otherPerson: 0.1, otherRole: 0.2, disagreeing: 0.55, otherSex: 0.3 };
/** The weights of the evidence for a pair of words; a link's is 1. */
const EVIDENCE = { closeness: 0.6, sameSentence: 0.06, rivalClaim: 0.6 };
/** Where subjects are seldom dropped, a pronoun that is left over needs little evidence. */
const LEAST_SCORE = { proDrop: 0.12, other: 0.05 };

/**
 * Pairs the pronouns of a bead with target pronouns, the likeliest pair first. Every English pronoun takes part,
 * so that "you" claims its "Sie", and "he" its "er", before a doubtful "it" can.
 */
export function findCounterparts(
  view: BeadView,
  annotations: ReadonlyMap<Node, Annotation>,
  grammar: PronounGrammar,
  morphology: Morphology,
): Map<Node, Counterpart> {
  const { source } = view.pair;
  const uses = source.sentences.slice(view.bead.source.start, view.bead.source.end).flatMap(pronounUses);
  const pronounWords = new Set(uses.map(({ word }) => word));
  const candidatesOf = (use: PronounUse): Counterpart[] =>
    [...view.surroundings(use.word)].flatMap(([word, closeness]) => {
      const token = new WordInSentence(view.pair.target.sentences[word.sentence].words, word, morphology);
      const suited = suitedReadings(use, grammar.readings(token, use.role), annotations.get(use.word));
      if (!suited) return [];
      // A pronoun that translates a noun is not free.
      const unclaimed = 1 - EVIDENCE.rivalClaim * view.claimOn(word, (other) => !pronounWords.has(other));
      const evidence =
        view.strength(use.word, word) + (EVIDENCE.closeness * closeness + EVIDENCE.sameSentence) * unclaimed;
      return { token, readings: suited.readings, score: evidence * suited.affinity, fits: suited.fits };
    });

  const least = grammar.language.proDrop ? LEAST_SCORE.proDrop : LEAST_SCORE.other;
  const candidates = new Map(uses.map((use) => [use.word, candidatesOf(use)]));
  return pairUp(candidates, least);
}

function suitedReadings(
  use: PronounUse,
  all: readonly Reading[],
  annotation: Annotation | undefined,
): { readings: Reading[]; affinity: number; fits: boolean } | undefined {
  const best = maxBy(all, (reading) => affinityOf(use, reading));
  if (!best || affinityOf(use, best) === 0) return undefined;
  const readings = [
    best,
    ...all.filter((other) => other !== best && other.kind === best.kind && other.person === best.person),
  ];
  const disagreement = disagreementOf(use, readings, annotation);
  // Of two pronouns, the one that agrees is the likelier translation.
  const least = annotation?.pronoun.entity && !sexOf(use.reading) ? AFFINITY.disagreeing : AFFINITY.otherSex;
  const fits = disagreement < 0.5 && (best.person ?? 3) === (use.reading.person ?? 3);
  return { readings, affinity: affinityOf(use, best) * (1 - (1 - least) * disagreement), fits };
}

function affinityOf({ reading: english, role }: PronounUse, reading: Reading): number {
  const kind = KIND_AFFINITY[english.kind]?.[reading.kind] ?? 0;
  const isReflexive = reading.kind.startsWith('reflexive');
  const samePerson = (isReflexive && !reading.person) || (reading.person ?? 3) === (english.person ?? 3);
  const sameRole = role !== 'subject' || reading.subject;
  return kind * reading.plausibility * (samePerson ? 1 : AFFINITY.otherPerson) * (sameRole ? 1 : AFFINITY.otherRole);
}

function disagreementOf({ reading }: PronounUse, readings: readonly Reading[], annotation?: Annotation): number {
  if (reading.person !== 3) return 0;
  if (annotation?.pronoun.entity) return fitOf(annotation, readings).disagrees;
  // An "it" that is linked to nothing is mostly pleonastic, and so neuter.
  const gender = sexOf(reading) ?? (reading.number === 'plural' ? 'masculine' : 'neuter');
  const fits = readings.some(
    (target) => target.neutral || allows(target, { gender, number: reading.number ?? 'singular' }),
  );
  return fits ? 0 : 1;
}
