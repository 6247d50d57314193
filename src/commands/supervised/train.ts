import type { Layer } from '../../align/supervised/items.ts';
import { writeSupervisedModel } from '../../align/supervised/model-file.ts';
import type { Rankers } from '../../align/supervised/realign.ts';
import { Trainer } from '../../align/supervised/training.ts';
import type { Bead, DocumentPair } from '../../document/alignment.ts';
import { AntecedeError } from '../../support/errors.ts';
import { counted, type Reporter } from '../../support/reporter.ts';
import type { ParallelCorpus } from '../parallel.ts';
import type { AnnotatedPair } from './gold.ts';

interface TrainingOptions {
  layer: Layer;
  folds: number;
  gold?: string;
  saveAligner?: string;
  reporter: Reporter;
}

/** The rankers for a bead; `annotated` tells whether it has gold links. */
export type Choice = (pair: DocumentPair, bead: Bead, annotated: boolean) => Rankers;

export async function train(
  pairs: AsyncIterable<AnnotatedPair>,
  base: ParallelCorpus,
  options: TrainingOptions,
): Promise<Choice> {
  const { layer, folds, saveAligner, reporter } = options;
  const trainer = new Trainer(layer, folds);
  let beads = 0;
  let baseLinks = 0;
  for await (const { pair, gold } of pairs) {
    for (const [at, links] of gold.entries()) {
      if (!links) continue;
      trainer.add(pair, pair.beads[at], links);
      beads++;
      baseLinks += pair.beads[at].links.length;
    }
  }
  if (trainer.examples === 0) throw nothingToLearn(beads, base, options.gold);
  if (baseLinks === 0) reporter.warn("the annotated sentences have no base links; try { baseAligner: 'statistical' }");
  reporter.info(
    `learning from ${counted(trainer.examples, 'pronoun or zero', 'pronouns and zeros')} in ${counted(beads, 'sentence pair')}`,
  );
  if (saveAligner !== undefined) {
    const { sourceLanguage, targetLanguage, description } = base;
    const baseAligner = (['statistical', 'neural'] as const).find((name) => description.startsWith(name));
    await writeSupervisedModel(saveAligner, { ...trainer.rankers(), sourceLanguage, targetLanguage, baseAligner });
  }
  return (pair, bead, annotated) => (annotated ? trainer.rankersBlindTo(pair, bead) : trainer.rankers());
}

function nothingToLearn(beads: number, base: ParallelCorpus, file: string | undefined): AntecedeError {
  if (beads === 0) {
    return new AntecedeError(
      file === undefined ? 'BAD_CALL' : 'MISMATCH',
      'the supervised aligner has no gold links to learn from',
      {
        file,
        hint: 'give { gold } a Pharaoh file, use a Treex file with links of the type "gold", or give { alignerModel }',
      },
    );
  }
  const languages = `${base.sourceLanguage ?? 'unknown'} and ${base.targetLanguage ?? 'unknown'}`;
  return new AntecedeError('UNSUPPORTED', `no pronoun is known in the annotated sentences (languages: ${languages})`, {
    hint: 'check { sourceLang } and { targetLang }; a language without word lists needs tagged CoNLL-U',
  });
}
