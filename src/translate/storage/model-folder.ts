import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type Arrays, readArrayFile, writeArrayFile } from '../../support/arrays/array-file.ts';
import { AntecedeError } from '../../support/errors.ts';
import { readSmallText } from '../../support/input.ts';
import { writeOutput } from '../../support/output.ts';
import { counted } from '../../support/reporter.ts';
import { LARGEST_WEIGHT, TRANSLATION } from '../decoder/features.ts';
import type { LanguageModelData } from '../lm/model.ts';
import { byGroup, type Model, type System, standardGroups, type TargetSide } from '../model.ts';
import { type PhraseTable, scoreCount } from '../phrases/table.ts';
import { RANGES } from '../settings.ts';
import { Vocabulary, wordsFromBytes } from '../vocabulary.ts';

const FORMAT = 'antecede-mt';
const FORMAT_VERSION = 1;
const MANIFEST = 'model.json';
const PARTS = ['target', 'baseline', 'annotated'] as const;
const RETRAIN = 'copy the model folder again, or train it again';

export const partFile = (part: string): string => `${part}.bin`;
export const MODEL_FILES: readonly string[] = [MANIFEST, ...PARTS.map(partFile)];

const PART_FORMAT = {
  name: 'antecede-mt-part',
  version: 1,
  noun: 'model part',
  remedy: RETRAIN,
  wasUnnamed: true,
};

export interface Part<A extends Arrays> {
  /** A fingerprint of all that the arrays were made from. */
  key: string;
  arrays: A;
}

export function writePart(file: string, { key, arrays }: Part<Arrays>): Promise<void> {
  return writeArrayFile(file, PART_FORMAT, { header: { key }, arrays });
}

export async function readPart<A extends Arrays>(file: string): Promise<Part<A>> {
  const { header, arrays } = await readArrayFile<{ key: string }, A>(file, PART_FORMAT);
  return { key: header.key, arrays };
}

export type SystemArrays = PhraseTable & { words: Uint8Array };
export type TargetArrays = LanguageModelData & { words: Uint8Array; casing: Uint8Array };

/** The fingerprint of each part, which shows that the files belong together. */
export interface PartKeys {
  target: string;
  baseline: string;
  annotated?: string;
}

interface Manifest extends Pick<Model, 'sourceLanguage' | 'targetLanguage' | 'tokenized' | 'search'> {
  weights: Record<string, number[]>;
  parts: PartKeys;
}

const within = ([least, most]: readonly [number, number]): z.ZodInt => z.int().min(least).max(most);

const VERSION_SCHEMA = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const MANIFEST_SCHEMA = z.object({
  sourceLanguage: z.string().optional(),
  targetLanguage: z.string().optional(),
  tokenized: z.boolean(),
  search: z.object({
    stackSize: within(RANGES.stackSize),
    distortionLimit: within(RANGES.distortionLimit),
    tableLimit: within(RANGES.tableLimit),
  }),
  weights: z.record(z.string(), z.array(z.number().min(-LARGEST_WEIGHT).max(LARGEST_WEIGHT))),
  parts: z.object({ target: z.string(), baseline: z.string(), annotated: z.string().optional() }),
});

export function systemFrom({ words, ...phrases }: SystemArrays): System {
  return { vocabulary: Vocabulary.fromBytes(words), phrases };
}

export function targetFrom({ words, casing, ...languageModel }: TargetArrays): TargetSide {
  return { vocabulary: Vocabulary.fromBytes(words), casing: wordsFromBytes(casing), languageModel };
}

export function writeManifest(folder: string, model: Model, parts: PartKeys): Promise<void> {
  const { sourceLanguage, targetLanguage, tokenized, search } = model;
  const weights = byGroup(model.groups, model.weights);
  const manifest: Manifest = { sourceLanguage, targetLanguage, tokenized, search, weights, parts };
  const text = JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...manifest }, null, 2);
  return writeOutput(join(folder, MANIFEST), `${text}\n`);
}

export function isModelFolder(folder: string): Promise<boolean> {
  return stat(join(folder, MANIFEST)).then(Boolean, () => false);
}

export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST);
  const text = await readSmallText(file);
  try {
    const content: unknown = JSON.parse(text);
    const { version } = VERSION_SCHEMA.parse(content);
    if (version <= FORMAT_VERSION) return MANIFEST_SCHEMA.parse(content);
    const cause = `the model has format version ${version}, which is newer than this release reads (${FORMAT_VERSION})`;
    throw new AntecedeError('UNSUPPORTED', cause, { file, hint: 'upgrade antecede, or train the model again' });
  } catch (error) {
    if (error instanceof AntecedeError) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : 'the file is truncated or is not JSON';
    throw new AntecedeError('BAD_FORMAT', cause, { file, hint: RETRAIN });
  }
}

export async function readModelFolder(folder: string): Promise<Model> {
  const { parts, weights, ...settings } = await readManifest(folder);
  const arraysOf = async <A extends Arrays>(part: keyof PartKeys): Promise<A> => {
    const file = join(folder, partFile(part));
    const { key, arrays } = await readPart<A>(file);
    if (key === parts[part]) return arrays;
    throw new AntecedeError('MISMATCH', 'the file belongs to another model', { file, hint: RETRAIN });
  };
  const target = targetFrom(await arraysOf('target'));
  const baseline = systemFrom(await arraysOf('baseline'));
  const annotated = parts.annotated === undefined ? undefined : systemFrom(await arraysOf('annotated'));
  const groups = standardGroups(TRANSLATION + scoreCount(baseline.phrases));
  const vector = groups
    .toSorted((a, b) => a.start - b.start)
    .flatMap(({ name, start, end }) => {
      if (weights[name]?.length === end - start) return weights[name];
      const cause = `${name} needs ${counted(end - start, 'weight')}`;
      throw new AntecedeError('BAD_FORMAT', cause, { file: join(folder, MANIFEST), hint: RETRAIN });
    });
  return { ...settings, target, baseline, annotated, groups, weights: vector };
}
