import type { ParsedPair } from '../../src/checks/check.ts';
import { innerSentences } from '../../src/checks/coverage/sentences.ts';
import type { Examination } from '../../src/checks/examine.ts';
import { clashesIn } from '../../src/checks/gender/check.ts';
import { sentenceText } from '../../src/document/sentence.ts';
import { type AgreementTable, agreementTableOf } from '../../src/languages/agreement-table.ts';
import type { Features, Weights } from '../../src/learn/linear/model.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';

export interface Labelled {
  features: Features;
  isFault: boolean;
}

export function parsed(examination: Examination): ParsedPair {
  return { ...examination, table: agreementTableOf(examination.morphology.language) as AgreementTable } as ParsedPair;
}

/** In the contrastive items there is hardly more than one person, so whole texts count so many times. */
const WHOLE_TEXT_WEIGHT = 3;

/** Every clash in a right translation is a false one. In a wrong one, those whose words were changed are true. */
export function genderExamples(right: Examination, wrong?: Examination): Labelled[] {
  const forms = new Set(right.target.sentences.flatMap(({ words }) => words.map(({ form }) => form)));
  const changed = wrong
    ? clashesIn(parsed(wrong)).filter(({ showing }) => showing.some(({ form }) => !forms.has(form)))
    : [];
  const ofRight = clashesIn(parsed(right)).map(({ features }) => ({ features, isFault: false }));
  return [
    ...Array.from({ length: wrong ? 1 : WHOLE_TEXT_WEIGHT }, () => ofRight).flat(),
    ...changed.map(({ features }) => ({ features, isFault: true })),
  ];
}

/** `lost` has the sentence that was taken out of a line. */
export function coverageExamples(examination: Examination, lost?: ReadonlyMap<number, string>): Labelled[] {
  return [...innerSentences(examination).values()].flat().map(({ sentence, features }) => ({
    features,
    isFault: lost?.get(sentence.line)?.trim() === sentenceText(sentence),
  }));
}

/** Faults are far rarer in real text than among the examples, which `logOdds` makes up for. */
export function fitFaults(examples: readonly Labelled[], logOdds: number): Weights {
  const training = new TrainingSet();
  for (const { features, isFault } of examples) training.addBinary(features, isFault);
  const weights = new Map(training.fit({ epochs: 80, learningRate: 0.7, batchSize: 64, l2: 1 }));
  return weights.set('bias', (weights.get('bias') ?? 0) + logOdds);
}

const WMT24 = 'WMT24 general test set, Kocmi et al., licence not established';

/** Half of the people in the examples have the wrong gender, and about one in seven is assumed in a system's translation. */
export const FITS = {
  gender: { logOdds: -1.8, data: ['MT-GenEval, Currey et al., CC BY-SA 3.0', WMT24] },
  coverage: { logOdds: -1, data: [WMT24] },
};
