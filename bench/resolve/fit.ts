import type { Document, Node } from '../../src/document/model.ts';
import { readCorpus } from '../../src/formats/corpora/corpus.ts';
import type { Weights } from '../../src/learn/linear/model.ts';
import { rounded } from '../../src/learn/linear/stored.ts';
import { TrainingSet } from '../../src/learn/linear/training-set.ts';
import { type Candidate, referentsOf } from '../../src/resolve/rules/discourse.ts';
import { CUE_NAMES, evidenceFor } from '../../src/resolve/rules/evidence.ts';
import type { Occurrence } from '../../src/resolve/rules/referents.ts';
import { collect } from '../../src/support/collections.ts';
import { COREFUD_FILES, data } from '../../test/support/environment.ts';
import { nearestAgreeing } from './baseline.ts';
import { anaphorsOf, headsMentionOf } from './gold.ts';

export const DEVELOPMENT_FILES = COREFUD_FILES.filter((file) => file.startsWith('en_')).map(
  (file) => `corefud/${file}`,
);

const SETTINGS = { epochs: 100, learningRate: 0.5, batchSize: Infinity, l2: 0.5, damping: 0 };

export async function readData(files: readonly string[]): Promise<Document[]> {
  return (await Promise.all(files.map((file) => collect(readCorpus(data(file)))))).flat();
}

function headOf({ phrase }: Occurrence): Node {
  return phrase.tokens[phrase.head].node;
}

/**
 * Reads the documents, taking a right candidate wherever there is one, so no weight plays a part. Each such choice is
 * an example, tagged with its document's position.
 */
export function examplesIn(documents: readonly Document[]): TrainingSet<number> {
  const examples = new TrainingSet<number>();
  for (const [position, gold] of documents.entries()) {
    const entities = new Map(anaphorsOf(gold).map(({ node, entity }) => [node, entity]));
    referentsOf(gold.sentences, (pronoun, candidates) => {
      const entity = entities.get(headOf(pronoun));
      const isRight = ({ antecedent, referent }: Candidate): boolean => {
        const noun = antecedent.phrase.family ? referent.noun : antecedent;
        return entity !== undefined && noun !== undefined && headsMentionOf(entity, headOf(noun));
      };
      const right = [...candidates.keys()].filter((rank) => isRight(candidates[rank]));
      if (right.length === 0) return nearestAgreeing(pronoun, candidates);
      const options = candidates.map((candidate, rank) => [
        evidenceFor(pronoun, candidate, rank).map((value, cue) => [CUE_NAMES[cue], value] as const),
      ]);
      examples.add(options, right, position);
      return candidates[right[0]];
    });
  }
  return examples;
}

export function fitCues(examples: TrainingSet<number>, only?: (position: number) => boolean): Weights {
  return rounded(examples.fit({ ...SETTINGS, only }), 1);
}
