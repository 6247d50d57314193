import { basename } from 'node:path';
import { readText } from '../../corpus/single-text.ts';
import type { Document } from '../../document/model.ts';
import type { TrainingSettings } from '../../learn/neural/fitting.ts';
import type { Head, HeadKind } from '../../learn/neural/head-file.ts';
import { Models } from '../../pipeline/models.ts';
import type { EncodingOptions } from '../../pipeline/options.ts';
import { collect } from '../../support/collections.ts';
import { AntecedeError } from '../../support/errors.ts';
import { SILENT } from '../../support/reporter.ts';
import { checkOutputs } from '../clashes.ts';

export interface TrainOptions extends EncodingOptions {
  /** Where to write the model. */
  output: string;
  /** A model file to start from, `builtin` or, for a resolver, `large`. */
  from?: string;
  /** An annotated file to score the model on. It is not learned from. */
  dev?: string;
  /** Passes over the data. Default: more for less data. */
  epochs?: number;
  /** Default: 1. */
  seed?: number;
  /** The files' format, where their names and content do not tell. */
  sourceFormat?: string;
  /** An ISO 639 code, which picks the side of a bilingual file. */
  lang?: string;
}

const HEAD_WIDTH = 256;
/** A head that has learned already is changed more gently, and for a shorter time. */
const FURTHER_TRAINING = { rateFactor: 0.5, epochFactor: 0.5 };
/** The epochs are as many as read about so many words, within these bounds. */
const WORDS_READ = 800_000;
const [FEWEST_EPOCHS, MOST_EPOCHS] = [6, 12];

/** Checks the call, and closes the models after the work. */
export async function withModels<Result>(
  files: readonly string[],
  options: TrainOptions,
  work: (models: Models) => Promise<Result>,
): Promise<Result> {
  const { output, epochs = 1, seed = 1 } = options;
  const refuse = (cause: string, hint: string): never => {
    throw new AntecedeError('BAD_CALL', cause, { hint });
  };
  if (files.length === 0) refuse('there is no file to learn from', 'name at least one');
  if (!output || output === '-') refuse('the model needs a file', 'name one with { output }');
  if (!Number.isInteger(epochs) || epochs < 1)
    refuse(`cannot train for ${epochs} epochs`, 'give a whole number from 1 on');
  if (!Number.isInteger(seed)) refuse(`the seed ${seed} is no whole number`, 'give one such as 1');
  await checkOutputs('train', { files }, options);
  const models = new Models(options);
  try {
    return await work(models);
  } finally {
    await models.close();
  }
}

/** The documents of each file. `check` refuses a file without the annotation, before any long work. */
export async function readAnnotated(
  files: readonly string[],
  { sourceFormat, lang, reporter }: TrainOptions,
  check: (documents: readonly Document[], file: string) => void,
): Promise<Document[][]> {
  const read: Document[][] = [];
  for (const file of files) {
    read.push(await collect(readText(file, { sourceFormat, sourceLang: lang, reporter })));
    check(read[read.length - 1], file);
  }
  return read;
}

export async function startingHead(
  models: Models,
  kind: HeadKind,
  files: readonly string[],
  from?: string,
): Promise<Head> {
  const { name, identity } = await models.encoder();
  const untrained = { encoder: { name, identity }, width: HEAD_WIDTH, readsTrees: false, data: [], weights: new Map() };
  const head = from === undefined ? untrained : await models.head(kind, from);
  return { ...head, data: [...head.data, ...files.map((file) => basename(file))] };
}

export function settingsOf(
  { from, epochs, seed = 1, reporter = SILENT }: TrainOptions,
  words: number,
): TrainingSettings {
  const { rateFactor, epochFactor } = from === undefined ? { rateFactor: 1, epochFactor: 1 } : FURTHER_TRAINING;
  const bySize = Math.max(FEWEST_EPOCHS, Math.min(MOST_EPOCHS, WORDS_READ / words));
  return { epochs: epochs ?? Math.round(epochFactor * bySize), seed, rateFactor, reporter };
}
