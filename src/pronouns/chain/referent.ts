import type { Node } from '../../document/model.ts';
import type { Gender, Pronoun } from '../../languages/language.ts';
import {
  type Agreement,
  favouring,
  likeliestAgreement,
  normalized,
  paradigmCells,
  sameAgreement,
  type Weights,
  weightIn,
  weightOf,
} from '../../languages/morphology/inflection.ts';
import type { Morphology, NounAnalysis } from '../../languages/morphology/morphology.ts';
import { followsDeterminer, isCapitalized, nounLikelihood } from '../../languages/morphology/noun-likelihood.ts';
import { type Antecedent, isPersonified, looksPlural } from '../source/antecedents.ts';
import { tagsOf } from '../source/english.ts';
import type { BeadView } from './bead-view.ts';

/** What the translation makes of an antecedent. */
export interface Referent {
  /** The translation of each head that has one. */
  words: readonly Node[];
  /** The probability of each inflection. What they lack of 1 is the chance that the true one is quite unknown. */
  weights: Weights;
  /** A pronoun may take the noun's gender even where the English states another sex. */
  overridesSex: boolean;
}

/** The least probability at which a referent's likeliest gender and number are stated. */
const LEAST_STATED = 0.35;

export function statedAgreement(referent: Referent | undefined): Agreement | undefined {
  if (!referent?.words.length) return undefined;
  const { weights } = referent;
  const best = likeliestAgreement(weights);
  return weightOf(weights, (cell) => sameAgreement(cell, best)) >= LEAST_STATED ? best : undefined;
}

/** "he" and "she" tell the sex of their referent. */
export function sexOf({ genders }: Pronoun): Gender | undefined {
  return genders?.[0] === 'neuter' ? undefined : genders?.[0];
}

/** Finds referents in one document pair. The pronouns of a chain mostly share theirs, so each is found once. */
export function referentFinder(
  viewOf: (word: Node) => BeadView,
  morphology: Morphology,
): (noun: Antecedent, pronoun: Pronoun) => Referent {
  const known = new Map<string, Referent>();
  return (noun, pronoun) => {
    const key = `${noun.heads.map(({ sentence, ord }) => `${sentence}:${ord}`)} ${pronoun.genders} ${pronoun.number}`;
    const referent = known.get(key) ?? referentOf(noun, pronoun, viewOf, morphology);
    known.set(key, referent);
    return referent;
  };
}

function referentOf(
  { heads }: Antecedent,
  pronoun: Pronoun,
  viewOf: (word: Node) => BeadView,
  morphology: Morphology,
): Referent {
  const parts = heads.map((head) =>
    translateHead(head, heads.length > 1 ? undefined : pronoun, viewOf(head), morphology),
  );
  if (parts.length === 1) return parts[0];
  const weights = coordinated(parts.map((part) => part.weights));
  return { words: parts.flatMap(({ words }) => words), weights, overridesSex: false };
}

/** A coordination is plural: masculine if any part is, neuter only if all are neuter plurals, else feminine. */
function coordinated(parts: readonly Weights[]): Weights {
  const chanceOfAll = (chanceOf: (weights: Weights) => number): number =>
    parts.reduce((all, weights) => all * chanceOf(weights), 1);
  const allAre = (notation: string): number => chanceOfAll((weights) => weightIn(weights, paradigmCells(notation)));
  const masculine = 1 - chanceOfAll((weights) => 1 - weightIn(weights, paradigmCells('M')));
  const shares = { M: masculine, I: allAre('IFN') - allAre('FN'), F: allAre('FN') - allAre('N.pl'), N: allAre('N.pl') };
  return Object.entries(shares)
    .map(([gender, share]) => paradigmCells(`${gender}.pl.nom`).map((cell) => cell * share))
    .reduce((total, weights) => total.map((weight, cell) => weight + weights[cell]));
}

/** The weights of the evidence that a target word translates a head; a link's is 1. */
const EVIDENCE = { closeness: 0.3, spelling: 1, laterNoun: 0.3, none: 0.04, rivalClaim: 0.9 };
/** Scores are raised to this power, so that a clear favourite takes nearly all of the probability. */
const SHARPNESS = 2;
const MOST_CANDIDATES = 4;

function translateHead(head: Node, pronoun: Pronoun | undefined, view: BeadView, morphology: Morphology): Referent {
  const candidates = nounCandidates(head, view, morphology);
  const total = candidates.reduce((all, { score }) => all + score ** SHARPNESS, EVIDENCE.none ** SHARPNESS);
  let weights = paradigmCells('*').map(() => 0);
  for (const { word, score } of candidates) {
    const { words } = view.pair.target.sentences[word.sentence];
    const analysis = morphology.analyze(words, word.ord - 1);
    const isName = isCapitalized(head) && tagsOf(view.pair.source.sentences[head.sentence])[head.ord - 1] === 'PROPN';
    const isBare = isName && !followsDeterminer(morphology, words, word);
    const share = (score ** SHARPNESS / total) * trustIn(analysis, isBare, pronoun, morphology);
    const isThing = isBare && pronoun?.genders?.[0] === 'neuter' && analysis.basis !== 'tags';
    const { bareNames } = morphology.grammar;
    const own = isThing && bareNames ? normalized(bareNames) : inLightOfEnglish(analysis, head, isName, pronoun);
    weights = weights.map((weight, cell) => weight + share * own[cell]);
  }
  const words = candidates[0]?.score > EVIDENCE.none ? [candidates[0].word] : [];
  const isEpicene = words.some(({ form }) => morphology.grammar.epicenes?.test(form.toLowerCase()));
  return { words, weights, overridesSex: isEpicene || isPersonified(head) };
}

function nounCandidates(head: Node, view: BeadView, morphology: Morphology): { word: Node; score: number }[] {
  const { source, target } = view.pair;
  const isOtherNoun = (word: Node): boolean =>
    word !== head &&
    /^(?:NOUN|PROPN)$/.test(tagsOf(source.sentences[word.sentence])[word.ord - 1]) &&
    Math.abs(word.ord - head.ord) > 1;
  const likelihoodOf = (word: Node): number => nounLikelihood(morphology, target.sentences[word.sentence].words, word);
  const hasCompounds = morphology.grammar.shortestCompoundHead !== undefined;
  const linkedNouns = view.alignedTo(head).filter((word) => likelihoodOf(word) >= 0.5);
  return [...view.surroundings(head)]
    .map(([word, closeness]) => {
      const unclaimed = 1 - EVIDENCE.rivalClaim * view.claimOn(word, isOtherNoun);
      // In "pomme de terre" and "ministr financí" the first noun is the head.
      const follows = linkedNouns.some(({ ord }) => ord < word.ord && word.ord - ord <= 2) && !hasCompounds;
      const evidence =
        view.strength(head, word) * (follows ? EVIDENCE.laterNoun : 1) +
        EVIDENCE.closeness * closeness * unclaimed +
        EVIDENCE.spelling * spellingSimilarity(head.form, word.form);
      return { word, score: evidence * likelihoodOf(word) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_CANDIDATES);
}

const TRUST = { listedName: 0.8, guessedName: 0.6, guessedNoun: 0.95 };

/** The ending of a foreign name says little, unless an article goes with it. */
function trustIn(
  { basis }: NounAnalysis,
  isName: boolean,
  pronoun: Pronoun | undefined,
  { grammar }: Morphology,
): number {
  if (basis === 'tags' || (pronoun && sexOf(pronoun))) return 1;
  if (basis === 'lexicon') return isName && !grammar.declinesNames ? TRUST.listedName : 1;
  return isName ? TRUST.guessedName : TRUST.guessedNoun;
}

const ENGLISH_DOUBTS = { number: 0.15, sexOfNoun: 0.2, animacy: 0.12, animacyOfName: 0.04 };

/** A translation mostly keeps the number of its noun, and a person's name has the person's gender. */
function inLightOfEnglish({ weights, basis }: NounAnalysis, head: Node, isName: boolean, pronoun?: Pronoun): Weights {
  if (basis === 'tags') return weights;
  const isPlural = looksPlural(head) && pronoun?.number !== 'singular';
  const numbered = favouring(weights, paradigmCells(isPlural ? '*.pl' : '*.sg'), ENGLISH_DOUBTS.number);
  const sex = pronoun && sexOf(pronoun);
  if (sex) {
    const cells = paradigmCells(sex === 'masculine' ? 'M.sg' : 'F.sg');
    return normalized(isName ? cells : favouring(numbered, cells, ENGLISH_DOUBTS.sexOfNoun));
  }
  const marksAnimacy = weightOf(weights, ({ gender }) => gender === 'inanimate') > 0;
  if (!marksAnimacy || pronoun?.number !== 'singular') return normalized(numbered);
  const doubt = isName ? ENGLISH_DOUBTS.animacyOfName : ENGLISH_DOUBTS.animacy;
  return normalized(favouring(numbered, paradigmCells('IFN'), doubt));
}

/** From 0 to 1: how much of the longer form the two share from their start, accents and capitals aside. */
function spellingSimilarity(a: string, b: string): number {
  const plain = (form: string): string =>
    form.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/[kz]/g, 'c').replaceAll('y', 'i');
  const [first, second] = [plain(a), plain(b)];
  let shared = 0;
  while (shared < first.length && first[shared] === second[shared]) shared++;
  const leastShared = 4;
  return shared >= leastShared || first === second ? shared / Math.max(first.length, second.length) : 0;
}
