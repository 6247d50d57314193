import type { Document, Node } from '../../src/document/model.ts';
import { type Candidate, referentsOf } from '../../src/resolve/rules/discourse.ts';
import { CUES, evidenceFor, scoreOf } from '../../src/resolve/rules/evidence.ts';
import type { Occurrence } from '../../src/resolve/rules/referents.ts';
import { nearestAgreeing } from './baseline.ts';
import { anaphorsOf, headsMentionOf } from './gold.ts';

const STEPS = 100;
const LEARNING_RATE = 0.5;
const L2_PENALTY = 0.5;

/** The candidates of one pronoun, of which at least one is right. */
export type Choice = { evidence: number[]; right: boolean }[];

function headOf({ phrase }: Occurrence): Node {
  return phrase.tokens[phrase.head].node;
}

/** Reads a document, taking a right candidate wherever there is one, and notes those choices. No weight plays a part. */
export function choicesIn(gold: Document): Choice[] {
  const entities = new Map(anaphorsOf(gold).map(({ node, entity }) => [node, entity]));
  const choices: Choice[] = [];
  referentsOf(gold.sentences, (pronoun, candidates) => {
    const entity = entities.get(headOf(pronoun));
    const isRight = ({ antecedent, referent }: Candidate): boolean => {
      const noun = antecedent.phrase.family ? referent.noun : antecedent;
      return entity !== undefined && noun !== undefined && headsMentionOf(entity, headOf(noun));
    };
    const right = candidates.find(isRight);
    if (!right) return nearestAgreeing(pronoun, candidates);
    choices.push(
      candidates.map((candidate, rank) => ({
        evidence: evidenceFor(pronoun, candidate, rank),
        right: isRight(candidate),
      })),
    );
    return right;
  });
  return choices;
}

/** Maximizes the probability of the right candidates under a softmax, by AdaGrad from zero. */
export function fitWeights(choices: readonly Choice[]): number[] {
  const weights = CUES.map(() => 0);
  const squares = CUES.map(() => Number.EPSILON);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -L2_PENALTY * weight);
    for (const choice of choices) addGradient(gradient, choice, weights);
    for (const [cue, slope] of gradient.entries()) {
      squares[cue] += slope ** 2;
      weights[cue] += (LEARNING_RATE * slope) / Math.sqrt(squares[cue]);
    }
  }
  return weights.map((weight) => Number(weight.toFixed(1)));
}

function addGradient(gradient: number[], choice: Choice, weights: readonly number[]): void {
  const odds = choice.map(({ evidence }) => Math.exp(scoreOf(evidence, weights)));
  const total = odds.reduce((sum, value) => sum + value, 0);
  const rightTotal = odds.reduce((sum, value, rank) => (choice[rank].right ? sum + value : sum), 0);
  choice.forEach(({ evidence, right }, rank) => {
    const pull = (right ? odds[rank] / rightTotal : 0) - odds[rank] / total;
    for (let cue = 0; cue < evidence.length; cue++) gradient[cue] += pull * evidence[cue];
  });
}
