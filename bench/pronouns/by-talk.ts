import { basename } from 'node:path';
import type { Evidence } from '../../src/checks/pronoun/evidence.ts';
import { itemOf } from '../../src/checks/pronoun/items.ts';
import { judgePronouns } from '../../src/checks/pronoun/judge.ts';
import { proposeRepairs } from '../../src/checks/pronoun/repair.ts';
import type { TestSet } from '../checks/sets.ts';
import type { Example } from './examples.ts';
import { type MqmFigures, mqmFigures, mqmFile } from './figures.ts';
import { fitPronounWeights } from './fitting.ts';

/** One talk of the MQM set, in the reference and then in each system. */
export interface RatedTalk {
  set: TestSet;
  evidence: readonly Evidence[];
}

/** Judges each talk with weights that were fitted without it. Gives the figures at any threshold. */
export function validateByTalk(
  talks: readonly RatedTalk[],
  examples: readonly Example[],
): (threshold: number) => MqmFigures {
  const judged = talks.map((talk) => {
    const weights = fitPronounWeights(examples.filter(({ evidence }) => !talk.evidence.includes(evidence)));
    return talk.evidence.map((evidence) => ({ evidence, judgements: judgePronouns(evidence, [], weights) }));
  });
  return (threshold) => {
    const systems = talks[0].set.translations.map((file, system) => ({
      file: mqmFile(basename(file).replace(`${talks[0].set.name}.`, '')),
      items: judged.flatMap((talk) => {
        const { evidence, judgements } = talk[system];
        return proposeRepairs(judgements, evidence).map((repair, at) =>
          itemOf(judgements[at], repair, evidence, threshold),
        );
      }),
    }));
    return mqmFigures(systems.slice(1));
  };
}
