import { z } from 'zod';
import { unknownFeature } from '../../learn/linear/stored.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readBytes, readSmallText } from '../../support/input.ts';
import { writeOutput } from '../../support/output.ts';
import { FEATURES } from './ranker.ts';
import type { Rankers } from './realign.ts';

export interface SupervisedModel extends Rankers {
  sourceLanguage?: string;
  targetLanguage?: string;
  /** The aligner whose links it learned to repair; absent if they came from a file. */
  baseAligner?: 'statistical' | 'neural';
}

const FORMAT = 'antecede supervised aligner';
const VERSION = 1;
const HEADER = new RegExp(`"format":\\s*"${FORMAT}",\\s*"version":\\s*(\\d+)`);
/** Far beyond what training gives, and small enough for sums to stay finite. */
const LARGEST_WEIGHT = 1e6;

const REMEDY = 'copy it again, or make it anew with { saveAligner }';

const WEIGHTS = z.record(z.string(), z.number().min(-LARGEST_WEIGHT).max(LARGEST_WEIGHT));
const STORED = z.object({
  layer: z.enum(['words', 'deep']),
  sourceLanguage: z.string().optional(),
  targetLanguage: z.string().optional(),
  baseAligner: z.enum(['statistical', 'neural']).optional(),
  weights: z.partialRecord(z.enum(['source', 'target']), WEIGHTS),
});

export function writeSupervisedModel(file: string, { weights, ...settings }: SupervisedModel): Promise<void> {
  const plain = Object.fromEntries(Object.entries(weights).map(([side, own]) => [side, Object.fromEntries(own)]));
  const stored = { format: FORMAT, version: VERSION, ...settings, weights: plain };
  return writeOutput(file, `${JSON.stringify(stored, null, 1)}\n`);
}

export async function readSupervisedModel(file: string): Promise<SupervisedModel> {
  const version = await versionOf(file);
  if (version === undefined) {
    throw new AntecedeError('BAD_FORMAT', 'this is not a saved supervised aligner', {
      file,
      hint: 'make one with `antecede align --aligner supervised --gold LINKS --save-aligner FILE`',
    });
  }
  if (version > VERSION) {
    throw new AntecedeError('UNSUPPORTED', `the aligner has format version ${version}, newer than ${VERSION}`, {
      file,
      hint: 'upgrade Antecede, or train the aligner again with this release',
    });
  }
  const { weights, ...settings } = parse(await readSmallText(file), file);
  const unknown = unknownFeature(Object.values(weights).flatMap(Object.keys), FEATURES);
  if (unknown !== undefined) {
    throw new AntecedeError('BAD_FORMAT', `the saved aligner has a weight for "${unknown}", which is no feature`, {
      file,
      hint: REMEDY,
    });
  }
  const maps = Object.entries(weights).map(([side, own]) => [side, new Map(Object.entries(own))]);
  return { ...settings, weights: Object.fromEntries(maps) };
}

async function versionOf(file: string): Promise<number | undefined> {
  for await (const start of readBytes(file)) {
    const [, version] = HEADER.exec(start.toString()) ?? [];
    return version === undefined ? undefined : Number(version);
  }
  return undefined;
}

function parse(text: string, file: string): z.infer<typeof STORED> {
  try {
    return STORED.parse(JSON.parse(text));
  } catch {
    throw new AntecedeError('BAD_FORMAT', 'the saved aligner is truncated or damaged', {
      file,
      hint: REMEDY,
    });
  }
}
