/** What each piece of evidence adds to a candidate's score. `npm run bench resolve` fits them anew and prints them. */
export const WEIGHTS = {
  likelyFit: -0.2,
  possibleFit: -1.1,
  unlikelyFit: -1.9,
  animateForThey: 1.2,
  animateForAgent: 0.6,
  animateForObject: 0.5,
  follows: -2.3,
  sentencesBack: -1.2,
  sentencesBackForThing: -0.5,
  phrasesBack: -0.5,
  nearerCandidates: -0.4,
  sameSentenceForPossessive: 0.9,
  acrossQuotationMark: -0.2,
  quotedForNarration: 0,
  speakerInOwnQuotation: -2.7,
  speakerAgain: 1.1,
  subject: 0.6,
  mainSubject: -0.4,
  object: 0.2,
  objectForThing: -0.1,
  possessor: 0.5,
  attribute: -0.2,
  conjunct: -0.9,
  coordination: -0.5,
  samePronoun: 0.8,
  named: -0.1,
  nounless: -1.4,
  demonstrative: 0.8,
  bareSingular: -0.3,
  negated: -1,
  salience: 1.1,
  mentions: 0.1,
  reflexiveOfSubject: 1.1,
  possessiveOfSubject: 0.3,
  objectOfSubject: -1.2,
  clauseMate: -1.3,
  namedAfterPronoun: -0.2,
  subjectAgain: 0.3,
  predicate: 0.4,
  addressed: -0.4,
  setOff: 0.4,
  indefinitePerson: -0.8,
  firstInSentence: 0.7,
  obliqueName: -0.7,
  relativeClause: 0.7,
  sameSentenceForThing: 0.5,
  samePronounForThing: 0.2,
  sameRole: 0.6,
  sameVerbAndRole: 1,
};

export type Weights = typeof WEIGHTS;
export type Evidence = Partial<Record<keyof Weights, number | boolean>>;

export function scoreOf(evidence: Evidence, weights: Weights): number {
  let score = 0;
  for (const name of Object.keys(evidence) as (keyof Weights)[]) score += Number(evidence[name]) * weights[name];
  return score;
}
