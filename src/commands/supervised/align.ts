import { AerCounts, type AlignmentScore } from '../../align/aer.ts';
import { addErrors, noErrors, type RealignmentErrors } from '../../align/supervised/errors.ts';
import type { Layer } from '../../align/supervised/items.ts';
import { realignBead } from '../../align/supervised/realign.ts';
import { basePairs, checkLayer, openSavedModel, rankersFor, type SavedModel } from '../../corpus/supervised-links.ts';
import { AntecedeError } from '../../support/errors.ts';
import { signature } from '../../support/package.ts';
import { type Reporter, SILENT } from '../../support/reporter.ts';
import { openParallelCorpus, type ParallelCorpus, type ParallelOptions } from '../parallel.ts';
import { type AnnotatedPair, withGold } from './gold.ts';
import { type Choice, train } from './train.ts';
import { isTreexOutput, type RealignedPair, wordPositions, writeLinks } from './write.ts';

const DEFAULT_FOLDS = 10;

/** The options of `align` that only the supervised aligner takes. */
export interface SupervisedSettings {
  /** A Pharaoh file with the links to repair. */
  alignment?: string;
  /** The aligner whose links are repaired. Default: a Treex file's own links, else `statistical`. */
  baseAligner?: 'statistical' | 'neural';
  /** Of the cross-validation. Default: 10. */
  folds?: number;
}

interface SupervisedOptions extends ParallelOptions, SupervisedSettings {
  output?: string;
  /** Without it, a Treex file's links of the type `gold` are used. */
  gold?: string;
  goldBase?: 0 | 1;
}

interface SupervisedResult extends Partial<AlignmentScore> {
  pairs: number;
  links: number;
  nodes?: RealignmentErrors;
  signature: string;
}

/** Applies a saved aligner, or trains one. Then each annotated bead is aligned by rankers that have not seen it. */
export async function alignSupervised(
  source: string,
  target: string | undefined,
  options: SupervisedOptions,
): Promise<SupervisedResult> {
  const { gold, output, folds = DEFAULT_FOLDS, reporter = SILENT } = options;
  if (target === undefined) {
    refuse(
      'the supervised aligner needs a source and a target',
      'give each side its own file, or name a Treex file twice',
    );
  }
  checkCall(options);
  const saved = options.alignerModel === undefined ? undefined : await openSavedModel(options.alignerModel);
  const layer = saved?.layer ?? (gold === undefined ? 'deep' : 'words');
  const storedLayer = (await isTreexOutput(output)) ? 'deep' : layer;
  const aligner = options.baseAligner ?? (options.alignment === undefined ? saved?.baseAligner : undefined);
  const baseOptions = { ...options, aligner, alignerModel: undefined, saveAligner: undefined };
  const base = await openParallelCorpus(source, target, baseOptions, { beads: 'trust-counts', storedLayer });
  try {
    const annotated = (): AsyncIterable<AnnotatedPair> => withGold(basePairs(base, storedLayer), options);
    const choose = saved
      ? savedChoice(saved, base, reporter)
      : await train(annotated(), base, { ...options, layer, folds, reporter });
    const evaluation: Evaluation = {
      layer: gold === undefined ? layer : 'words',
      aer: new AerCounts(),
      nodes: noErrors(),
      annotated: 0,
      pairs: 0,
      links: 0,
    };
    await writeLinks(output, realign(annotated(), choose, evaluation, reporter), base.description.split(',')[0]);
    return {
      pairs: evaluation.pairs,
      links: evaluation.links,
      ...(gold !== undefined && evaluation.aer.score()),
      ...(evaluation.annotated > 0 && { nodes: evaluation.nodes }),
      signature: signature({ aligner: `supervised+${base.description}`, folds: saved ? undefined : folds }),
    };
  } finally {
    await base.close();
  }
}

function refuse(cause: string, hint: string): never {
  throw new AntecedeError('BAD_CALL', cause, { hint });
}

function checkCall({ alignerModel, saveAligner, folds, shard, baseAligner, alignment }: SupervisedOptions): void {
  if (shard !== undefined) refuse('`align --aligner supervised` does not run in shards', 'leave out { shard }');
  if (folds !== undefined && !(Number.isInteger(folds) && folds >= 2))
    refuse('there must be two folds or more', 'try { folds: 10 }');
  if (alignerModel !== undefined && (saveAligner ?? folds) !== undefined) {
    refuse('a saved aligner is not trained again', 'leave out { alignerModel }, or else { saveAligner } and { folds }');
  }
  if (baseAligner !== undefined && alignment !== undefined) {
    refuse('there are two base alignments', 'give either { baseAligner } or { alignment }');
  }
}

function savedChoice(model: SavedModel, base: ParallelCorpus, reporter: Reporter): Choice {
  const rankers = rankersFor(model, base, reporter);
  return (pair) => {
    checkLayer(model, pair, reporter);
    return rankers;
  };
}

interface Evaluation {
  layer: Layer;
  aer: AerCounts;
  nodes: RealignmentErrors;
  annotated: number;
  pairs: number;
  links: number;
}

async function* realign(
  pairs: AsyncIterable<AnnotatedPair>,
  choose: Choice,
  evaluation: Evaluation,
  reporter: Reporter,
): AsyncGenerator<RealignedPair> {
  const progress = reporter.progress('sentence pairs realigned');
  for await (const { pair, gold } of pairs) {
    const beads = pair.beads.map((base, at) => {
      const links = gold[at];
      const realigned = realignBead(pair, base, choose(pair, base, links !== undefined));
      progress.advance();
      evaluation.pairs++;
      evaluation.links += realigned.links.length;
      if (!links) return realigned;
      evaluation.annotated++;
      evaluation.aer.add(wordPositions(pair, base, realigned.links), wordPositions(pair, base, links));
      addErrors(evaluation.nodes, { pair, base, realigned, gold: links }, evaluation.layer);
      return realigned;
    });
    yield { pair, realigned: beads };
  }
  progress.finish();
}
