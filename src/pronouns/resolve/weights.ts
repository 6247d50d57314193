/** What each piece of evidence adds to a candidate's score. `npm run bench resolve` fits them anew and prints them. */
export const WEIGHTS = {
  likelyFit: -0.5,
  possibleFit: -1.4,
  unlikelyFit: -2.2,
  animateForThey: 1.3,
  animateForAgent: 0.5,
  animateForObject: 0.2,
  follows: -2.6,
  sentencesBack: -1.3,
  sentencesBackForThing: -0.7,
  phrasesBack: -0.4,
  nearerCandidates: -0.5,
  sameSentenceForPossessive: 0.9,
  acrossQuotationMark: -0.4,
  quotedForNarration: 0,
  speakerInOwnQuotation: -2.9,
  speakerAgain: 1.4,
  subject: 0.5,
  mainSubject: 0,
  object: 0.2,
  objectForThing: -0.1,
  possessor: 0.4,
  attribute: -0.2,
  conjunct: -1.1,
  coordination: -0.9,
  samePronoun: 0.8,
  named: -0.3,
  nounless: -1.3,
  demonstrative: 0.9,
  bareSingular: -0.4,
  negated: -0.9,
  salience: 1.1,
  mentions: 0.2,
  reflexiveOfSubject: 0.9,
  possessiveOfSubject: 0.2,
  objectOfSubject: -1.1,
  clauseMate: -1.3,
  sameRole: 0.5,
  sameVerbAndRole: 0.8,
};

export type Weights = typeof WEIGHTS;
export type Evidence = Partial<Record<keyof Weights, number | boolean>>;

export function scoreOf(evidence: Evidence, weights: Weights): number {
  let score = 0;
  for (const name of Object.keys(evidence) as (keyof Weights)[]) score += Number(evidence[name]) * weights[name];
  return score;
}
